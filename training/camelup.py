"""Camel Up's value network learns from games between experts and players of the other styles.

It learns each position from the positions that follow it. What a die does to the expected coins is
luck, and averages 0, so it is taken out of what is learnt. That removes most of the noise.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.camelup.computer import value
from games.camelup.computer.boards import Boards, empty
from games.camelup.computer.forecast import LISTS
from games.camelup.computer.value import Inputs, Style, Verdict
from games.camelup.edition import EDITIONS, Edition
from games.camelup.odds.arrays import RACERS, Bools, Floats, Ints
from games.camelup.odds.crazy import batch
from games.camelup.state import STARTING_COINS
from games.camelup.track import PIPS
from games.network import Network
from training import shortlist
from training.learner import Learner, untrained

_GAMES = {
    (1, 2): 160,
    (1, 3): 160,
    (1, 4): 1536,
    (1, 5): 96,
    (1, 7): 64,
    (2, 2): 96,
    (2, 4): 384,
    (2, 6): 128,
    (2, 8): 96,
}
"""Played side by side, by edition and number of players."""
_STEPS = 16
"""Moves or dice in each game in one round of training."""
_TRACE = 0.7
"""The λ of TD(λ): how far a position learns from later ones than the very next."""
_LUCK = 0.75
"""The part of a die's estimated effect on the chances that is taken out."""
_COIN_WEIGHT = 0.03
_BATCH = 512
_RATE = 0.0015


class _Step(NamedTuple):
    """A position, and what the step from it brought."""

    inputs: Inputs
    verdict: Verdict
    is_over: Bools
    gains: Floats
    luck: Floats


class Tables:
    """Games that never run out: one that is over starts again."""

    def __init__(
        self, edition: Edition, players: int, count: int, rng: np.random.Generator
    ) -> None:
        self._rng = rng
        self.boards = empty(edition, players, count)
        self.likings = np.zeros((players, shortlist.KINDS.max() + 1, count), np.float32)
        self.slack = np.zeros((players, count), np.float32)
        self.set_up(np.arange(count))

    def set_up(self, games: Ints) -> None:
        rng, edition, players = self._rng, self.boards.edition, self.boards.players
        new, shape = empty(edition, players, len(games)), (players, len(games))
        new.coins[:] = STARTING_COINS
        new.rotates[:] = (rng.random(len(games)) < 0.85) == (edition.next_leg == "rotate")
        spaces = np.array([rng.choice(edition.starts(c), len(games)) for c in edition.camels])
        heights = np.tril(np.ones((len(spaces),) * 2), -1)[..., None] * (spaces[:, None] == spaces)
        new.camels[:] = (spaces + batch.BEHIND) * batch.SPACE + heights.sum(1)
        new.sort()
        new.refresh(np.arange(len(games)))
        # Some tables are all experts, some have one, and the rest lie between.
        experts = rng.choice([0, 0.4, 1], len(games), p=[0.35, 0.35, 0.3])
        others = np.where(rng.random(shape) < 0.08, Style.CARELESS, Style.GREEDY)
        new.styles[:] = np.where(rng.random(shape) < experts, Style.EXPERT, others)
        new.styles[rng.integers(players, size=len(games)), np.arange(len(games))] = Style.EXPERT
        self.boards.put(games, new)
        quirks = (new.styles != Style.EXPERT) * rng.uniform(0, 0.4, shape)
        self.likings[..., games] = rng.normal(size=self.likings[..., games].shape) * quirks[:, None]
        self.likings[:, 0, games] += 2 * (new.styles == Style.CARELESS)
        self.slack[:, games] = np.where(new.styles == Style.CARELESS, 1.5, 0.03)

    def step(self, network: Network) -> tuple[Floats, Bools]:
        """A move, a die or a new start in each game. Gives the debts forgiven, and who rolled."""
        boards, rng = self.boards, self._rng
        over, rolling = boards.is_over, boards.rolling.copy()
        tile_moves, forgiven = boards.tile_moves.sum(0), np.zeros(boards.coins.shape, np.float32)
        if len(games := np.flatnonzero(~over & ~rolling)):
            due, seat = boards.take(games), boards.seat[games]
            slack = np.where(rng.random(len(games)) < 0.01, 2, self.slack[seat, games])
            likings = self.likings[seat, :, games].T[shortlist.KINDS]
            likings += slack * rng.gumbel(size=likings.shape)
            whims = shortlist.Whims(likings, (slack + 0.05).astype(np.float32))
            boards.put(games, shortlist.play(due, network, whims, rng))
        if len(games := np.flatnonzero(rolling)):
            rolled = boards.take(games)
            forgiven[:, games] = rolled.roll(*_dice(rolled, rng))
            boards.put(games, rolled)
        # A tile was chosen for doing well on one list of dice, so it is judged on another.
        [games] = np.nonzero(rolling | (boards.tile_moves.sum(0) > tile_moves))
        boards.lists[games] = rng.integers(LISTS, size=len(games))
        boards.refresh(games)
        if over.any():
            self.set_up(np.flatnonzero(over))
        return forgiven, rolling


class Training:
    package = "games/camelup/computer"
    rounds = 240

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._tables = [Tables(EDITIONS[e], p, count, rng) for (e, p), count in _GAMES.items()]
        shown = value.inputs(self._tables[0].boards)
        sizes = (len(shown.by_seat), 96, 64, 48, value.OUTPUTS)
        self.learners = {"value": Learner(untrained(sizes, rng, shared=len(shown.shared)))}
        for tables in self._tables:  # or all the games would be at the same stage for a long time
            for _ in range(_STEPS * 6):
                tables.step(self.learners["value"].network)
                tables.set_up(np.flatnonzero(rng.random(len(tables.boards)) < 0.012))

    def round(self, pace: float) -> str:
        """Plays, learns at that part of the full rate, and says how it went."""
        learner, errors = self.learners["value"], []
        batches = [each for tables in self._tables for each in self._batches(tables)]
        for index in self._rng.permutation(len(batches)):
            by_seat, shared, expected, chances, to_come = batches[index]
            layers = learner.network.layers(by_seat, shared)
            found = value.verdict(layers[-1], expected)
            miss, coins = found.chances - chances, found.to_come - to_come
            steepness = (miss * found.lead * found.steepness).mean(0) + 0 * miss
            slope = np.array([_COIN_WEIGHT * coins, steepness, miss])
            learner.step(layers, slope, _RATE * pace, shared)
            errors.append([(miss**2).mean(), (coins**2).mean()])
        return "errors: chance {:.4f}, coins {:.3f}".format(*np.mean(errors, 0) ** 0.5)

    def _batches(self, tables: Tables) -> Iterator[list[Floats]]:
        network, boards = self.learners["value"].network, tables.boards
        steps, shown = [], value.inputs(boards)
        for _ in range(_STEPS):
            verdict, is_over = _verdict(network, shown, boards), boards.is_over
            forgiven, rolled = tables.step(network)
            before, shown = shown, value.inputs(boards)
            change = shown.expected - before.expected
            gains = np.where(rolled, forgiven - forgiven.mean(0), change)
            steps.append(_Step(before, verdict, is_over, gains, change - gains))

        examples = []
        chances, to_come, *_ = _verdict(network, shown, boards)
        for shown, verdict, is_over, gains, luck in reversed(steps):
            now = verdict.chances
            chances = chances - _LUCK * verdict.steepness * now * (luck - (now * luck).sum(0))
            to_come = to_come + gains
            examples.append([each.compress(~is_over, -1) for each in (*shown, chances, to_come)])
            trace = np.float32(_TRACE) * ~is_over
            chances = now + trace * (chances - now)
            to_come = verdict.to_come + trace * (to_come - verdict.to_come)
        columns = [np.concatenate(parts, -1) for parts in zip(*examples, strict=True)]
        order = self._rng.permutation(columns[0].shape[-1])
        for each in np.array_split(order, max(len(order) // _BATCH, 1)):
            yield [column.take(np.sort(each), -1) for column in columns]


def _verdict(network: Network, shown: Inputs, boards: Boards) -> Verdict:
    found = value.verdict(network(shown.by_seat, shown.shared), shown.expected)
    return value.exact_if_over(found, boards)


def _dice(boards: Boards, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """A random face and pips for each game."""
    in_pyramid = boards.dice >> np.arange(RACERS + 1)[:, None] & 1
    die = (in_pyramid * (1 + rng.random(in_pyramid.shape))).argmax(0)
    face = die + (die == RACERS) * rng.integers(2, size=len(die))
    return face.astype(np.uint8), rng.choice(np.array(PIPS, np.uint8), len(die))
