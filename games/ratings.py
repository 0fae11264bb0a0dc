"""Whether a finished game is rated, who placed where, and what that does to their ratings."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from enum import StrEnum
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 5
RATED_GAMES_A_DAY = 3
DAY = 24 * 60 * 60
TAGS = 65_521
"""How many different tags there are. It is a prime, so that Discord's ids spread evenly."""

_MODEL = PlackettLuce()
_FIRST_RATING = 1000
_POINTS_PER_MU = 20


class Practice(StrEnum):
    """Why a game is not rated."""

    TOO_FEW_PEOPLE = "too_few_people"
    TOO_FEW_OWN_MOVES = "too_few_own_moves"
    DAILY_LIMIT = "daily_limit"


@dataclass(frozen=True)
class Finisher:
    """One seat at the end of a game."""

    person: int | None
    """None for a computer, and for someone who has been erased."""
    name: str
    score: int
    own_moves: int
    moves: int
    quit: bool
    """Was not there at the end: had left, been removed or gone away."""
    erased: bool = False
    stopped: int = 0
    """Orders the people who stopped playing: the lower, the earlier."""
    excused: bool = False
    """Their absence may be someone else's doing, so it does not count as giving up."""
    gone: bool = False
    """Was no longer a member of the server."""
    tag: int = 0
    """For someone who was erased in mid-game, what `tag_of` gave for them. It is not stored."""

    @property
    def is_person(self) -> bool:
        return self.person is not None or self.erased

    @property
    def saw_it_through(self) -> bool:
        """Was there at the end, having made most of the seat's moves."""
        return not self.quit and 2 * self.own_moves > self.moves

    @property
    def gave_up(self) -> bool:
        return self.is_person and not (self.saw_it_through or self.excused)


@dataclass(frozen=True)
class Skill:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The number shown. Sigma is left out: it shrinks after any game, even a lost one."""
        return round(_FIRST_RATING + _POINTS_PER_MU * (self.mu - _MODEL.mu))


def is_provisional(games: int) -> bool:
    return games <= PROVISIONAL_GAMES


def tag_of(person: int) -> int:
    """A number that tells a person from their rivals, yet is too short to give their id back.

    The daily limit counts games by tag, so that it can outlast an erasure.
    """
    return person % TAGS


def why_practice(people: Sequence[Finisher], rated_today: int) -> Practice | None:
    """Why a game is not rated, or None. `rated_today` counts its group's last 24 hours."""
    if len(people) < 2:
        return Practice.TOO_FEW_PEOPLE
    if sum(person.own_moves > 0 for person in people) < 2:
        return Practice.TOO_FEW_OWN_MOVES
    if rated_today >= RATED_GAMES_A_DAY:
        return Practice.DAILY_LIMIT
    return None


def group_of(people: Sequence[Finisher]) -> list[int]:
    """What makes games count as between the same people: the sorted tags of those who moved."""
    movers = (seat for seat in people if seat.own_moves)
    return sorted(seat.tag if seat.person is None else tag_of(seat.person) for seat in movers)


def places(seats: Sequence[Finisher]) -> list[int]:
    """Each seat's place from 1, by score, with ties sharing the better place.

    Those who gave up come after the rest, and the first to give up comes last.
    """
    merits = [(False, seat.stopped) if seat.gave_up else (True, seat.score) for seat in seats]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def rate(skills: Sequence[Skill], people: Sequence[Finisher]) -> list[Skill]:
    """Each person's skill after the game."""
    order = places(people)
    after = []
    for old, new, person, place in zip(skills, _update(skills, order), people, order, strict=True):
        # The model alone would reward sharing last place with someone stronger, or giving up
        # a little later than others.
        may_gain = place == 1 or (place < max(order) and not person.gave_up)
        # Someone who has left the server can still lose, or leaving would be a way to avoid it.
        may_gain &= not person.gone
        after.append(Skill(new.mu if may_gain else min(new.mu, old.mu), new.sigma))
    return after


def _update(skills: Sequence[Skill], order: Sequence[int]) -> list[Skill]:
    """The model's new skills for a finishing order.

    Those who tie take turns at each of the places that they share, and get the average. The
    model's own rule for ties can give joint winners less than those whom they beat.
    """
    by_skill = sorted(range(len(skills)), key=lambda index: astuple(skills[index]))
    ties = {place: [index for index in by_skill if order[index] == place] for place in order}
    outcomes = []
    for turn in range(lcm(*map(len, ties.values()))):
        ranks: list[float] = [
            place + (ties[place].index(index) + turn) % len(ties[place])
            for index, place in enumerate(order)
        ]
        teams = _MODEL.rate([[_MODEL.rating(s.mu, s.sigma)] for s in skills], ranks=ranks)
        outcomes.append([rating for (rating,) in teams])
    return [
        Skill(fmean(rating.mu for rating in own), fmean(rating.sigma for rating in own))
        for own in zip(*outcomes, strict=True)
    ]
