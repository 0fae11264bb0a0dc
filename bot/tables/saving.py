"""A table as the store keeps it."""

from collections.abc import Mapping

from bot.tables import deadlines
from bot.tables.table import Phase, Table
from games.engine import AnyGame
from storage.results import Finisher, Result
from storage.saved_tables import SavedTable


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


def result_of(before: Table | None, after: Table, finished_at: float) -> Result | None:
    """The result to store with a change, if that change finished the game."""
    unsettled = (Phase.PLAYING, Phase.ENDING)
    is_settled = before and before.phase in unsettled and after.phase not in unsettled
    return to_result(after, finished_at) if is_settled and after.play.public.finished else None


def to_result(table: Table, finished_at: float) -> Result:
    """A DM's channel is left out, since its id would point to a person for good."""
    return Result(
        id=table.id,
        guild=table.guild,
        channel=0 if table.is_in_dm else table.channel,
        audience=0 if table.is_in_dm else table.audience,
        game=table.game.name,
        finished_at=finished_at,
        setup=table.setup.model_dump_json(),
        steps=table.steps,
        seats=tuple(_finisher(table, index) for index in range(len(table.seats))),
        stand_ins=table.stand_ins,
        played_out=table.played_out,
    )


def _finisher(table: Table, index: int) -> Finisher:
    seat, score = table.seats[index], table.play.public.scores[index]
    if not seat.own_moves:  # a computer, or someone who never turned up and so counts as one
        return Finisher(None, "", score, 0, seat.moves, seat.was_person, excused=seat.excused)
    # Someone who missed too many moves, but never went away, is the last to have given up.
    last = 1 + max(other.stopped for other in table.seats)
    return Finisher(
        person=seat.person,
        name=seat.name,
        score=score,
        own_moves=seat.own_moves,
        moves=seat.moves,
        quit=not seat.is_here,
        erased=seat.person is None,
        stopped=seat.stopped or (last if seat.is_here else 0),
        excused=seat.excused,
        gone=seat.gone,
        tag=seat.tag,
    )
