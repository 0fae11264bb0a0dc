"""Moves at a table, by people and by computers."""

from collections.abc import Sequence
from random import Random

from bot.tables import deadlines
from bot.tables.notation import read_move
from bot.tables.table import Person, Phase, Presence, Table, TableReason
from games.engine import Move, Refusal
from games.record import to_lines

MISSES_UNTIL_AWAY = 2
RECENT_MOVES = 4


def move(
    table: Table, now: float, who: Person, args: Sequence[str], decision: int | None, rng: Random
) -> Table:
    """A person's move. `decision` is the one that a pressed control was offered for."""
    index = table.player(who.id)
    if decision not in (None, table.play.public.decision):
        raise Refusal(TableReason.STALE)
    chosen = read_move(table.game, index, args)
    if table.seats[index].has_hint:
        table = note_stand_in(table, index, table.step_count)
    table = table.with_person(index, who, missed=0, own_moves=table.seats[index].own_moves + 1)
    return _forget_absence(advance(table, now, chosen, rng), index)


def stand_in(table: Table, now: float, chosen: Move, decision: int, rng: Random) -> Table:
    """A computer's move, if the table still wants it now that the thinking is done."""
    index = chosen.seat
    if table.play.public.decision != decision or index not in deadlines.overdue(table, now):
        raise Refusal(TableReason.STALE)
    if (seat := table.seats[index]).is_here:
        table = table.with_seat(index, missed=seat.missed + 1)
        # Where others wait for the result, someone who has not turned up gets no second call.
        if seat.missed + 1 >= MISSES_UNTIL_AWAY or (table.due_by and not seat.own_moves):
            table = table.without(index, Presence.AWAY)
    return advance(note_stand_in(table, index, table.step_count), now, chosen, rng)


def advance(table: Table, now: float, chosen: Move | None, rng: Random) -> Table:
    """Applies a move, or none at set-up, and whatever chance does after it."""
    before = table.play
    state, steps, events = table.game.advance(before, chosen, rng)
    if chosen:
        table = count_move(table, chosen.seat)
    # Before a game between people is rated, Discord is asked who is still in the server.
    last_phase = Phase.ENDING if table.is_contested else Phase.FINISHED
    table = table.but(
        state=state,
        steps=table.steps + to_lines(steps),
        recent=(*table.recent, tuple(events))[-RECENT_MOVES:],
        payouts=table.payouts + sum(event.is_payout for event in events),
        phase=last_phase if state.public.finished else Phase.PLAYING,
    )
    return table if state.public.decision == before.public.decision else table.waiting_from(now)


def count_move(table: Table, index: int) -> Table:
    """Playing on withdraws a vote to stop, so that an old vote cannot end a game later."""
    moves = table.seats[index].moves + 1
    return table.with_seat(index, moves=moves, votes_to_stop=False, has_hint=False)


def note_hint(table: Table, now: float, person: int, decision: int) -> Table:
    """The move that follows a hint is not the person's own, so a review does not judge it."""
    index, public = table.player(person), table.play.public
    is_open = public.decision == decision and index in public.due
    is_news = is_open and not table.seats[index].has_hint
    return table.with_seat(index, has_hint=True) if is_news else table


def note_stand_in(table: Table, index: int, step: int) -> Table:
    """Notes that a computer chose the record's step number `step`, if the seat is a person's."""
    return table.but(stand_ins=(*table.stand_ins, step)) if table.seats[index].was_person else table


def _forget_absence(table: Table, index: int) -> Table:
    """Someone who is making most of their own moves again starts afresh.

    They keep their place in the order of giving up while someone who gave up later is still out.
    Otherwise coming back for one move would hand that person the last place.
    """
    seat = table.seats[index]
    if not (seat.stopped or seat.excused) or 2 * seat.own_moves <= seat.moves:
        return table
    was_outlasted = any(s.stopped > seat.stopped and not s.is_here for s in table.seats)
    return table.with_seat(index, excused=False, stopped=seat.stopped if was_outlasted else 0)
