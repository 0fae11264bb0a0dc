"""Royal Turtle's networks learn from races between experts and players of every other style.

The value network learns each position's finishing order from the positions that follow it. The
policy network learns what the value network makes of each play, without seeing the hidden cards.
"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from games.network import Floats, one_hot, softmax
from games.royalturtle.computer import networks, normal, styles
from games.royalturtle.computer.duels import Roads
from games.royalturtle.computer.networks import Networks
from games.royalturtle.computer.numbering import Ints
from games.royalturtle.computer.races import Races, unplayed
from games.royalturtle.run import ANIMALS, ROAD
from games.royalturtle.state import CARDS, DEALT, MEADOWS, base_bets_each
from training.learner import Learner, untrained

_RACES = {2: 250, 3: 350, 4: 1400}
"""In one round of training, by the number of players."""
_MEADOWS = list(combinations(ROAD, MEADOWS))
_TRACE = 0.7
"""The λ of TD(λ): how far a position learns from later ones than the very next."""
_SLIPS = 0.01
"""How often a play is made at random."""
_BATCH = 1024
_RATE = 0.002


class Training:
    package = "games/royalturtle/computer"
    rounds = 280

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._roads = Roads(_MEADOWS)
        self._form = np.array([normal.form(meadows) for meadows in _MEADOWS]).T
        races = self.deal(2, 1)
        value = (len(networks.value_inputs(races)[0]), 160, 80, 48, networks.VALUE_OUTPUTS)
        policy = (len(networks.policy_inputs(races)), 128, 64, 64, networks.POLICY_OUTPUTS)
        self.learners = {
            "value": Learner(untrained(value, rng)),
            "policy": Learner(untrained(policy, rng)),
        }

    def round(self, pace: float) -> str:
        """Plays, learns at that part of the full rate, and says how it went."""
        values: list[tuple[Floats, ...]] = []
        plays: list[tuple[Floats, ...]] = []
        for players, count in _RACES.items():
            self._play(self.deal(players, count), values, plays)
        value, policy = self.learners.values()
        errors: tuple[list[float], list[float]] = [], []
        for inputs, prior, target in self._batches(values):
            layers = value.network.layers(inputs)
            slope = softmax(prior + layers[-1]) - target
            value.step(layers, slope, _RATE * pace)
            errors[0].append(float((slope**2).sum(0).mean()))
        for inputs, swings, legal, target in self._batches(plays):
            layers = policy.network.layers(inputs)
            miss = (networks.policy_gains(layers[-1], swings) - target) * legal
            miss = (miss - miss.sum(0) / legal.sum(0)) * legal  # only the differences matter
            slope = np.vstack([networks.PLAY_UNIT * miss, np.einsum("pr,dpr->dr", miss, swings)])
            policy.step(layers, 100 * slope, _RATE * pace)
            errors[1].append(float((miss**2).sum() / legal.sum()))
        return "errors: value {:.4f}, policy {:.4f}".format(*(np.mean(e) ** 0.5 for e in errors))

    def deal(self, players: int, count: int) -> Races:
        """Races whose extra bets have been chosen. A quarter are part of a match."""
        rng, races, each = self._rng, unplayed(self._roads, players, count), base_bets_each(players)
        races.road[:] = rng.integers(len(_MEADOWS), size=count)
        races.seeds[:] = rng.integers(2**32, size=(players, count))
        # Some tables are all experts, some have one, and the rest lie between.
        others = rng.choice(len(styles.STYLES), (players, count), p=styles.SHARES)
        others = np.where(rng.random(count) < 0.4, others[0], others)
        races.styles[:] = np.where(rng.random((players, count)) < 0.15, styles.EXPERT, others)
        races.styles[rng.integers(players, size=count), np.arange(count)] = styles.EXPERT
        race = rng.choice(4, count, p=[0.75, 0.05, 0.08, 0.12])  # 0 stands for a single race
        races.to_come[:] = (3 - race) % 3
        races.scores[:] = np.rint(rng.normal(0, 3, (players, count)) * (race - 1).clip(0) ** 0.5)

        bases = rng.random((len(ANIMALS), count)).argsort(0)[: players * each]
        races.bets[:] = (
            one_hot(bases.reshape(players, each, -1), len(ANIMALS)).sum(2).swapaxes(0, 1)
        )
        races.deck[:] = np.array([CARDS[animal] for animal in ANIMALS])[:, None] - races.bets.sum(0)
        for _ in range(players):
            races.draw(np.full(count, DEALT))
            appeal = styles.bet_appeal(races.styles[0], races.bets[0], self._form[:, races.road])
            appeal += rng.gumbel(size=appeal.shape)
            extra = one_hot(np.where(races.hands[0], appeal, -np.inf).argmax(0), len(ANIMALS))
            races.hands[0] -= extra
            races.bets[0] += extra
            races.pass_to(1)
        return races

    def _play(
        self, races: Races, values: list[tuple[Floats, ...]], plays: list[tuple[Floats, ...]]
    ) -> None:
        """Plays the races out, and adds each network's examples to its list."""
        rng, players = self._rng, len(races.hands)
        nets = Networks(*(learner.network for learner in self.learners.values()))
        sloppiness = rng.lognormal(0, 0.5, (players, len(races))).astype(np.float32)
        going: Ints = np.arange(len(races))
        turns = []
        while len(going):
            inputs, prior = networks.value_inputs(races)
            [left] = np.nonzero(~races.is_over)
            turns.append((going, left, inputs, prior, softmax(prior + nets.value(inputs))))
            races, going = races.take(left), going[left]
            if not len(going):
                break
            if len(experts := np.flatnonzero(races.styles[0] == styles.EXPERT)):
                plays.append(_every_play(races.take(experts), nets))
            appeal = nets.appeal(races) * (rng.random(len(going)) > _SLIPS)
            appeal += rng.gumbel(size=appeal.shape) * sloppiness[len(turns) % players, going]
            races.play(np.where(races.legal(), appeal, -np.inf).argmax(0))

        later = np.zeros((networks.VALUE_OUTPUTS, 0), np.float32)
        for _, left, inputs, prior, orders in reversed(turns):
            values.append((inputs.take(left, 1), prior.take(left, 1), later))
            orders[:, left] += _TRACE * (later - orders[:, left])
            later = orders

    def _batches(self, examples: list[tuple[Floats, ...]]) -> Iterator[list[Floats]]:
        # Rows are quicker to pick out than columns.
        rows = [
            np.concatenate([np.moveaxis(part, -1, 0) for part in parts]).copy()
            for parts in zip(*examples, strict=True)
        ]
        order = self._rng.permutation(len(rows[0]))
        for batch in np.array_split(order, max(len(order) // _BATCH, 1)):
            yield [np.moveaxis(row.take(batch, 0), 0, -1) for row in rows]


def _every_play(races: Races, nets: Networks) -> tuple[Floats, ...]:
    """The policy's example: its inputs, and what the value network makes of each legal play."""
    legal = races.legal()
    play, race = np.nonzero(legal)
    after = races.take(race)
    after.play(play)
    worths = np.zeros(legal.shape, np.float32)
    worths[play, race] = sum(networks.outcome(after, nets.orders(after), -1))
    return networks.policy_inputs(races), races.swings(), legal.astype(np.float32), worths
