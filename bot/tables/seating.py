"""People coming and going, in a lobby or in mid-game."""

from bot.tables import deadlines, endings, lobby
from bot.tables.table import Access, Person, Phase, Presence, Sighting, Table, TableReason
from games.engine import Refusal
from games.ratings import tag_of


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
    if deadlines.is_deserted(table):
        missed = (seat.but(resumes_missed=seat.resumes_missed + 1) for seat in table.seats)
        table = table.but(seats=tuple(missed))
    if not deadlines.deadline(table):
        table = _restart_clock(table, now, index)
    return table.with_person(
        index, who, presence=Presence.HERE, missed=0, resumes_missed=0, gone=False
    )


def teach(table: Table, index: int) -> Table:
    """Turns tips on for someone who is new to the game."""
    return table.with_seat(index, tips_read=table.seats[index].tips_read or ())


def come_back(table: Table, now: float, who: Person) -> Table:
    """Someone who is away is back as soon as they do anything at the table."""
    index = table.seat_of(who.id)
    is_away = index is not None and table.seats[index].presence is Presence.AWAY
    return join(table, now, who) if is_away else table


def leave(table: Table, now: float, who: Person) -> Table:
    index = table.player(who.id)
    return _vacate(table.with_person(index, who), now, index, Presence.LEFT)


def kick(table: Table, now: float, who: Person, person: int) -> Table:
    if not table.is_moderated_by(who):
        if table.phase is not Phase.LOBBY:
            raise Refusal(TableReason.OWN_TABLE if who.moderator else TableReason.NOT_MODERATOR)
        table = lobby.as_host(table, now, who)
    return remove(table, now, person)


def remove(table: Table, now: float, person: int) -> Table:
    """Takes someone out for the rest of the game."""
    index = table.seat_of(person)
    if index is None or table.seats[index].presence is Presence.KICKED:
        raise Refusal(TableReason.NOT_AT_TABLE)
    if table.phase is Phase.LOBBY:
        table = table.but(barred=(*table.barred, person))
    return _vacate(table, now, index, Presence.KICKED)


def erase(table: Table, now: float, person: int) -> Table:
    """Takes a person's id and name out of a table, open or not. It counts as leaving."""
    table = table.but(barred=tuple(other for other in table.barred if other != person))
    if table.is_open and (index := table.seat_of(person)) is not None:
        table = _vacate(table, now, index, Presence.LEFT)
    if (index := table.seat_of(person)) is None:
        return table
    if table.is_in_dm:  # so that nothing more is posted to them, even from a restored backup
        table = table.but(phase=Phase.GONE)
    table = table.with_seat(index, presence=Presence.HERE, missed=0, gone=False)
    return table.with_seat(index, person=None, name="", erased=True, tag=tag_of(person))


def note_access(table: Table, now: float, person: int, access: Access) -> Table:
    """Excuses someone who is shut out, and unseats someone who is no longer in the server.

    Discord does not tell a ban from leaving, so that is excused only if a rival could have done it.
    """
    index = table.seat_of(person)
    if index is None or access is Access.OPEN or table.seats[index].gone:
        return table
    seat, rivals = table.seats[index], table.seats[:index] + table.seats[index + 1 :]
    if access is Access.SHUT_OUT:
        return table.with_seat(index, excused=True) if table.state and seat.is_person else table
    table = table.with_seat(index, gone=True)
    if not seat.is_person:
        return table
    rival_could = table.moderator_has_stake or any(rival.moderator for rival in rivals)
    if table.is_open:
        return _vacate(table, now, index, Presence.LEFT, excused=rival_could)
    return table.without(index, Presence.LEFT).with_seat(index, excused=rival_could)


def note_sighting(table: Table, now: float, person: int, seen: Sighting) -> Table:
    """At a game's end, notes that a player has left the server, or what they are now called."""
    if seen.access is Access.GONE:
        return note_access(table, now, person, seen.access)
    index = table.seat_of(person)
    if index is None or not seen.name:
        return table
    return table.with_seat(index, name=seen.name, gone=False)


def _restart_clock(table: Table, now: float, returning: int) -> Table:
    """Someone comes back to a game whose clock has stopped.

    Those who outlasted them may have taken the game for over, and so are excused. Otherwise the
    first to give up could come back at night, and win by the others' absence.
    """
    is_paused, stopped = deadlines.is_deserted(table), table.seats[returning].stopped
    for index, seat in enumerate(table.seats):
        if seat.is_here or (is_paused and seat.stopped > stopped):
            table = table.with_seat(index, excused=True)
    # Leaving and joining on one's own turn must not buy more time.
    keeps_deadline = returning in table.play.public.due and not is_paused
    return table if keeps_deadline else table.waiting_from(now)


def _vacate(
    table: Table, now: float, index: int, presence: Presence, excused: bool = False
) -> Table:
    """Takes someone out of their seat. An excuse for an earlier absence does not cover this one."""
    if table.phase is Phase.LOBBY:
        return endings.recount(lobby.stand(table, now, index), now)
    left = table.without(index, presence).with_seat(index, missed=0, excused=excused)
    if not left.people:
        return endings.cut_short(left, now, Phase.STOPPED)
    has_just_paused = deadlines.is_deserted(left) and not deadlines.is_deserted(table)
    return endings.recount(left.waiting_from(now) if has_just_paused else left, now)
