"""The odds of a race with crazy camels, which has too many positions for a table of them all.

The leg is always worked out exactly. So is the race, for as long as few positions are left open;
the rest of it is sampled, with a seed that comes from the position.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import factorial, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from games.arrays import Floats, Ints
from games.camelup.edition import DICE_PER_LEG
from games.camelup.odds.axes import RACERS, SPACES, WINNER, Outlook
from games.camelup.odds.crazy import batch, sampling
from games.camelup.odds.crazy.tree import Nodes, Tree
from games.camelup.state import Position
from games.camelup.track import Side

SAMPLES = 10_000
MARGIN = NormalDist().inv_cdf(0.975) * sqrt(0.5 * 0.5 / SAMPLES)
"""The half-width of the 95% interval of an even chance, which has the widest."""

# Past either of these limits, the rest of a race is sampled.
_MOST_NODES = 2000
_MOST_LATER_DICE = 2 * DICE_PER_LEG

_QUICK_SAMPLES = 2160


class Solution(NamedTuple):
    odds: Floats
    """By [racer, outcome]."""
    top_two: Floats
    """By [first, second]."""
    margin: float


@lru_cache(maxsize=256)  # most moves leave the position as it is for the next player
def solve(position: Position) -> Solution:
    """The best odds that we can give for a position with crazy camels."""
    tree = Tree(position, position.tiles)
    top_two = tree.top_two()
    race, margin = _race(tree.ends, _generator(position))
    odds = np.column_stack([top_two.sum(1), top_two.sum(0), race])
    return Solution(odds / odds.sum(0), top_two, margin)


def quick_race_odds(position: Position) -> Floats:
    """The race alone from fewer samples, to within about 0.02, by [racer, pile]."""
    rng = _generator(position)
    [camels], _ = _sampled_ends(position, [position.tiles], _QUICK_SAMPLES, rng)
    return sampling.race_odds(camels, np.full(_QUICK_SAMPLES, batch.ALL_DICE, np.uint8), rng)


def outlook(position: Position, tilings: Sequence[Mapping[int, Side]]) -> Outlook:
    """What to expect under each tiling: `solve` for the first, plus sampled differences from it."""
    odds, landings, top_two = rough_outlook(position, tilings)
    assert top_two is not None
    known = solve(position)
    return Outlook(known.odds + (odds - odds[0]), landings, known.top_two + (top_two - top_two[0]))


def rough_outlook(position: Position, tilings: Sequence[Mapping[int, Side]]) -> Outlook:
    """An outlook in a tenth of the time: the leg is sampled, and the race estimated."""
    rolls = len(position.dice) - position.edition.spare_dice
    races = min(_QUICK_SAMPLES, factorial(len(position.dice)) * sampling.SIDES**rolls)
    ends, landings = _sampled_ends(position, tilings, races, _generator(position))
    camels = ends.swapaxes(0, 1)
    first, second, _ = batch.places(camels)
    top_two = _shares(first * RACERS + second, RACERS**2).reshape(-1, RACERS, RACERS)
    race = sampling.estimate(camels, np.array(batch.ALL_DICE), slice(WINNER, None))
    return Outlook(
        odds=np.dstack([top_two.sum(2), top_two.sum(1), race.mean(-1).T]),
        landings=_shares(landings, SPACES + batch.BEHIND)[:, batch.BEHIND :] * rolls,
        top_two=top_two,
    )


def _race(nodes: Nodes, rng: np.random.Generator) -> tuple[Floats, float]:
    """The odds by [racer, pile] and their margin, from the ways in which the leg can end."""
    odds = np.zeros((RACERS, 2))
    for later_dice in range(_MOST_LATER_DICE + 1):
        running = batch.running(nodes.camels)
        if not running.all():
            over, nodes = nodes.where(~running), nodes.where(running)
            odds += sampling.results(over.camels, over.chance)
        if not len(nodes.dice):
            return odds, 0
        if len(nodes.dice) > _MOST_NODES or later_dice == _MOST_LATER_DICE:
            break
        nodes, _ = nodes.merged()[0].rolled()

    chances = nodes.chance.cumsum()
    still_open = float(chances[-1])
    drawn = chances.searchsorted(sampling.spread(SAMPLES, rng) * still_open)
    sampled = sampling.race_odds(nodes.camels.take(drawn, 1), nodes.dice.take(drawn), rng)
    return odds + sampled * still_open, MARGIN * still_open


def _sampled_ends(
    position: Position, tilings: Sequence[Mapping[int, Side]], races: int, rng: np.random.Generator
) -> tuple[Ints, Ints]:
    """Samples the leg. Gives its ends by [tiling, camel, race], and where every roll landed.

    Every tiling meets the same dice.
    """
    camels = np.tile(batch.encode(position.track)[:, None], (len(tilings), races))
    shifts, landings = batch.shifts(tilings), []
    rolls = len(position.dice) - position.edition.spare_dice
    faces, pips = sampling.next_dice(batch.bits(position.dice), rolls, races, rng)
    for face, pip in zip(faces, pips, strict=True):
        camels, landing = batch.roll(camels, face, pip, shifts)
        landings.append(landing)
    return camels.swapaxes(0, 1), np.hstack(landings)


def _shares(values: Ints, count: int) -> Floats:
    """How often each number below `count` comes up in each row."""
    return np.array([np.bincount(row, minlength=count) / len(row) for row in values])


def _generator(position: Position) -> np.random.Generator:
    return np.random.default_rng([*batch.encode(position.track).flat, batch.bits(position.dice)])
