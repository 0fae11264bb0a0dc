"""Camel Up's network learns from games between experts and greedy players of all tastes.

What a die does to the odds averages 0. Its effect on a seat's chance is taken out of what is
learnt, which removes most of the noise.
"""

from collections.abc import Iterator

import numpy as np

from games.arrays import Floats, Ints, best_of
from games.camelup.computer import futures, search, value
from games.camelup.computer.boards import ILLEGAL, ROLL, Boards
from games.camelup.computer.position_arrays import by_place
from games.camelup.edition import DICE_PER_LEG, EDITIONS, Edition
from games.camelup.odds.axes import RACERS, WINNER
from games.camelup.odds.crazy import batch
from games.camelup.state import STARTING_COINS
from games.network import Network, softmax
from training.learner import Learner, Seen, batches, gumbel, untrained, with_targets

_GAMES = {(1, 4): 4000, (2, 4): 900}
"""How many games a round of training has, by edition and number of players."""
_OTHER_GAMES = 1100
"""How many more games each round has at one of `_OTHER_TABLES`."""
_OTHER_TABLES = [(1, 2), (1, 3), (1, 5), (1, 6), (1, 8), (2, 2), (2, 3), (2, 5), (2, 6), (2, 8)]
_HIDDEN = (160, 96, 48)
_CURIOSITY = 0.005
"""How far experts experiment: a move that gives up this much chance to win is 2.7 times rarer."""
_LONG_SHOTS = 0.03
"""How often an expert weighs a move that does not seem worth trying."""
_GLANCES = 0.06
"""How often a seat also looks at the game when it has not just moved."""
_BATCH = 2048
_RATE = 0.003


class Training:
    package = "games/camelup/computer"
    rounds = 150

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self.learner = Learner(untrained((value.INPUTS, *_HIDDEN, value.OUTPUTS), rng))

    def round(self, pace: float) -> float:
        """Plays, and learns at that part of the full rate. Gives the typical error in a chance."""
        rng, network, errors = self._rng, self.learner.network, []
        tables = _GAMES | {_OTHER_TABLES[rng.integers(len(_OTHER_TABLES))]: _OTHER_GAMES}
        lots = [
            lot
            for (edition, players), count in tables.items()
            for lot in SelfPlay(EDITIONS[edition], players, count, rng).play(network)
        ]
        for inputs, endings, leads, target in batches(lots, _BATCH, rng):
            layers = network.layers(inputs)
            wins = value.wins_by_ending(layers[-1], leads)
            chance = (endings * wins).sum((0, 1))
            miss = chance - target
            by_ending = endings * wins * (1 - wins) * (miss / (chance * (1 - chance) + 0.05))
            by_lead = (by_ending * leads).sum((0, 1)) * value.steepness(layers[-1])
            slope = np.vstack([by_ending.sum(1), by_ending.sum(0), by_ending.sum((0, 1)), by_lead])
            self.learner.step(layers, slope, _RATE * pace)
            errors.append((miss**2).mean())
        return float(np.mean(errors) ** 0.5)


class SelfPlay:
    """Games of one kind, played side by side. Arrays of the players go by their `ids`."""

    def __init__(
        self, edition: Edition, players: int, count: int, rng: np.random.Generator
    ) -> None:
        self._rng, each, shape = rng, np.arange(count), (players, count)
        self.futures = futures.from_start(edition, _set_ups(edition, count, rng), rng)
        self.boards = boards = Boards.at(self.futures.positions.take(each), players)
        boards.coins[:], boards.opened[0] = STARTING_COINS, True
        boards.rotates[:] = (rng.random(count) < 0.85) == (edition.next_leg == "rotate")
        # Most tables have one expert. Some have several, and a few have none.
        experts = rng.choice([0, 0.5, 1], count, p=[0.88, 0.05, 0.07])
        watched = rng.random(shape) < experts
        watched[rng.integers(players, size=count), each] = True
        boards.is_expert[:] = watched & (rng.random(count) > 0.12)
        self.is_watched = watched.ravel()
        """The seats whose positions are learnt from."""
        self.tastes = search.draw_tastes(len(boards.worths()), players, count, rng)
        is_careless = rng.random(watched.size) < 0.05
        self.tastes[ROLL] += 2 * is_careless
        self.slack = np.where(is_careless, 1.2, 0.03).astype(np.float32)
        self.luck, self.results = np.zeros((2, watched.size), np.float32)
        self._seen: list[Seen] = []

    def play(self, network: Network) -> Iterator[list[Floats]]:
        """Plays the games out, and gives what was seen, with its targets."""
        while len(boards := self.boards):
            self._move(network)
            self._roll(network)
            if boards.is_over.any():
                over = boards.take(np.flatnonzero(boards.is_over))
                self.results[over.ids] = over.shares()
                self.boards = boards.take(np.flatnonzero(~boards.is_over))
        return with_targets(self._seen, self.results - self.luck)

    def _move(self, network: Network) -> None:
        boards, rng = self.boards, self._rng
        ids, worths = boards.ids[0], boards.worths()
        appeal = worths + self.tastes.take(ids, 1) + self.slack[ids] * gumbel(rng, worths.shape)
        moves = appeal.argmax(0)
        if len(games := np.flatnonzero(self.is_watched[ids])):
            worths, watched = worths.take(games, 1), boards.take(games)
            tried = search.worth_trying(worths)
            tried |= (worths > ILLEGAL / 2) & (rng.random(tried.shape) < _LONG_SHOTS)
            is_greedy_move = np.arange(len(tried))[:, None] == moves[games]
            tried = np.where(watched.is_expert[0], tried, is_greedy_move)
            found = value.judge_moves(network, watched, *tried.nonzero())
            merits = found.chance + found.bonus
            made = best_of(merits + _CURIOSITY * gumbel(rng, merits.shape), tried)
            self._note(ids[games], found, made, best_of(merits, tried))
            moves[games] = tried.nonzero()[0][made]
        boards.move(moves)

    def _roll(self, network: Network) -> None:
        """Throws the dice that are due. Watched seats judge the game first, to know their luck."""
        boards = self.boards
        glances = self._rng.random(boards.ids.shape) < _GLANCES
        seats, games = np.nonzero(self.is_watched[boards.ids] & (glances | boards.rolling))
        if len(games):
            ids, seen = boards.ids[seats, games], boards.take(games)
            found = value.judge_for(network, seen, seats)
            [noted] = np.nonzero(glances[seats, games])
            self._note(ids[noted], found, noted, noted)
            self.luck[ids] += _luck(seen, found, self.futures) * seen.rolling
        boards.roll(self.futures)

    def _note(self, ids: Ints, found: value.Verdict, made: Ints, best: Ints) -> None:
        example = [array.take(made, -1) for array in found.example]
        self._seen.append(
            Seen(ids, example, found.chance[made], found.chance[best], self.luck[ids])
        )


def _luck(boards: Boards, found: value.Verdict, future: futures.Futures) -> Floats:
    """What the next die adds to the last seat's chance, as far as it is linear in the odds."""
    after = future.positions.take(boards.moment + future.count)
    ends_leg = after.rolls_left == DICE_PER_LEG
    after.odds[:WINNER, :, ends_leg] = np.eye(WINNER, RACERS)[..., None]
    odds = by_place(after.odds, by_place(after.racers.argsort(0), boards.racers))

    endings, wins, noise = found.example.endings, found.wins, value.lead_noise(boards)
    in_race = ((value.chances_of_endings(odds) - endings) * wins).sum((0, 1))
    # Tickets count by what a coin is worth, against the rivals who are likeliest to matter.
    per_coin = (endings * wins * (1 - wins)).sum((0, 1)) * value.steepness(found.outputs) / noise
    rivals = softmax((boards.coins + boards.leg_pays() + boards.race_pays())[:-1] / (2 * noise))
    in_leg = [-per_coin * (rivals[:, None] * stakes).sum(0) for stakes in value.leg_stakes(boards)]
    in_leg[0] *= 1 - value.leg_link(boards)  # the rest comes with the winner's odds
    luck: Floats = in_race + (np.array(in_leg) * (odds - boards.odds)[:WINNER]).sum((0, 1))
    return luck


def _set_ups(edition: Edition, count: int, rng: np.random.Generator) -> Ints:
    """A batch of races as they start."""
    spaces = np.array([rng.choice(edition.starts(camel), count) for camel in edition.camels])
    earlier = np.tril(np.ones((len(spaces),) * 2, bool), -1)[..., None]
    heights = (earlier & (spaces[:, None] == spaces)).sum(1)
    camels: Ints = ((spaces + batch.BEHIND) * batch.SPACE + heights).astype(np.uint8)
    return camels
