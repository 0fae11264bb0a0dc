"""When a table needs attention, worked out from the moment its present wait began."""

from bot.tables.table import CLOCKS, Phase, Table

PACE = 1.2
"""Seconds before a computer moves: time to read, and within a channel's rate of edits."""
LAST_WARNINGS = {300: 60, 86400: 3600}
"""For each long clock, the seconds before its deadline at which a player is warned."""
IDLE_UNTIL_PAUSED = 5 * 60
ANYONE_MAY_REPLACE = 60 * 60
LOBBY_LIFE = 60 * 60
SLOW_LOBBY_LIFE = 7 * 86400
"""For a clock of an hour or more, whose players look in only now and then."""
PAUSED_LIFE = 30 * 86400
GRACE = 60
"""How long a game may stand still while other people wait for its result."""
CLOSED_LIFE = 86400
"""How long a closed table is kept while Discord will not take its last messages."""


def is_deserted(table: Table) -> bool:
    return table.phase is Phase.PLAYING and not any(seat.is_here for seat in table.seats)


def is_running(table: Table) -> bool:
    return table.phase is Phase.PLAYING and not is_deserted(table)


def deadline(table: Table) -> float | None:
    if is_running(table) and table.has_clock:
        return table.since + time_for_move(table)
    return None


def time_for_move(table: Table) -> float:
    """The table's clock, unless people wait for its result and nobody has turned up to play.

    Each who misses their turn then halves the next one's time, so all of them take under twice the
    clock, and yet everyone is called to a turn of their own.
    """
    if table.due_by is None or any(seat.own_moves for seat in table.seats):
        return table.setup.clock
    return max(CLOCKS[0], table.setup.clock >> sum(seat.missed for seat in table.seats))


def awaited(table: Table) -> list[int]:
    """The seats that are due and whose people are here."""
    return [index for index in table.play.public.due if table.seats[index].is_here]


def overdue(table: Table, now: float) -> list[int]:
    """The seats for which a computer should move now."""
    return [index for index, at in _computer_moves(table).items() if at <= now]


def is_someone_late(table: Table, now: float) -> bool:
    """Whether time has run out for a person, and not just for a computer's pause."""
    return has_expired(table, now) or any(table.seats[i].is_here for i in overdue(table, now))


def reminder(table: Table) -> float | None:
    """When whoever is due gets a last warning, or a lobby with enough people is asked to begin."""
    if table.phase is Phase.LOBBY:
        return _last_call(table) if has_enough_people(table) and not table.reminded else None
    limit, ahead = deadline(table), LAST_WARNINGS.get(table.setup.clock)
    if limit and ahead and awaited(table) and not table.reminded and limit - ahead > table.since:
        return limit - ahead
    return None


def remind(table: Table, now: float) -> Table:
    """Notes that the reminder is due. A lobby that is asked late stays open for the answer."""
    at = reminder(table)
    if at is None or now < at:
        return table
    late = now - at if table.phase is Phase.LOBBY else 0
    return table.but(reminded=True, since=table.since + late)


def has_enough_people(table: Table) -> bool:
    """Whether a lobby could begin, and has someone besides its host who wants it to."""
    return len(table.willing) > 1 and len(table.seats) in table.game.seats


def host_idle_at(table: Table) -> float:
    """When a lobby will have waited long enough for its host, who has a move's time to act.

    It is never so late that the guests would have less than that before the lobby closes.
    """
    return min(max(table.since, table.guests_since) + _patience(table), _last_call(table))


def paused_since(table: Table) -> float | None:
    """When another table may first replace this one, which may be in the future."""
    if table.phase is Phase.LOBBY:
        return host_idle_at(table)
    if is_deserted(table) or table.is_in_dm:
        return table.since
    if is_running(table) and not deadline(table):
        # Someone whose rivals have left still gets all the time that the clock allowed.
        return table.since + max(IDLE_UNTIL_PAUSED, 0 if table.is_solo else table.setup.clock)
    return None


def expiry(table: Table) -> float | None:
    if table.phase is Phase.LOBBY:
        return _lobby_ends(table)
    if not table.is_open:
        return table.since + CLOSED_LIFE
    paused = paused_since(table)
    if table.due_by is not None:
        return table.due_by if paused is None else min(table.due_by, paused + GRACE)
    return None if paused is None else paused + PAUSED_LIFE


def has_expired(table: Table, now: float) -> bool:
    at = expiry(table)
    is_yet_to_ask = table.phase is Phase.LOBBY and reminder(table) is not None
    return at is not None and at <= now and not is_yet_to_ask


def wake_at(table: Table) -> float:
    if table.phase is Phase.ENDING:
        return table.since
    times = (*_computer_moves(table).values(), reminder(table), expiry(table))
    return min(at for at in times if at is not None)


def _patience(table: Table) -> float:
    return max(IDLE_UNTIL_PAUSED, table.setup.clock if table.has_clock else 0)


def _last_call(table: Table) -> float:
    return _lobby_ends(table) - _patience(table)


def _lobby_ends(table: Table) -> float:
    return table.since + (LOBBY_LIFE if table.setup.clock < LOBBY_LIFE else SLOW_LOBBY_LIFE)


def _computer_moves(table: Table) -> dict[int, float]:
    if not is_running(table):
        return {}
    limit = deadline(table)
    times = {
        index: limit if table.seats[index].is_here else table.since + PACE
        for index in table.play.public.due
    }
    return {index: at for index, at in times.items() if at is not None}
