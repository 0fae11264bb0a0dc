"""Sampled ways for the race to go, die by die, with the odds that players would see on the way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from games.camelup.odds import layouts
from games.camelup.odds.layouts import ALL_DICE, FIELD, FINISHED, RANKS, STRIDES, Floats, Ints
from games.camelup.odds.leg import SPACES
from games.camelup.odds.race import WINNER, rough_race_odds
from games.camelup.payouts import TILE_PAYS
from games.camelup.state import Public, Tile
from games.camelup.worth import leg_of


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
    leg = leg_of(public, tilings)
    pays = np.zeros((len(tilings), SPACES, public.players))
    for tiling, tiles in enumerate(tilings):
        for tile in tiles:
            pays[tiling, tile.space, tile.seat] = TILE_PAYS

    # Evenly spread numbers, read digit by digit, give each early die its fair share of samples.
    spread = np.tile((np.arange(samples) + rng.random(samples)) / samples, len(tilings))
    node: Ints = np.arange(len(tilings)).repeat(samples)
    order = np.full_like(node, leg.order)
    odds = [leg.odds_at(0, node, order)]
    length = np.zeros_like(node)
    layout = np.full_like(node, leg.layout)
    tile_coins = np.zeros((len(node), public.players))
    for rolled, roll in enumerate(leg.rolls, 1):
        spread, digit = np.modf(spread * len(roll.child))
        branch = digit.astype(int) % len(roll.child), node
        length += layout != FINISHED
        node, layout = roll.child[branch], roll.layout[branch]
        order = layouts.shuffled(order, roll.shuffle[branch])
        odds.append(leg.odds_at(rolled, node, order))
        tile_coins += pays.reshape(-1, public.players)[roll.landing[branch]]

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
        camels = rng.random((FIELD, samples)).argsort(0)[:, sample_of]
        strides = rng.choice(STRIDES[None], (FIELD, samples))[:, sample_of]
        for camel, stride in zip(camels, strides, strict=True):
            yield layout, order, dice
            if layout.min() == FINISHED:
                return
            layout, shuffle = table.play(layout * FIELD + RANKS[order, camel], stride)
            order, dice = layouts.shuffled(order, shuffle), dice - (1 << camel)
