"""People coming and going, in a lobby or in mid-game, and ending a game early."""

from bot.tables import deadlines, lobby
from bot.tables.reasons import TableReason
from bot.tables.table import Person, Phase, Presence, Table
from games.engine import Refusal


def join(table: Table, now: float, who: Person) -> Table:
    """Takes a seat in a lobby, or one's own seat back in a running game."""
    if table.phase is Phase.LOBBY:
        return lobby.sit(table, now, who)
    index = table.seat_of(who.id)
    if index is None:
        raise Refusal(TableReason.ONLOOKER)
    if table.seats[index].presence is Presence.KICKED:
        raise Refusal(TableReason.KICKED)
    if table.seats[index].is_here:
        raise Refusal(TableReason.ALREADY_SEATED)
    back = table.with_seat(index, presence=Presence.HERE, missed=0)
    clock_was_running = deadlines.deadline(table) and index not in table.play.public.due
    return back if clock_was_running else back.waiting_from(now)


def come_back(table: Table, now: float, who: Person) -> Table:
    """Someone who is away is back as soon as they do anything at the table."""
    index = table.seat_of(who.id)
    is_away = index is not None and table.seats[index].presence is Presence.AWAY
    return join(table, now, who) if is_away else table


def leave(table: Table, now: float, who: Person) -> Table:
    return _vacate(table, now, table.player(who.id), Presence.LEFT)


def kick(table: Table, now: float, who: Person, person: int) -> Table:
    if not who.moderator:
        if table.phase is not Phase.LOBBY:
            raise Refusal(TableReason.NOT_MODERATOR)
        lobby.require_host(table, who)
    index = table.seat_of(person)
    if index is None or table.seats[index].presence is Presence.KICKED:
        raise Refusal(TableReason.NOT_AT_TABLE)
    if table.phase is Phase.LOBBY:
        table = table.but(barred=(*table.barred, person))
    return _vacate(table, now, index, Presence.KICKED)


def erase(table: Table, now: float, person: int) -> Table:
    """Takes every trace of a person out, open table or not. A computer plays on for them."""
    table = table.but(barred=tuple(other for other in table.barred if other != person))
    if table.is_open and (index := table.seat_of(person)) is not None:
        table = _vacate(table, now, index, Presence.LEFT)
    if (index := table.seat_of(person)) is not None:
        table = table.with_seat(index, person=None, name="", presence=Presence.HERE)
    return table


def stop(table: Table, now: float, who: Person) -> Table:
    """A moderator stops the game. A player votes to, and over half of those here carry it."""
    if not who.moderator:
        index = table.player(who.id)
        voted = table.with_seat(index, votes_to_stop=True)
        votes, needed = stop_votes(voted)
        if votes < needed:
            if table.seats[index].votes_to_stop:
                raise Refusal(TableReason.ALREADY_VOTED, votes=votes, needed=needed)
            return voted
    return close(table, now, Phase.STOPPED)


def stop_votes(table: Table) -> tuple[int, int]:
    """The votes to stop, and how many it takes."""
    here = [seat for seat in table.seats if seat.is_here]
    return sum(seat.votes_to_stop for seat in here), len(here) // 2 + 1


def recount(table: Table, now: float) -> Table:
    """Votes already cast can carry once fewer people are here."""
    votes, needed = stop_votes(table)
    return close(table, now, Phase.STOPPED) if table.is_open and votes >= needed else table


def give_way(table: Table, now: float, who: Person) -> Table:
    """Stops a paused game so that another can start."""
    paused = deadlines.paused_since(table)
    if paused is None or now < paused:
        raise Refusal(TableReason.NOT_PAUSED)
    is_player = any(seat.person == who.id for seat in table.people)
    if not (is_player or who.moderator or now >= paused + deadlines.ANYONE_MAY_REPLACE):
        minutes = int((paused + deadlines.ANYONE_MAY_REPLACE - now) // 60) + 1
        raise Refusal(TableReason.NOT_YOURS_TO_REPLACE, minutes=minutes)
    return close(table, now, Phase.STOPPED)


def close(table: Table, now: float, phase: Phase) -> Table:
    return table.but(phase=phase).waiting_from(now)


def lose_channel(table: Table, now: float) -> Table:
    return table if table.phase is Phase.GONE else close(table, now, Phase.GONE)


def _vacate(table: Table, now: float, index: int, presence: Presence) -> Table:
    if table.phase is Phase.LOBBY:
        return recount(lobby.stand(table, now, index), now)
    left = table.with_seat(index, presence=presence, votes_to_stop=False, missed=0)
    if not left.people:
        return close(left, now, Phase.STOPPED)
    return recount(left if deadlines.deadline(left) else left.waiting_from(now), now)
