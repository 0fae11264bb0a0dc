"""A tournament that has a time: its call, its check-in, its start, and the week after.

`wall` is real time, which these go by. `now` is the clock that stops while the bot is in trouble.
"""

from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from bot.features.tournaments import rounds
from bot.features.tournaments.tournament import (
    FEWEST,
    Schedule,
    Stage,
    Tournament,
    Weekly,
)

CHECK_IN_SECONDS = 15 * 60
SHORTEST_CHECK_IN = 5 * 60
"""If the bot's own trouble left people less time than this, they are called again."""
NEGLIGIBLE_OUTAGE = 30
TOO_LATE = 2 * 3600
MOST_EMPTY_NIGHTS = 3
_WEEK = timedelta(weeks=1)


def check_in_length(tournament: Tournament) -> int:
    return max(CHECK_IN_SECONDS, tournament.setup.clock)


def due_at(tournament: Tournament, schedule: Schedule) -> float:
    """When, in real time, `advance` has something to do."""
    return schedule.at - (0 if schedule.called_at else check_in_length(tournament))


def set_time(tournament: Tournament, now: float, wall: float, at: int) -> Tournament:
    """A time so near that the call is due opens the check-in at once."""
    serial = tournament.schedule.serial + 1 if tournament.schedule else 0
    is_near = at - wall <= check_in_length(tournament)
    return tournament.but(
        schedule=Schedule(at=at, called_at=wall if is_near else None, serial=serial),
        entrants=tuple(each.but(is_checked_in=False, vote=None) for each in tournament.entrants),
        since=now,
    )


def advance(
    tournament: Tournament, now: float, wall: float, most_seats: int, rng: Random
) -> Tournament:
    """Calls the entrants, or begins with those who have checked in, if it is time to."""
    schedule = tournament.awaited
    if not schedule or wall < due_at(tournament, schedule):
        return tournament
    late, length = wall - schedule.at, check_in_length(tournament)
    if late > max(TOO_LATE, length):
        return tournament.at_stage(Stage.MISSED, now)
    if not schedule.called_at:
        at = schedule.at if late <= -SHORTEST_CHECK_IN else int(wall) + length
        return set_time(tournament, now, wall, at)
    listened = now - tournament.since
    was_down = wall - schedule.called_at - listened > NEGLIGIBLE_OUTAGE
    if was_down and (late > NEGLIGIBLE_OUTAGE or listened < SHORTEST_CHECK_IN):
        return set_time(tournament, now, wall, int(wall) + length)
    if len(tournament.present) < FEWEST:
        return tournament.at_stage(Stage.TOO_FEW, now)
    return rounds.begin_round(without_absent(tournament), now, most_seats, rng)


def without_absent(tournament: Tournament) -> Tournament:
    """Whoever did not check in may still join as a newcomer."""
    present = set(tournament.present)
    kept = (each for i, each in enumerate(tournament.entrants) if i in present or each.is_barred)
    return tournament.but(entrants=tuple(kept))


def weekly_at(at: int, zone: ZoneInfo, league: int) -> Weekly:
    local = datetime.fromtimestamp(at, zone).replace(tzinfo=None)
    return Weekly(league=league, zone=zone.key, local_time=local)


def empty_nights(tournament: Tournament, weekly: Weekly) -> int:
    """Those in a row with too few people, once this one has closed."""
    return 0 if tournament.rounds else weekly.empty_nights + (tournament.stage is Stage.TOO_FEW)


def has_sequel(tournament: Tournament) -> bool:
    """Whether a tournament that has closed is followed by next week's."""
    weekly = tournament.weekly
    if weekly is None or weekly.is_last or tournament.stage is Stage.GONE:
        return False
    return empty_nights(tournament, weekly) < MOST_EMPTY_NIGHTS


def sequel(tournament: Tournament, id: int, now: float, wall: float) -> Tournament:
    """The next sign-up. Weeks are added to the local time, so its hour outlasts daylight saving."""
    weekly = tournament.weekly
    assert weekly
    local = weekly.local_time.replace(tzinfo=ZoneInfo(weekly.zone)) + _WEEK
    while local.timestamp() < wall + CHECK_IN_SECONDS:
        local += _WEEK
    empty = empty_nights(tournament, weekly)
    blank = tournament.at_stage(Stage.SIGN_UP, now).but(
        id=id,
        entrants=(),
        rounds=(),
        schedule=None,
        deed=None,
        weekly=weekly.but(local_time=local.replace(tzinfo=None), empty_nights=empty),
    )
    return set_time(blank, now, wall, int(local.timestamp()))
