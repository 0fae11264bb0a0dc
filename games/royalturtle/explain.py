"""What the best move does, and the largest difference between it and each other move."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.arrays import Floats
from games.coach.advice import UNEXPLAINED, Why
from games.engine import Event, Move
from games.royalturtle.computer import beliefs, search, value
from games.royalturtle.computer.duels import ORDERS
from games.royalturtle.computer.numbering import EMPTY
from games.royalturtle.run import ANIMALS, Animal, PerAnimal, run, starts_run, with_cards
from games.royalturtle.state import POINTS, Public, View
from games.royalturtle.steps import Bet, Play

_SAMPLES = 256
_ROUNDS = 3
"""Enough for two players to fill the table, so that every sample sees the next run."""
_LEAST_CHANCE, _FEWEST_POINTS, _FEWEST_SPACES = 0.02, 0.5, 0.3
"""Smaller differences are not worth a sentence, and might be rounded away."""
_AHEAD = (ORDERS[:, :, None] < ORDERS[:, None]).astype(np.float32)  # by [order, animal, rival]
_POINTS = np.array([*POINTS, 0])[ORDERS]  # by [order, animal], as is the next
_IS_FIRST = ORDERS == 0


def explain(view: View, history: Sequence[Event], moves: Sequence[Move]) -> list[Why]:
    """A reason for each move. The first is the best."""
    comparison = _Comparison(view, history, moves)
    return [_fact(view, moves[0]), *map(comparison.shortfall, range(1, len(moves)))]


def _fact(view: View, move: Move) -> Why:
    """What a move does, with no other in mind."""
    public, secret = view.public, view.secret
    if isinstance(move, Bet):
        name = "double" if move.animal in secret.base_bets else "spread"
        return Why(name, {"count": secret.hand.count(move.animal) - 1})
    assert isinstance(move, Play)
    table = with_cards(public.table, move.animal, move.count)
    if starts_run(table):
        return Why("run", {"strides": run(public.spaces, table, public.meadows)})
    before, after = (_distance(public, cards, move.animal) for cards in (public.table, table))
    if move.animal in secret.bets:
        name = "own" if after > before else "waits"
    else:
        name = "other" if after > before else "harmless"
    return Why(name, {"animal": move.animal, "before": before, "after": after})


def _distance(public: Public, table: PerAnimal, animal: Animal) -> int:
    """How far an animal would go if the run came with these cards on the table."""
    strides = run(public.spaces, table, public.meadows)
    return sum(stride.end - stride.start for stride in strides if stride.animal is animal)


class _Comparison:
    """Plays on from some moves, each known by its index. The first is the best."""

    def __init__(self, view: View, history: Sequence[Event], moves: Sequence[Move]) -> None:
        self._view, self._moves = view, moves
        rng = np.random.default_rng(len(history))
        races, seat = search.after(view, beliefs.guess(view, history, _SAMPLES, rng), moves)
        next_spaces, is_to_run = races.spaces.copy(), np.full(len(races), True)

        def note_run() -> None:
            next_spaces[:, is_to_run] = races.spaces[:, is_to_run]
            is_to_run[races.table == EMPTY] = False

        if isinstance(moves[0], Play):  # which may itself have started the run
            note_run()
        search.play_on(races, seat, np.arange(len(races)) % _SAMPLES, _ROUNDS, rng, note_run)
        verdict = value.judge(value.trained(), races, view.public.players - 1)

        self._strides = self._by_move(next_spaces) - view.public.spaces  # by [move, animal]
        self._orders = self._by_move(verdict.orders)  # by [move, order], as is the next
        self._wins = self._by_move(verdict.orders * verdict.prizes.wins)
        self._ahead = np.einsum("mo,oab->mab", self._orders, _AHEAD)
        by_guess = verdict.orders.reshape(len(ORDERS), len(moves), -1).mean(1)
        self._stakes = _stakes(by_guess, verdict.prizes.wins[:, :_SAMPLES])

    def shortfall(self, index: int) -> Why:
        move, best = self._moves[index], self._moves[0]
        if isinstance(move, Bet) and isinstance(best, Bet):
            return self._of_bet(index, move, best)
        ahead = self._ahead[0] - self._ahead[index]
        gains = self._stakes * ahead * (ahead >= _LEAST_CHANCE)
        if gains.max() <= 0:
            return UNEXPLAINED
        one, other = map(int, np.unravel_index(gains.argmax(), gains.shape))
        animal, rival, bets = ANIMALS[one], ANIMALS[other], self._view.secret.bets
        details = {"animal": animal, "rival": rival, "cause": self._cause(index, one, other)}
        name = "own_duel" if bets.count(animal) > bets.count(rival) else "rivals_duel"
        return Why(name, details, _pair(self._ahead[:, one, other], index))

    def _cause(self, index: int, one: int, other: int) -> Why | None:
        """What makes one animal less likely to beat the other: the next run, or the cards kept."""
        more = self._strides[index] - self._strides[0]
        if more[other] - more[one] >= _FEWEST_SPACES:
            name, which = ("faster", other) if more[other] > -more[one] else ("slower", one)
            return Why(name, {"animal": ANIMALS[which]}, _pair(self._strides[:, which], index))
        move, best = self._moves[index], self._moves[0]
        assert isinstance(move, Play) and isinstance(best, Play)
        if _cards(move, ANIMALS[one]) > _cards(best, ANIMALS[one]):
            return Why("spends", {"animal": ANIMALS[one]})
        if _cards(move, ANIMALS[other]) < _cards(best, ANIMALS[other]):
            return Why("keeps", {"animal": ANIMALS[other]})
        starts, should_start = (self._starts_run(each) for each in (move, best))
        return None if starts == should_start else Why("too_soon" if starts else "no_run")

    def _starts_run(self, move: Play) -> bool:
        return starts_run(with_cards(self._view.public.table, move.animal, move.count))

    def _of_bet(self, index: int, move: Bet, best: Bet) -> Why:
        """Points, if the best bet clearly scores more; or else the winner with which it does."""
        hand, cause = self._view.secret.hand, None
        if hand.count(move.animal) < hand.count(best.animal):
            cause = Why("fewer", {"animal": move.animal, "count": hand.count(move.animal) - 1})
        points = self._orders @ _POINTS  # by [move, animal]
        card = points[index, ANIMALS.index(move.animal)], points[0, ANIMALS.index(best.animal)]
        held = points @ [self._view.secret.base_bets.count(animal) for animal in ANIMALS]
        total = card[0] + held[index], card[1] + held[0]
        if total[1] - total[0] >= _FEWEST_POINTS:
            is_the_card = card[1] - card[0] >= _FEWEST_POINTS
            this, most = map(float, card if is_the_card else total)
            return Why("earns" if is_the_card else "total", {"cause": cause}, (this, most))
        firsts = self._orders @ _IS_FIRST
        wins = self._wins @ _IS_FIRST / (firsts + 1e-9)
        better = wins[0] - wins[index]
        gains = firsts[0] * better * (better >= _LEAST_CHANCE)
        if gains.max() <= 0:
            return UNEXPLAINED
        winner = int(gains.argmax())
        return Why("risk", {"animal": ANIMALS[winner]}, _pair(wins[:, winner], index))

    def _by_move(self, figures: NDArray[Any]) -> Floats:
        """Averages figures that go by [row, race] into [move, row]."""
        found: Floats = figures.reshape(len(figures), len(self._moves), -1).mean(-1).T
        return found


def _stakes(orders: Floats, wins: Floats) -> Floats:
    """By [animal, rival], what the seat gains where the animal passes the rival just ahead of it.

    Both arguments go by [order, guess]: each order's chance, and the seat's share of the win in it.
    """
    stakes, weights = np.zeros((2, len(ANIMALS), len(ANIMALS)))
    numbers = {tuple(places): number for number, places in enumerate(ORDERS)}
    for order, places in enumerate(ORDERS):
        for ahead, behind in pairwise(places.argsort()):
            swapped = places.copy()
            swapped[[ahead, behind]] = places[[behind, ahead]]
            passed = numbers[tuple(swapped)]
            weight = orders[order] + orders[passed]
            stakes[behind, ahead] += weight @ (wins[passed] - wins[order])
            weights[behind, ahead] += weight.sum()
    found: Floats = stakes / (weights + 1e-9)
    return found


def _cards(move: Play, animal: Animal) -> int:
    return move.count if move.animal is animal else 0


def _pair(by_move: Floats, index: int) -> tuple[float, float]:
    """A move's figure, and the best move's."""
    return float(by_move[index]), float(by_move[0])
