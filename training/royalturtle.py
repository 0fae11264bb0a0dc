"""Royal Turtle's network learns from races between experts and players of every other style."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from games.arrays import Floats, Ints, best_of
from games.network import Network, one_hot, softmax
from games.royalturtle.computer import levels, styles, value
from games.royalturtle.computer.duels import RoadArrays
from games.royalturtle.computer.numbering import PLAYS
from games.royalturtle.computer.races import Races, unplayed
from games.royalturtle.run import ANIMALS, ROAD
from games.royalturtle.state import CARDS, DEALT, MEADOWS, base_bets_each
from training.learner import Learner, Seen, batches, gumbel, untrained, with_targets

_RACES = {2: 300, 3: 600, 4: 4200}
"""How many races a round of training has, by the number of players."""
_MEADOWS = list(combinations(ROAD, MEADOWS))
_STYLES = np.array([0.58, 0.07, 0.12, 0.08, 0.03, 0.12])
"""How often a rival has each style. Experts are few, since their turns take longest."""
_HIDDEN = (176, 96, 64)
_CURIOSITY = 0.008
"""How far experts experiment: a play that gives up this much chance to win is 2.7 times rarer."""
_GLANCES = 0.3
"""How often, before a turn, one seat looks at the race. Only what experts see is learnt."""
_FOR_ORDERS = 0.7
"""The weight of getting the whole order right, against that of the seat's own chance."""
_BATCH = 2048
_RATE = 0.003


class Training:
    package = "games/royalturtle/computer"
    rounds = 300

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._roads = RoadArrays(_MEADOWS)
        self._form = np.array([levels.form(meadows) for meadows in _MEADOWS]).T
        self.learner = Learner(untrained((value.INPUTS, *_HIDDEN, value.OUTPUTS), rng))

    def round(self, pace: float) -> float:
        """Plays, and learns at that part of the full rate. Gives the typical error in a chance."""
        lots = [lot for table in _RACES.items() for lot in self._play(self.deal(*table))]
        errors = []
        for inputs, prior, wins, target in batches(lots, _BATCH, self._rng):
            layers = self.learner.network.layers(inputs)
            orders = softmax(prior + layers[-1])
            chance, miss = (orders * wins).sum(0), ((orders - target) * wins).sum(0)
            for_chance = miss / (chance * (1 - chance) + 0.02) * orders * (wins - chance)
            self.learner.step(layers, for_chance + _FOR_ORDERS * (orders - target), _RATE * pace)
            errors.append((miss**2).mean())
        return float(np.mean(errors) ** 0.5)

    def deal(self, players: int, count: int) -> Races:
        """Races whose extra bets have been chosen. A fifth are part of a match."""
        rng, races, each = self._rng, unplayed(self._roads, players, count), base_bets_each(players)
        races.road[:] = np.sort(rng.integers(len(_MEADOWS), size=count))
        races.seeds[:] = rng.integers(2**32, size=(players, count))
        # Some tables are all experts, some have one, and the rest lie between.
        others = rng.choice(len(styles.STYLES), (players, count), p=_STYLES)
        races.styles[:] = np.where(rng.random(count) < 0.6, others[0], others)
        races.styles[rng.integers(players, size=count), np.arange(count)] = styles.EXPERT
        race = rng.choice(4, count, p=[0.8, 0.04, 0.06, 0.1])  # 0 stands for a single race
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

    def _play(self, races: Races) -> Iterator[list[Floats]]:
        """Plays the races out, and gives what the experts saw, with its targets."""
        rng, network, players = self._rng, self.learner.network, len(races.hands)
        viewers: Ints = np.arange(players * len(races)).reshape(players, -1)  # by seat and race
        results = np.zeros((value.OUTPUTS, viewers.size), np.float32)
        sloppiness = rng.lognormal(-0.3, 0.6, viewers.size).astype(np.float32)
        seen: list[Seen] = []
        while len(races):
            seat = int(rng.integers(players))
            looks = (races.styles[seat] == styles.EXPERT) & (rng.random(len(races)) < _GLANCES)
            if len(these := np.flatnonzero(looks)):
                found = value.judge(network, races.take(these), seat)
                seen.append(Seen(viewers[seat, these], _example(found), found.orders, found.orders))

            plays = styles.plays(
                races, gumbel(rng, (len(PLAYS), len(races))) * sloppiness[viewers[0]]
            )
            if len(these := np.flatnonzero(races.styles[0] == styles.EXPERT)):
                plays[these], noted = _expert_plays(network, races.take(these), rng)
                seen.append(noted._replace(viewers=viewers[0, these]))
            races.play(plays)
            viewers = np.roll(viewers, -1, 0)
            if (is_over := races.is_over).any():
                [over], [left] = np.nonzero(is_over), np.nonzero(~is_over)
                results[:, viewers[:, over]] = value.final_orders(races.take(over))[:, None]
                races, viewers = races.take(left), viewers[:, left]
        return with_targets(seen, results)


def _expert_plays(network: Network, races: Races, rng: np.random.Generator) -> tuple[Ints, Seen]:
    tried = races.legal()
    found = value.judge_plays(network, races, value.prizes_of(races, 0), *tried.nonzero())
    merits = found.outcome().sum(0)
    best = best_of(merits, tried)
    made = best_of(merits + _CURIOSITY * gumbel(rng, merits.shape), tried)
    example = [array.take(made, 1) for array in _example(found)]
    return tried.nonzero()[0][made], Seen(
        made, example, *(found.orders[:, i] for i in (made, best))
    )


def _example(verdict: value.Verdict) -> list[Floats]:
    return [verdict.inputs, verdict.prior, verdict.prizes.wins]
