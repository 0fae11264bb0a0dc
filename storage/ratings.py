"""Who counts in a finished game, in what order, and what that does to their ratings. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 5
RATED_GAMES_A_DAY = 3
DAY = 24 * 60 * 60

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
    person: int | None
    """None for a computer, and for someone who has been erased."""
    name: str
    score: int
    own_moves: int
    moves: int
    quit: bool
    """Left or was kicked, and did not come back."""
    erased: bool = False

    @property
    def saw_it_through(self) -> bool:
        return not self.quit and 2 * self.own_moves > self.moves

    @property
    def took_part(self) -> bool:
        """The moves after someone quits are not theirs to make, so they are not held to them.

        Otherwise the loser of a game for two could turn it into practice by leaving early.
        """
        return self.saw_it_through or (self.quit and self.own_moves > 0)


@dataclass(frozen=True)
class Skill:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The number shown. It leaves sigma out, whose shrinking could reward a loss."""
        return round(_FIRST_RATING + _POINTS_PER_MU * (self.mu - _MODEL.mu))


def is_provisional(games: int) -> bool:
    return games <= PROVISIONAL_GAMES


def why_practice(people: Sequence[Finisher], rated_today: int) -> Practice | None:
    """`rated_today` counts the rated games of these same people in the last 24 hours."""
    if len(people) < 2:
        return Practice.TOO_FEW_PEOPLE
    if sum(p.took_part for p in people) < 2 or not any(p.saw_it_through for p in people):
        return Practice.TOO_FEW_OWN_MOVES
    if rated_today >= RATED_GAMES_A_DAY:
        return Practice.DAILY_LIMIT
    return None


def places(people: Sequence[Finisher]) -> list[int]:
    """From 1, by score, with ties sharing the better place. Whoever gave up shares the last."""
    scores = [p.score for p in people if p.saw_it_through]
    return [1 + sum(score > p.score or not p.saw_it_through for score in scores) for p in people]


def won_practice(person: Finisher, seats: Sequence[Finisher]) -> bool:
    """In practice the computers count too, or someone playing alone would always win."""
    others = (seat for seat in seats if seat.person is None or seat.saw_it_through)
    return person.saw_it_through and all(person.score >= seat.score for seat in others)


def rate(skills: Sequence[Skill], order: Sequence[int]) -> list[Skill]:
    """Everyone's skill after a game in which they took these places."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=list(order))
    last = max(order)
    # The model would reward sharing last place with someone stronger, even for quitting.
    return [
        Skill(min(new.mu, old.mu) if place == last > 1 else new.mu, new.sigma)
        for old, (new,), place in zip(skills, rated, order, strict=True)
    ]
