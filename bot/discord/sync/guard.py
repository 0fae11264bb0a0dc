"""Decides who may change a message next: an interaction's answer, or the sync."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass(slots=True)
class Guard:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held round each call, so that an older state never lands on a newer one."""
    _reservations: list[asyncio.Event] = field(default_factory=list)

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Sync leaves the message to an answer during the block, which saves a call."""
        self._reservations.append(ended := asyncio.Event())
        try:
            yield
        finally:
            self._reservations.remove(ended)
            ended.set()

    async def wait_for_answers(self) -> None:
        for ended in list(self._reservations):
            await ended.wait()
