"""Odds that are not worked out exactly: from random dice in many races at once, or estimated."""

from collections.abc import Iterator
from itertools import product
from math import lcm

import numpy as np

from games.arrays import Floats, Ints
from games.camelup.edition import SECOND_EDITION
from games.camelup.odds import layouts, race
from games.camelup.odds.axes import RACERS, totals
from games.camelup.odds.crazy import batch
from games.camelup.odds.crazy.batch import ALL_DICE, BEHIND, DIE_OF, SPACE
from games.camelup.track import LAST_SPACE, PIPS

SIDES = 6
_LOTS = SIDES * lcm(*range(1, len(SECOND_EDITION.dice) + 1))
"""A roll draws one of this many lots, which divide evenly among the sides of any number of dice."""
_ROLLS_PER_SWEEP = 4
"""How often finished races are taken out of a batch, which costs about as much as a roll."""
_PLAIN = np.arange(256, dtype=np.float32)
_FLATTENED = _PLAIN**0.85
"""Stored odds, evened out for crazy camels. With this power a typical error is least, at 0.04."""


def _draws(dice: int) -> Ints:
    """What each lot draws from that pyramid: four times the face, plus the pips."""
    draws = []
    for die in sorted({die for die in DIE_OF.tolist() if die & dice}):
        sides = [face * 4 + pips for face, pips in product(np.flatnonzero(die == DIE_OF), PIPS)]
        draws += sorted(sides * (SIDES // len(sides)))
    return np.repeat(draws, _LOTS // len(draws)).astype(np.uint8)


_DRAWS = np.concatenate([_draws(dice or ALL_DICE) for dice in range(ALL_DICE + 1)])


def spread(count: int, rng: np.random.Generator) -> Floats:
    """A random number from each of `count` equal parts of 0 to 1, which evens out the luck."""
    return (np.arange(count) + rng.random(count)) / count


def next_dice(dice: int, rolls: int, races: int, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """The faces and the pips of so many rolls from that pyramid, each by [roll, race].

    Evenly spread numbers are read digit by digit, so each early die gets its fair share.
    """
    numbers = spread(races, rng)
    pyramid: Ints = np.full(races, dice, np.uint8)
    faces, pips = np.zeros((2, rolls, races), np.uint8)
    for rolled in range(rolls):
        left = dice.bit_count() - rolled
        numbers, side = np.modf(numbers * left * SIDES)
        lots = side.astype(int) * (_LOTS // SIDES // left) % _LOTS
        faces[rolled], pips[rolled] = _draw(pyramid, lots)
        pyramid = pyramid - DIE_OF.take(faces[rolled])
    return faces, pips


def roll(camels: Ints, dice: Ints, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """The batch and the pyramids after one random die, with no tiles down."""
    face, pips = _draw(dice, rng.integers(_LOTS, size=len(dice), dtype=np.uint16))
    return batch.roll(camels, face, pips)[0], batch.dice_after(dice, face)


def race_odds(camels: Ints, dice: Ints, rng: np.random.Generator) -> Floats:
    """Runs each race to its end, and gives the shares won and lost, by [racer, pile]."""
    ends = np.hstack(list(_finishes(camels, dice, rng)))
    return results(ends, np.full(len(dice), 1 / len(dice)))


def results(camels: Ints, chance: Floats) -> Floats:
    """Adds up the chances of finished races, by [racer, pile]."""
    winner, _, loser = batch.places(camels)
    return np.array([totals(racer, chance, RACERS) for racer in (winner, loser)]).T


def _finishes(camels: Ints, dice: Ints, rng: np.random.Generator) -> Iterator[Ints]:
    while len(dice):
        for _ in range(_ROLLS_PER_SWEEP):
            camels, dice = roll(camels, dice, rng)
        running = batch.running(camels)
        if not running.all():
            yield camels.compress(~running, 1)
            camels, dice = camels.compress(running, 1), dice.compress(running)


def _draw(dice: Ints, lots: Ints) -> tuple[Ints, Ints]:
    drawn = _DRAWS.take(dice.astype(np.uint16) * _LOTS + lots)
    return drawn // 4, drawn & 3


def estimate(camels: Ints, dice: Ints, outcomes: slice = slice(None)) -> Floats:
    """A batch's odds by [outcome, racer, ...], for computers that weigh thousands of positions.

    It looks the racers up in the table of races without tiles or crazy camels, which is far quicker
    than sampling. Crazy camels add surprises, so with them it flattens the chances found.
    """
    racers = camels[:RACERS]
    spaces = np.clip(racers // SPACE, 1 + BEHIND, LAST_SPACE + BEHIND) - BEHIND
    ranks = (racers[:, None] > racers).sum(1, dtype=np.uint8)
    layout, order = layouts.numbers(spaces, ranks)
    layout = np.where(batch.running(camels), layout, layouts.FINISHED).astype(np.intp)
    stored = race.odds_in_bytes(layout, order.astype(np.intp), dice & layouts.ALL_DICE)
    scale = _FLATTENED if len(camels) > RACERS else _PLAIN
    found: Floats = scale.take(np.moveaxis(stored[..., outcomes], (-1, -2), (0, 1)))
    found /= found.sum(1, keepdims=True)
    return found
