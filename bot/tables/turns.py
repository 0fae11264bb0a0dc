"""Moves at a table, by people and by computers."""

from collections.abc import Sequence
from random import Random

from bot.tables import deadlines
from bot.tables.notation import read_move
from bot.tables.reasons import TableReason
from bot.tables.table import Person, Phase, Presence, Table
from games.engine import Move, Refusal
from games.record import to_lines

MISSES_UNTIL_AWAY = 2
RECENT_MOVES = 4


def move(
    table: Table, now: float, who: Person, words: Sequence[str], decision: int | None, rng: Random
) -> Table:
    """A person's move. `decision` is the one that a pressed control was offered for."""
    index = table.player(who.id)
    if decision not in (None, table.play.public.decision):
        raise Refusal(TableReason.STALE)
    chosen = read_move(table.game, index, words)
    table = table.with_seat(index, missed=0, own_moves=table.seats[index].own_moves + 1)
    return advance(table, now, chosen, rng)


def stand_in(table: Table, now: float, chosen: Move, decision: int, rng: Random) -> Table:
    """A computer's move, if the table still wants it now that the thinking is done."""
    if table.play.public.decision != decision or chosen.seat not in deadlines.overdue(table, now):
        raise Refusal(TableReason.STALE)
    seat = table.seats[chosen.seat]
    if seat.is_here:
        missed = seat.missed + 1
        presence = Presence.AWAY if missed >= MISSES_UNTIL_AWAY else Presence.HERE
        table = table.with_seat(chosen.seat, missed=missed, presence=presence)
    return advance(table, now, chosen, rng)


def advance(table: Table, now: float, chosen: Move | None, rng: Random) -> Table:
    before = table.play
    state, steps, events = table.game.advance(before, chosen, rng)
    if chosen:
        table = table.with_seat(chosen.seat, moves=table.seats[chosen.seat].moves + 1)
    table = table.but(
        state=state,
        steps=table.steps + to_lines(steps),
        recent=(*table.recent, tuple(events))[-RECENT_MOVES:],
        payouts=table.payouts + sum(event.is_payout for event in events),
        phase=Phase.FINISHED if state.public.finished else Phase.PLAYING,
    )
    return table if state.public.decision == before.public.decision else table.waiting_from(now)
