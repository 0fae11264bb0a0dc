"""One turn of a real game, as the network and the search see it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from games.arrays import Floats, Ints
from games.camelup import expected_coins
from games.camelup.computer import futures, reading, search, value
from games.camelup.computer.boards import Boards
from games.camelup.computer.position_arrays import PositionArrays
from games.camelup.edition import DICE_PER_LEG
from games.camelup.state import View
from games.engine import Event, Move
from games.win_chances import (
    Plan,
    edge_between,
    over_rounds,
)

GUESSES = 16
"""How many guesses at the face-down cards a first estimate averages over."""
_EXPERT_RIVALS = np.array([False, True, True, True])
"""Three guesses in four take the rivals for experts: underrating costs more than overrating."""


class Turn:
    """A seat's turn, with the odds that each of its moves would leave."""

    def __init__(
        self, view: View, history: Sequence[Event], moves: Sequence[Move], rng: np.random.Generator
    ) -> None:
        self._view, self._history, self._rng = view, history, rng
        public = view.public
        self._position = public.position
        self._tilings, self._outlook, tiling_of = expected_coins.outlook_after(public, moves)
        self._tiling_of = np.array(tiling_of)
        self._numbers = np.array([reading.number(public, move) for move in moves])
        self._seen = reading.seen(self._position, self._outlook.odds)
        self._pays = reading.tile_pays(self._tilings, public.players)
        self._earnings: Floats = np.einsum("tps,tp->st", self._pays, self._outlook.landings)
        """What each seat's tile can expect in this leg, by [seat, tiling]."""

    def first_estimates(self) -> tuple[Floats, float]:
        """The network's outcomes by move, and the seat's edge (see `edge_between`)."""
        count, after = len(self._numbers), self._after_each_move()
        verdict = value.judge(value.trained(), after)
        found = np.array([verdict.chance, verdict.bonus]).reshape(2, count, -1)
        best = int(found.sum(0).mean(1).argmax())
        equals = after.take(best * GUESSES + np.arange(GUESSES))
        equals.is_expert[:] = False
        among_equals = value.judge(value.trained(), equals).chance.mean()
        return found.mean(-1), edge_between(found[0, best].mean(), among_equals)

    def search(self, moves: Sequence[int], plan: Plan) -> Floats:
        """Plays on after each of those moves, and gives the outcomes by [move, sample]."""
        players, samples = self._view.public.players, plan.samples
        after, sampled = self._with_futures(moves, samples, plan.rounds)
        tastes = search.draw_tastes(len(after.worths()), players, samples, self._rng)
        found = over_rounds(search.play_on(after, sampled, tastes, plan.rounds))
        return found.reshape(2, len(moves), samples)

    def purses(self) -> Floats:
        """By seat, the coins that it can expect from all that it has before the move."""
        faces = reading.faces(self._view, self._history, GUESSES, self._rng)
        now = reading.board_of(self._view, self._history, self._seen, faces)
        found: Floats = (now.coins + now.leg_pays() + now.race_pays()).mean(1)
        return found + self._earnings[:, 0]

    def tile_gains(self) -> Floats:
        """By move, what it adds to the landings that the seat's tile can expect."""
        own = self._earnings[self._view.seat]
        found: Floats = own[self._tiling_of] - own[0]
        return found

    def wins_by_fate(self) -> tuple[Floats, Floats]:
        """The chance that each camel wins or loses the race, and the seat's chance if it does.

        Both go by [pile, place, move].
        """
        verdict = value.judge(value.trained(), self._after_each_move())

        def by_fate(by_ending: Floats) -> Floats:
            sums = np.array([by_ending.sum(1), by_ending.sum(0)])
            found: Floats = sums.reshape(*sums.shape[:2], -1, GUESSES).mean(-1)
            return found

        fates = by_fate(verdict.example.endings)
        return fates, by_fate(verdict.example.endings * verdict.wins) / (fates + 1e-9)

    def next_round(self, samples: int) -> Floats:
        """The coins that each seat's next move earns if everyone is greedy, by [move, seat]."""
        count, players = len(self._numbers), self._view.public.players
        boards, sampled = self._with_futures(range(count), samples, rounds=1)
        ids, worths = search.greedy_round(boards, sampled)
        by_seat = np.array([(worths * (ids // samples == seat)).sum(0) for seat in range(players)])
        found: Floats = by_seat.reshape(players, count, -1).mean(-1).T
        return found

    def _after_each_move(self) -> Boards:
        tiling = self._tiling_of.repeat(GUESSES)
        start, earnings = self._seen.take(tiling), self._earnings[:, tiling]
        return self._after(self._numbers, GUESSES, start, earnings)

    def _with_futures(
        self, moves: Sequence[int], samples: int, rounds: int
    ) -> tuple[Boards, futures.Futures]:
        """The games after those moves, by [move, sample], and dice enough for so many rounds."""
        players = self._view.public.players
        used, tiling = np.unique(self._tiling_of[moves], return_inverse=True)
        sampled, landings = futures.sample(
            self._position,
            expected_coins.sides(self._tilings[index] for index in used),
            self._outlook.odds[used],
            (samples, _most_dice_a_round(players) * rounds),
            self._rng,
        )
        earnings = self._pays[used[:, None], landings.clip(0)].sum(0).reshape(-1, players).T
        future = (tiling[:, None] * samples + np.arange(samples)).ravel()
        start = sampled.positions.take(future)
        after = self._after(self._numbers[moves], samples, start, earnings[:, future])
        after.moment = future
        return after, sampled

    def _after(self, moves: Ints, count: int, start: PositionArrays, earnings: Floats) -> Boards:
        """The games after the moves, by [move, guess], flattened, with the tiles' earnings paid."""
        view, rng = self._view, self._rng
        faces = reading.faces(view, self._history, count, rng)
        guesses = reading.board_of(view, self._history, self._seen, faces)
        guesses.is_expert[:] = np.resize(_EXPERT_RIVALS, count)
        guesses.is_expert[view.seat] = True
        after = replace(guesses.take(np.tile(np.arange(count), len(moves))), **vars(start))
        coins = after.coins + earnings
        after.pass_to(view.seat)
        after.move(moves.repeat(count))
        # A real tile's earnings take the place of the typical sum that `move` gave it.
        after.coins = np.roll(coins, -view.seat - 1, 0).astype(np.float32)
        return after


def _most_dice_a_round(players: int) -> int:
    """The most dice between two turns of a seat. A new leg can skip it, and so can whole legs."""
    return 2 * players + DICE_PER_LEG * max(players - DICE_PER_LEG, 0)
