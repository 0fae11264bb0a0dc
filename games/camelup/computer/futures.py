"""Sampled ways for a race to go, die by die, with the odds that players would see on the way.

Tiles that are laid later move no camels here. That lets the dice be thrown before anybody moves.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from games.arrays import Floats, Ints
from games.camelup.computer.position_arrays import PositionArrays, from_batch
from games.camelup.edition import Edition
from games.camelup.odds.axes import RACERS, WINNER
from games.camelup.odds.crazy import batch, sampling
from games.camelup.odds.crazy.tree import Tree
from games.camelup.odds.leg import Leg
from games.camelup.state import Position
from games.camelup.track import Side


@dataclass(frozen=True)
class Futures:
    """The positions that `count` races pass through."""

    positions: PositionArrays
    """By [dice rolled, future], flattened."""
    count: int


class _AfterDie(NamedTuple):
    """A batch of races, by [tiling, sample], and the die that led to it."""

    camels: Ints
    dice: Ints
    face: Ints
    pips: Ints
    landing: Ints


def from_start(edition: Edition, camels: Ints, rng: np.random.Generator) -> Futures:
    """One whole race from each of a batch of set-ups."""
    moments = []
    for moment in _die_by_die(
        edition, camels[:, None], batch.bits(edition.dice, edition), None, rng
    ):
        moments.append(moment)
        if not batch.running(moment.camels).any():
            break
    races, dice = _joined(moments)
    return _futures(edition, races, dice, sampling.estimate(races, dice))


def sample(
    position: Position,
    tilings: Sequence[Mapping[int, Side]],
    odds: Floats,
    size: tuple[int, int],
    rng: np.random.Generator,
) -> tuple[Futures, Ints]:
    """Futures by [tiling, sample], and where this leg's rolls end, by [roll, tiling, sample].

    `odds` are those of each tiling. `size` is the number of samples, and the fewest dice in each.
    """
    edition, (samples, least) = position.edition, size
    rolls = len(position.dice) - edition.spare_dice
    start = np.tile(batch.encode(position.track, edition.camels)[:, None], (len(tilings), samples))
    pyramid = batch.bits(position.dice, edition)
    endless = _die_by_die(edition, start, pyramid, batch.shifts(tilings), rng)
    moments = list(islice(endless, max(rolls, least) + 1))
    races, dice = _joined(moments)
    seen = sampling.estimate(races, dice)  # by [outcome, racer, dice rolled, tiling, sample]

    _, _, faces, pips, landings = map(np.array, zip(*moments[1 : rolls + 1], strict=True))
    if edition.crazy:
        legs = [Tree(position, tiles).odds_along(faces, pips)[:rolls] for tiles in tilings]
        seen[:WINNER, :, :rolls] = np.array(legs).transpose(4, 3, 1, 0, 2)
        seen[WINNER:] = _anchored(seen[WINNER:], odds.T[WINNER:])
    else:
        leg = Leg(position.track, position.dice, tilings).odds_along(faces, pips)
        seen[:, :, :rolls] = leg[:rolls].transpose(4, 3, 0, 1, 2)
    return _futures(edition, races, dice, seen), landings.astype(np.int8) - batch.BEHIND


def _die_by_die(
    edition: Edition, camels: Ints, pyramid: int, tiles: Ints | None, rng: np.random.Generator
) -> Iterator[_AfterDie]:
    """The races at the start, and after each die, for ever. The tiles lie for the first leg."""
    samples = camels.shape[-1]
    dice: Ints = np.full(samples, pyramid, np.uint8)
    yield _AfterDie(camels, dice, dice, dice, camels[0])
    while True:
        rolls = pyramid.bit_count() - edition.spare_dice
        # The dice come sorted, which would tie each leg to the one before.
        throws = rng.permutation(np.array(sampling.next_dice(pyramid, rolls, samples, rng)), -1)
        pyramid = batch.bits(edition.dice, edition)
        for left, face, pips in zip(reversed(range(rolls)), *throws, strict=True):
            camels, landing = batch.roll(camels, face, pips, tiles)
            dice = dice - batch.DIE_OF.take(face) if left else np.full_like(dice, pyramid)
            yield _AfterDie(camels, dice, face, pips, landing)
        tiles = None


def _joined(moments: Sequence[_AfterDie]) -> tuple[Ints, Ints]:
    """The camels by [camel, dice rolled, tiling, sample], and the pyramids to match."""
    races = np.stack([moment.camels for moment in moments], 1)
    dice = np.array([moment.dice for moment in moments])[:, None]
    return races, np.broadcast_to(dice, races.shape[1:])


def _futures(edition: Edition, races: Ints, dice: Ints, odds: Floats) -> Futures:
    flat = races.reshape(len(races), -1), dice.ravel(), odds.reshape(len(odds), RACERS, -1)
    return Futures(from_batch(edition, *flat), dice[0].size)


def _anchored(guesses: Floats, now: Floats) -> Floats:
    """Shifts odds by [pile, racer, dice rolled, tiling, sample] until they average those `now`.

    True odds always average out to the present ones. Guesses that ran high later on would
    always make waiting look best.
    The less certain a guess is, the further it moves, and finished races stay as they are.
    """
    anchored = guesses.copy()
    for _ in range(3):  # one step goes only so far, or it could pass 0 or 1
        doubt = anchored * (1 - anchored)
        pull = (now[:, :, None] - anchored.mean(-1)) / (doubt.mean(-1) + 1e-6)
        anchored += doubt * pull.clip(-1, 1)[..., None]
    anchored[:, :, 0] = now[..., None].clip(0, 1)
    anchored /= anchored.sum(1, keepdims=True)
    return anchored
