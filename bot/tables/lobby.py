"""The lobby: taking seats until the host begins."""

from math import ceil
from random import Random

from bot.tables import deadlines, turns
from bot.tables.table import Person, Phase, Seat, Setup, Table, TableReason
from games.engine import Refusal


def sit(table: Table, now: float, who: Person) -> Table:
    """A person takes a free seat, a computer's in a full lobby, or one that a rematch kept."""
    if who.id in table.barred:
        raise Refusal(TableReason.KICKED)
    if len(table.willing) == 1:
        table = table.but(guests_since=now, has_new_guest=True)
    if (index := table.seat_of(who.id)) is not None:
        if not table.seats[index].invited:
            raise Refusal(TableReason.ALREADY_SEATED)
        return table.with_person(index, who, invited=False)
    most = table.game.seats[-1]
    people = [*table.people, Seat(person=who.id, name=who.name, moderator=who.has_powers)]
    if len(people) > most:
        raise Refusal(TableReason.LOBBY_FULL, most=most)
    return _seated(table, people, min(table.computers, most - len(people)))


def stand(table: Table, now: float, index: int) -> Table:
    """Frees a seat. The host is the first who chose to sit down, and with none the lobby closes."""
    people = [seat for seat in table.people if seat is not table.seats[index]]
    people.sort(key=lambda seat: seat.invited)
    if index == 0 or len(table.seats) == table.game.seats[-1]:  # later news has replaced that
        table = table.but(has_new_guest=False)
    table = _seated(table if index else table.waiting_from(now), people, table.computers)
    return table.but(phase=Phase.STOPPED) if all(seat.invited for seat in people) else table


def set_computers(table: Table, now: float, who: Person, seen: int, wanted: int) -> Table:
    """`seen` is how many the lobby showed, so that a doubled press acts once."""
    table = as_host(table, now, who)
    if seen != table.computers:
        raise Refusal(TableReason.STALE)
    if len(table.people) + wanted > table.game.seats[-1]:
        raise Refusal(TableReason.LOBBY_FULL, most=table.game.seats[-1])
    return _seated(table, table.people, wanted)


def set_up(table: Table, now: float, who: Person, setup: Setup) -> Table:
    """The host changes the options, the clock or the computers' level."""
    return as_host(table, now, who).but(setup=setup)


def call(table: Table, now: float, who: Person) -> Table:
    """The host calls for players, which a lobby does once."""
    table = as_host(table, now, who)
    if table.has_called:
        raise Refusal(TableReason.ALREADY_CALLED)
    if len(table.people) == table.game.seats[-1]:
        raise Refusal(TableReason.LOBBY_FULL, most=table.game.seats[-1])
    return table.but(has_called=True)


def begin(table: Table, now: float, who: Person, rng: Random) -> Table:
    table = as_host(table, now, who)
    if len(table.seats) not in table.game.seats:
        raise Refusal(TableReason.TOO_FEW, least=table.game.seats[0])
    seats = [seat.but(votes_to_stop=False) for seat in table.seats]
    return deal(table.but(seats=tuple(rng.sample(seats, len(seats)))), now, rng)


def deal(table: Table, now: float, rng: Random) -> Table:
    """Begins the game, with the seats in their present order."""
    state = table.game.start(len(table.seats), table.setup.rule_options(table.game))
    table = table.but(phase=Phase.PLAYING, state=state)
    return turns.advance(table, now, None, rng).waiting_from(now)


def as_host(table: Table, now: float, who: Person) -> Table:
    """The first step of whatever only the host may do. It keeps the lobby open for longer.

    Anyone seated takes over from a host who has been idle for too long. The old host keeps a seat.
    """
    if table.phase is not Phase.LOBBY:
        raise Refusal(TableReason.ALREADY_BEGUN)
    index = table.seat_of(who.id)
    if index != 0:
        wait = deadlines.host_idle_at(table) - now
        if index is None or wait > 0:
            minutes = max(1, ceil(wait / 60))
            raise Refusal(TableReason.NOT_HOST, due=(0,), minutes=minutes, hours=ceil(minutes / 60))
        people = table.people
        table = _seated(table, [people.pop(index), *people], table.computers)
    return table.with_person(0, who, invited=False).but(has_new_guest=False).waiting_from(now)


def _seated(table: Table, people: list[Seat], computers: int) -> Table:
    return table.but(seats=(*people, *[Seat()] * computers))
