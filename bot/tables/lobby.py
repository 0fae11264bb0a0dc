"""The lobby: taking seats until the host begins."""

from random import Random

from bot.tables import turns
from bot.tables.reasons import TableReason
from bot.tables.table import Person, Phase, Seat, Table
from games.engine import Refusal


def sit(table: Table, now: float, who: Person) -> Table:
    """A person takes a free seat, or a computer's in a full lobby."""
    if who.id in table.barred:
        raise Refusal(TableReason.KICKED)
    if table.seat_of(who.id) is not None:
        raise Refusal(TableReason.ALREADY_SEATED)
    most = table.game.seats[-1]
    people = [*table.people, Seat(person=who.id, name=who.name)]
    if len(people) > most:
        raise Refusal(TableReason.LOBBY_FULL, most=most)
    return _seated(table, now, people, min(table.computers, most - len(people)))


def stand(table: Table, now: float, index: int) -> Table:
    people = [seat for seat in table.people if seat is not table.seats[index]]
    table = _seated(table, now, people, table.computers)
    return table if people else table.but(phase=Phase.STOPPED)


def set_computers(table: Table, now: float, who: Person, seen: int, wanted: int) -> Table:
    """`seen` is how many the lobby showed, so that a doubled press acts once."""
    require_host(table, who)
    if seen != table.computers:
        raise Refusal(TableReason.STALE)
    if len(table.people) + wanted > table.game.seats[-1]:
        raise Refusal(TableReason.LOBBY_FULL, most=table.game.seats[-1])
    return _seated(table, now, table.people, wanted)


def begin(table: Table, now: float, who: Person, rng: Random) -> Table:
    require_host(table, who)
    game, setup = table.game, table.setup
    if len(table.seats) not in game.seats:
        raise Refusal(TableReason.TOO_FEW, least=game.seats[0])
    table = table.but(
        phase=Phase.PLAYING,
        seats=tuple(rng.sample(table.seats, len(table.seats))),
        state=game.start(len(table.seats), setup.rule_options(game)),
    )
    for index in range(len(table.seats)):
        table = table.with_seat(index, votes_to_stop=False)
    return turns.advance(table, now, None, rng).waiting_from(now)


def require_host(table: Table, who: Person) -> None:
    if table.phase is not Phase.LOBBY:
        raise Refusal(TableReason.ALREADY_BEGUN)
    if table.seat_of(who.id) != 0:
        raise Refusal(TableReason.NOT_HOST, due=(0,))


def _seated(table: Table, now: float, people: list[Seat], computers: int) -> Table:
    return table.but(seats=(*people, *[Seat()] * computers)).waiting_from(now)
