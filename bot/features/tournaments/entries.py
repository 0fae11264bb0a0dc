"""What people ask of a tournament: to join, leave, begin, move or stop it, or to remove someone."""

from collections.abc import Iterable
from random import Random

from bot.features.tournaments import rounds, schedule
from bot.features.tournaments.tournament import (
    FEWEST,
    MOST,
    Act,
    Deed,
    Entrant,
    Stage,
    Tournament,
    TournamentReason,
    Vote,
    Weekly,
)
from bot.tables.table import Person
from games.engine import Refusal

ORGANISER_PATIENCE = 10 * 60
"""After this long without a sign of the organiser, the entrants can vote to begin."""
ABANDONED_AFTER = 60 * 60


def join(tournament: Tournament, now: float, who: Person) -> Tournament:
    """Someone who has played may come back for any round. They get nothing for those missed."""
    index = tournament.index_of(who.id)
    is_back = tournament.match_awaiting(index) is not None
    if index is not None and tournament.entrants[index].is_barred:
        raise Refusal(TournamentReason.BARRED)
    if index is not None and tournament.is_checking_in:
        return tournament.with_entrant(index, is_checked_in=True)
    if index in tournament.players and not (is_back and tournament.has_round_left):
        raise Refusal(TournamentReason.ALREADY_ENTERED)
    if not (tournament.has_round_left or is_back):
        raise Refusal(TournamentReason.NO_ROUND_LEFT)
    if not (tournament.takes_newcomers or tournament.matches_of(index)):
        raise Refusal(TournamentReason.ENTRIES_CLOSED)
    if len(tournament.players) >= MOST and index not in tournament.players:
        raise Refusal(TournamentReason.TOURNAMENT_FULL, most=MOST)
    tournament = _note_organiser(tournament, now, who)
    if index is not None:
        return tournament.with_entrant(index, name=who.name, is_in=True, is_back=is_back)
    entrant = Entrant(
        person=who.id,
        name=who.name,
        moderator=who.has_powers,
        is_checked_in=tournament.is_checking_in,
    )
    return tournament.but(entrants=(*tournament.entrants, entrant))


def leave(tournament: Tournament, now: float, who: Person) -> Tournament:
    index = tournament.index_of(who.id)
    if index is None or index not in tournament.players:
        raise Refusal(TournamentReason.NOT_ENTERED)
    return _withdraw(_note_organiser(tournament, now, who), index)


def kick(tournament: Tournament, now: float, who: Person, person: int) -> Tournament:
    """The organiser or a moderator removes an entrant, unless they would gain by it."""
    if not _is_in_charge(tournament, who) or has_stake(tournament, who.id):
        raise Refusal(TournamentReason.NOT_YOURS_TO_KICK)
    index = tournament.index_of(person)
    if index is None or tournament.entrants[index].is_barred:
        raise Refusal(TournamentReason.NO_SUCH_ENTRANT)
    return bar(_note_organiser(tournament, now, who), now, person)


def bar(tournament: Tournament, now: float, person: int) -> Tournament:
    """Takes someone out for good."""
    index = tournament.index_of(person)
    if index is None or tournament.entrants[index].is_barred:
        return tournament
    return tournament.with_entrant(index, is_in=False, is_barred=True)


def begin(
    tournament: Tournament, now: float, who: Person, most_seats: int, rng: Random
) -> Tournament:
    """The organiser or a moderator begins it. If the organiser is idle, an entrant votes to."""
    if tournament.stage is not Stage.SIGN_UP:
        raise Refusal(TournamentReason.TOURNAMENT_BEGUN)
    if tournament.schedule:
        tournament = _done_by(tournament, who, Act.BEGAN)
    if len(tournament.players) < FEWEST:
        raise Refusal(TournamentReason.TOO_FEW_ENTRANTS, least=FEWEST, now=len(tournament.players))
    if (present := len(tournament.present)) < FEWEST:
        raise Refusal(TournamentReason.TOO_FEW_CHECKED_IN, least=FEWEST, now=present)
    if not _is_in_charge(tournament, who):
        index, wait = tournament.index_of(who.id), tournament.since + ORGANISER_PATIENCE - now
        if index is None or index not in tournament.players:
            raise Refusal(TournamentReason.NOT_ENTERED)
        if wait > 0 and tournament.organiser.person:
            raise Refusal(TournamentReason.NOT_ORGANISER, minutes=int(wait // 60) + 1)
        tournament = tournament.with_entrant(index, vote=Vote.BEGIN)
        if not _carries(tournament, Vote.BEGIN):
            return tournament
    return rounds.begin_round(schedule.without_absent(tournament), now, most_seats, rng)


def move(
    tournament: Tournament, now: float, who: Person, wall: float, at: int, weekly: Weekly | None
) -> Tournament:
    """Gives this night another time, and with `weekly` every later one too."""
    if tournament.stage is not Stage.SIGN_UP:
        raise Refusal(TournamentReason.TOURNAMENT_BEGUN)
    moved = _done_by(tournament, who, Act.MOVED).but(weekly=weekly or tournament.weekly)
    return schedule.set_time(moved, now, wall, at)


def stop(
    tournament: Tournament, now: float, who: Person, is_contested: bool, for_good: bool = True
) -> Tournament:
    """Stops it, or counts a player's vote to. A vote never stops the weeks that follow."""
    is_alone = can_stop_alone(tournament, now, who, is_contested)
    if tournament.awaited or (tournament.schedule and is_alone):
        weekly = tournament.weekly and tournament.weekly.but(is_last=for_good)
        tournament = _done_by(tournament, who, Act.CANCELLED).but(weekly=weekly)
    elif not is_alone:
        index = tournament.index_of(who.id)
        if index is None or index not in _voters(tournament):
            raise Refusal(TournamentReason.NOT_YOURS_TO_STOP)
        tournament = tournament.with_entrant(index, vote=Vote.STOP)
        if not _carries(tournament, Vote.STOP):
            return tournament
    return tournament.at_stage(Stage.STOPPED, now)


def can_stop_alone(tournament: Tournament, now: float, who: Person, is_contested: bool) -> bool:
    """`is_contested` says that two people have moved at some table, so a title is at stake."""
    if is_contested and has_stake(tournament, who.id):
        return False
    return _is_in_charge(tournament, who) or is_abandoned(tournament, now)


def has_stake(tournament: Tournament, person: int) -> bool:
    """Whether they have played. If a moderator was erased, any moderator could be that one."""
    could_be_erased = person != tournament.organiser.person
    return any(
        tournament.matches_of(index)
        for index, each in enumerate(tournament.entrants)
        if each.person == person or (could_be_erased and each.moderator and not each.person)
    )


def is_abandoned(tournament: Tournament, now: float) -> bool:
    """Whether a sign-up has waited so long for its organiser that anyone may stop it."""
    patience = max(ABANDONED_AFTER, 2 * tournament.setup.clock)
    if len(tournament.players) >= FEWEST:
        patience = max(patience, 86400)
    return _waits_for_organiser(tournament) and now >= tournament.since + patience


def votes(tournament: Tournament, vote: Vote) -> tuple[int, int]:
    """The votes cast, and how many it takes."""
    voters = _voters(tournament)
    return sum(tournament.entrants[index].vote is vote for index in voters), len(voters) // 2 + 1


def note_gone(tournament: Tournament, now: float, people: Iterable[int]) -> Tournament:
    """Withdraws those who are no longer in the server."""
    for person in people:
        if (index := tournament.index_of(person)) is not None and index in tournament.players:
            tournament = _withdraw(tournament, index)
    return tournament


def erase(tournament: Tournament, now: float, person: int) -> Tournament:
    """Takes out a person's id and name. What the others earned against them stands."""
    if tournament.organiser.person == person:
        tournament = tournament.but(organiser=Entrant(person=None, name=""))
    if (deed := tournament.deed) and deed.by.person == person:
        tournament = tournament.but(deed=deed.but(by=Entrant(person=None, name="")))
    if (index := tournament.index_of(person)) is None:
        return tournament
    return _withdraw(tournament.with_entrant(index, person=None, name="", vote=None), index)


def _withdraw(tournament: Tournament, index: int) -> Tournament:
    if tournament.rounds:
        return tournament.with_entrant(index, is_in=False)
    return tournament.but(entrants=tournament.entrants[:index] + tournament.entrants[index + 1 :])


def _voters(tournament: Tournament) -> set[int]:
    """Once it has begun, those seated in the latest round, so that joining buys no vote."""
    if not tournament.rounds:
        return set(tournament.players)
    seated = (index for match in tournament.latest_matches for index in match.entrants)
    return {index for index in seated if not tournament.entrants[index].is_barred}


def _carries(tournament: Tournament, vote: Vote) -> bool:
    cast, needed = votes(tournament, vote)
    return cast >= needed


def _is_in_charge(tournament: Tournament, who: Person) -> bool:
    return who.moderator or who.id == tournament.organiser.person


def _done_by(tournament: Tournament, who: Person, act: Act) -> Tournament:
    """Notes who did something that only the organiser or a moderator may."""
    if not _is_in_charge(tournament, who):
        raise Refusal(TournamentReason.NOT_IN_CHARGE)
    return tournament.but(deed=Deed(act=act, by=Entrant(person=who.id, name=who.name)))


def _waits_for_organiser(tournament: Tournament) -> bool:
    return tournament.stage is Stage.SIGN_UP and not tournament.schedule


def _note_organiser(tournament: Tournament, now: float, who: Person) -> Tournament:
    is_sign = _waits_for_organiser(tournament) and who.id == tournament.organiser.person
    return tournament.but(since=now) if is_sign else tournament
