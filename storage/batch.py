"""Lets many writes share one flush to disk."""

import asyncio
from collections.abc import Sequence

from storage.connection import Writer

_MOST_ROWS = 200


def marks(row: Sequence[object]) -> str:
    return f"({', '.join('?' * len(row))})"


class Batch:
    """Rows that arrive during one write go out together in the next, as a single statement.

    A write takes a flush and several rounds of the event loop. One at a time, they could not keep
    up with a busy bot's moves.
    """

    def __init__(self, writer: Writer, sql: str) -> None:
        """`sql` has `VALUES {rows}` in it."""
        self._writer = writer
        self._sql = sql
        self._waiting: list[tuple[Sequence[object], asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def write(self, *row: object) -> None:
        """Returns once the row is durable, or raises what `Writer.run` does."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((row, written))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        await written

    async def _write_all(self) -> None:
        while waiting := [entry for entry in self._waiting if not entry[1].cancelled()]:
            batch, self._waiting = waiting[:_MOST_ROWS], waiting[_MOST_ROWS:]
            rows = ", ".join(marks(row) for row, _ in batch)
            values = [value for row, _ in batch for value in row]
            failure = None
            try:
                await self._writer.run(self._sql.format(rows=rows), values)
            except Exception as error:
                failure = error
            for written in (future for _, future in batch if not future.cancelled()):
                if failure:
                    written.set_exception(failure)
                else:
                    written.set_result(None)
