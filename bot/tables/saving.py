"""A table as the store keeps it."""

from collections.abc import Mapping

from bot.tables import deadlines
from bot.tables.table import Seat, Table
from games.engine import AnyGame
from storage.results import Finisher, Result
from storage.tables import SavedTable


def to_row(table: Table, now: float) -> SavedTable:
    return SavedTable(
        id=table.id,
        guild=table.guild,
        channel=table.channel,
        open=table.is_open,
        revision=table.revision,
        saved_at=now,
        wake_at=deadlines.wake_at(table),
        snapshot=table.model_dump_json(),
        steps=table.steps,
    )


def from_row(row: SavedTable, games: Mapping[str, AnyGame]) -> Table:
    """Raises `ValueError`, `KeyError` or `TypeError` if the row cannot be read."""
    table = Table.model_validate_json(row.snapshot, context=games).but(steps=row.steps)
    table.record()  # unreadable steps should fail now, not at the game's end
    return table


def to_result(table: Table, finished_at: float) -> Result:
    seats = (Seat() if seat.invited and not seat.own_moves else seat for seat in table.seats)
    return Result(
        id=table.id,
        guild=table.guild,
        channel=table.channel,
        audience=table.audience,
        game=table.game.name,
        finished_at=finished_at,
        setup=table.setup.model_dump_json(),
        steps=table.steps,
        seats=tuple(
            Finisher(
                person=seat.person,
                name=seat.name,
                score=score,
                own_moves=seat.own_moves,
                moves=seat.moves,
                quit=seat.person is not None and not seat.is_person,
            )
            for seat, score in zip(seats, table.play.public.scores, strict=True)
        ),
    )
