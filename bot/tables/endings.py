"""Every way in which a table closes before its game is over.

Once two people have each made a move, the game is *contested*, and no one person can cancel it.
If it cannot go on, computers play it out at once, and the result counts.
"""

from collections.abc import Callable, Sequence

from bot.tables import deadlines, turns
from bot.tables.table import Person, Phase, Seat, Table, TableReason
from games.engine import Event, Move, Refusal, Step
from games.record import to_lines


def stop(table: Table, now: float, who: Person) -> Table:
    """A moderator who is not playing stops the game. A player votes to."""
    if not table.is_moderated_by(who):
        index = table.player(who.id)
        voted = table.with_seat(index, votes_to_stop=True)
        votes, needed = stop_votes(voted)
        if votes < needed:
            if table.seats[index].votes_to_stop:
                raise Refusal(TableReason.ALREADY_VOTED, votes=votes, needed=needed)
            return voted
    return _stopped(table, now)


def stop_votes(table: Table) -> tuple[int, int]:
    """The votes to stop, and how many it takes.

    In a contested game those who are away still count, or one vote could end it behind their backs.
    """
    voters = [s for s in table.people if s.is_here or (s.own_moves and table.is_contested)]
    return sum(seat.votes_to_stop for seat in voters), len(voters) // 2 + 1


def recount(table: Table, now: float) -> Table:
    """Votes already cast can carry once there are fewer voters."""
    votes, needed = stop_votes(table)
    return _stopped(table, now) if table.is_open and votes >= needed else table


def stopping_cancels(table: Table) -> bool:
    """Whether a stop would leave no result. It cannot undo the loss of someone who gave up."""
    return not table.is_contested or all(seat.is_here for seat in table.seats if seat.own_moves)


def give_way(table: Table, now: float, who: Person) -> Table:
    """Ends a paused game, or a lobby whose host is idle, so that another can start."""
    paused = deadlines.paused_since(table)
    if paused is None or now < paused:
        raise Refusal(TableReason.NOT_PAUSED)
    wait = paused + deadlines.ANYONE_MAY_REPLACE - now
    if wait > 0 and not (table.is_played_by(who.id) or table.is_moderated_by(who)):
        raise Refusal(TableReason.NOT_YOURS_TO_REPLACE, minutes=int(wait // 60) + 1)
    return cut_short(table, now, Phase.STOPPED)


def expire(table: Table, now: float) -> Table:
    """Closes an open table whose time has run out, and leaves any other as it is."""
    is_due = table.is_open and deadlines.has_expired(table, now)
    return cut_short(table, now, Phase.EXPIRED) if is_due else table


def lose_channel(table: Table, now: float) -> Table:
    """A player may have deleted it while a rival was away, so being away is excused."""
    if table.phase is Phase.GONE or table.channel_lost:
        return table
    if table.is_open:
        table = cut_short(_excuse(table, lambda seat: seat.is_person), now, Phase.GONE)
    if table.phase is Phase.ENDING:
        return table.but(channel_lost=True)
    return _close(table, now, Phase.GONE)


def cut_short(table: Table, now: float, phase: Phase) -> Table:
    """Has a contested game played out. Any other table closes in `phase`, with no result."""
    if not table.is_contested:
        return _close(table, now, phase)
    table = _excuse(table, lambda seat: seat.is_here).but(played_out=True)
    return _close(table, now, Phase.ENDING)


def finish(table: Table, now: float, steps: Sequence[Step]) -> Table:
    """Ends a game with the steps that computers chose, or with none if it was played to its end."""
    if table.phase is not Phase.ENDING:
        raise Refusal(TableReason.STALE)
    phase = Phase.GONE if table.channel_lost else Phase.FINISHED
    return _close(with_steps(table, steps), now, phase)


def with_steps(table: Table, steps: Sequence[Step]) -> Table:
    """The table after computers have made the given steps."""
    if not steps:
        return table
    state, payouts = table.play, table.payouts
    last_move: list[Event] = []
    for number, step in enumerate(steps, table.step_count):
        if isinstance(step, Move):
            table = turns.count_move(turns.note_stand_in(table, step.seat, number), step.seat)
            last_move = []
        state, events = table.game.apply(state, step)
        last_move += events
        payouts += sum(event.is_payout for event in events)
    return table.but(
        state=state,
        steps=table.steps + to_lines(steps),
        recent=(tuple(last_move),),
        payouts=payouts,
    )


def _stopped(table: Table, now: float) -> Table:
    return (_close if stopping_cancels(table) else cut_short)(table, now, Phase.STOPPED)


def _excuse(table: Table, is_still_in: Callable[[Seat], bool]) -> Table:
    """The computers' last moves are not held against those who were keeping up with their own."""
    for index, seat in enumerate(table.seats):
        if is_still_in(seat) and seat.moves - seat.own_moves <= seat.own_moves + 1:
            table = table.with_seat(index, excused=True)
    return table


def _close(table: Table, now: float, phase: Phase) -> Table:
    return table.but(phase=phase).waiting_from(now)
