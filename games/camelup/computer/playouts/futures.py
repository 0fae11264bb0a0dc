"""Sampled ways for the race to go, die by die, with the odds that players would see on the way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeAlias

import numpy as np

from games.camelup.odds import layouts, outlook
from games.camelup.odds.arrays import RACERS, SPACES, WINNER, Floats, Ints
from games.camelup.odds.crazy import batch, estimate, sampling
from games.camelup.odds.crazy.tree import Tree
from games.camelup.odds.layouts import ALL_DICE, FINISHED, RANKS, STRIDES
from games.camelup.odds.leg import Leg
from games.camelup.odds.race import rough_race_odds
from games.camelup.payouts import TILE_PAYS
from games.camelup.position import Position, position_of
from games.camelup.state import Public, Tile
from games.camelup.track import Side
from games.camelup.worth import sides

_Tilings: TypeAlias = Sequence[Mapping[int, Side]]


@dataclass(frozen=True)
class Futures:
    """Each tiling meets the same samples of dice. A future is a tiling and a sample, flattened."""

    this_leg: Floats
    """The odds by [dice rolled from now, future, camel, outcome], up to the leg's result."""
    later: Floats
    """The race's odds by [dice rolled after this leg, future, camel, pile], up to its result."""
    length: Ints
    """The dice until the race is over, by future."""
    tile_coins: Floats
    """By [future, seat]."""

    @property
    def result(self) -> Floats:
        """How this leg and the race end, by [future, camel, outcome]."""
        return np.concatenate([self.this_leg[-1, ..., :WINNER], self.later[-1]], -1)


def sample(
    public: Public, tilings: Sequence[Sequence[Tile]], samples: int, rng: np.random.Generator
) -> Futures:
    """The first tiling is how the tiles lie now."""
    pays = np.zeros((len(tilings), SPACES, public.players))
    for tiling, tiles in enumerate(tilings):
        for tile in tiles:
            pays[tiling, tile.space, tile.seat] = TILE_PAYS
    method = _with_crazy_camels if public.edition.crazy else _from_tables
    return method(position_of(public), sides(tilings), pays, samples, rng)


def _from_tables(
    position: Position, tilings: _Tilings, pays: Floats, samples: int, rng: np.random.Generator
) -> Futures:
    leg, players = Leg(position.track, position.dice, tilings), pays.shape[-1]
    # Evenly spread numbers, read digit by digit, give each early die its fair share of samples.
    spread = np.tile(sampling.spread(samples, rng), len(tilings))
    node: Ints = np.arange(len(tilings)).repeat(samples)
    order = np.full_like(node, leg.order)
    odds = [leg.odds_at(0, node, order)]
    length = np.zeros_like(node)
    layout = np.full_like(node, leg.layout)
    tile_coins = np.zeros((len(node), players))
    for rolled, roll in enumerate(leg.rolls, 1):
        spread, digit = np.modf(spread * len(roll.child))
        branch = digit.astype(int) % len(roll.child), node
        length += layout != FINISHED
        node, layout = roll.child[branch], roll.layout[branch]
        order = layouts.shuffled(order, roll.shuffle[branch])
        odds.append(leg.odds_at(rolled, node, order))
        tile_coins += pays.reshape(-1, players)[roll.landing[branch]]

    later = np.array(list(_run_on(layout, order, samples, rng))).swapaxes(0, 1)
    length += (later[0] != FINISHED).sum(0)
    return Futures(np.array(odds, np.float32), rough_race_odds(*later), length, tile_coins)


def _run_on(
    layout: Ints, order: Ints, samples: int, rng: np.random.Generator
) -> Iterator[tuple[Ints, Ints, Ints]]:
    """Layouts, orders and dice from the start of a leg until every race is over."""
    table = layouts.moves()
    sample_of = np.arange(len(layout)) % samples
    while True:
        dice = np.full_like(layout, ALL_DICE)
        camels = rng.random((RACERS, samples)).argsort(0)[:, sample_of]
        strides = rng.choice(STRIDES[None], (RACERS, samples))[:, sample_of]
        for camel, stride in zip(camels, strides, strict=True):
            yield layout, order, dice
            if layout.min() == FINISHED:
                return
            layout, shuffle = table.play(layout * RACERS + RANKS[order, camel], stride)
            order, dice = layouts.shuffled(order, shuffle), dice - (1 << camel)


def _with_crazy_camels(
    position: Position, tilings: _Tilings, pays: Floats, samples: int, rng: np.random.Generator
) -> Futures:
    dice, shifts = batch.bits(position.dice), batch.shifts(tilings)
    faces, pips = sampling.next_dice(
        dice, dice.bit_count() - position.edition.spare_dice, samples, rng
    )
    camels = [np.tile(batch.encode(position.track)[:, None], (len(tilings), samples))]
    pays = np.pad(pays, ((0, 0), (batch.BEHIND, 0), (0, 0)))
    tile_coins = np.zeros((len(tilings), samples, pays.shape[-1]))
    for face, pip in zip(faces, pips, strict=True):
        after, landing = batch.roll(camels[-1], face, pip, shifts)
        camels.append(after)
        tile_coins += np.take_along_axis(pays, landing[..., None], 1)
    pyramid: Ints = np.full(samples, dice, np.uint8)
    left = list(accumulate(faces, batch.dice_after, initial=pyramid))
    while batch.running(camels[-1]).any():
        after, pyramid = sampling.roll(camels[-1], left[-1], rng)
        camels.append(after)
        left.append(pyramid)

    races = np.stack(camels, 1)  # by [camel, dice rolled, tiling, sample]
    now = outlook(position, tilings).odds[..., WINNER:]
    race = _anchored(estimate.race_odds(races, np.array(left)[:, None]), now.T.astype(np.float32))
    race = race.transpose(2, 3, 4, 1, 0).reshape(len(camels), -1, RACERS, len(race))
    leg = np.hstack([Tree(position, tiles).odds_along(faces, pips) for tiles in tilings])
    return Futures(
        this_leg=np.concatenate([leg, race[: len(leg)]], -1),
        later=race[len(faces) :],
        length=batch.running(races).sum(0).ravel(),
        tile_coins=tile_coins.reshape(-1, pays.shape[-1]),
    )


def _anchored(guesses: Floats, now: Floats) -> Floats:
    """Shifts odds by [pile, racer, dice rolled, tiling, sample] until they average those `now`.

    True odds always average out to the present ones. Guesses that ran high later on would
    always make waiting look best.
    The less certain a guess is, the further it moves, and finished races stay as they are.
    """
    doubt = guesses * (1 - guesses)
    pull = np.clip((now[:, :, None] - guesses.mean(-1)) / (doubt.mean(-1) + 1e-6), -1, 1)
    anchored: Floats = guesses + doubt * pull[..., None]
    anchored[:, :, 0] = now[..., None]
    return anchored
