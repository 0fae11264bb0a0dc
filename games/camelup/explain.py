"""What the best move does, and the largest difference between it and each other move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from games.arrays import Floats
from games.camelup import face_down, odds
from games.camelup.computer.turn import Turn
from games.camelup.expected_coins import Appraisal
from games.camelup.state import Pile, View
from games.camelup.steps import Bet, Partner, PlaceTile, Predict, Restack
from games.camelup.track import Camel
from games.coach.advice import UNEXPLAINED, Why
from games.engine import Event, Move
from games.network import softmax

_SAMPLES = 200
_FEWEST_COINS, _LEAST_CHANCE = 0.15, 0.02
"""Smaller differences are not worth a sentence, and might be rounded away."""
_CLEARLY_RICHER = 0.3
"""In coins. If the best move gains less than this in all, its merit is probably not coins."""
_CLEAR_GAP = 1.5
"""The coins by which a seat has to lead or trail to be told so."""
_LIKELY = 0.6
"""To count on a result with this chance is no gamble."""
_THREAT_COINS = 4
"""A rival with this many coins more matters 2.7 times as much."""


class _Difference(NamedTuple):
    coins: float
    """What it is worth to the best move."""
    why: Why


def explain(view: View, history: Sequence[Event], moves: Sequence[Move]) -> list[Why]:
    """A reason for each move. The first is the best."""
    whys: dict[Move, Why] = {move: Why("restack") for move in moves if isinstance(move, Restack)}
    if actions := [move for move in moves if move not in whys]:
        comparison = _Comparison(view, history, actions)
        shortfalls = map(comparison.shortfall, range(1, len(actions)))
        whys |= zip(actions, (comparison.fact(0), *shortfalls), strict=True)
    return [whys[move] for move in moves]


class _Comparison:
    """The figures of some moves, each known by its index. The first is the best."""

    def __init__(self, view: View, history: Sequence[Event], moves: Sequence[Move]) -> None:
        self._public, self._seat, self._moves = view.public, view.seat, moves
        self._odds = odds.odds(view.public.position)
        turn = Turn(view, history, moves, np.random.default_rng(len(history)))
        gains = Appraisal(view, face_down.guesses(history, view.public)).gains
        self._gains: Floats = np.array([gains[move] for move in moves])  # by [move, seat]
        is_tile = [isinstance(move, PlaceTile) for move in moves]
        self._to_own_bets = (self._gains[:, view.seat] - turn.tile_gains()) * is_tile
        self._takings = turn.next_round(_SAMPLES)
        self._fates, self._wins = turn.wins_by_fate()
        self._purses = purses = turn.purses()
        self._rivals = [seat for seat in range(view.public.players) if seat != view.seat]
        self._threats = softmax(purses[self._rivals] / _THREAT_COINS)
        self._lead = float(purses[view.seat] - purses[self._rivals].max())

    def fact(self, index: int) -> Why:
        """What a move does, with no other in mind."""
        public, coins = self._public, float(self._gains[index, self._seat])
        match self._moves[index]:
            case Bet(camel=camel):
                chances = {"chance": self._odds.first[camel], "second": self._odds.second[camel]}
                return Why("bet", chances | {"coins": coins})
            case Predict(camel=camel, pile=pile):
                chance = self._chance_of(camel, pile)
                before = sum(card.pile is pile for card in public.predictions)
                return Why(pile.value, {"chance": chance, "coins": coins, "before": before})
            case PlaceTile():
                bets = float(self._to_own_bets[index])
                denied = -self._gains[index, self._rivals]
                most = int((denied * self._threats).argmax())
                if denied[most] * self._threats[most] > max(bets, _FEWEST_COINS):
                    details = {"seat": self._rivals[most], "bets": float(denied[most])}
                    return Why("tile_against", details | {"coins": coins - bets})
                name = "tile_for_bets" if bets >= _FEWEST_COINS else "tile"
                return Why(name, {"coins": coins - bets, "bets": bets})
            case Partner():
                return Why("partner", {"coins": coins})
        if public.rolls_left == 1:
            return Why("last_roll")
        return Why("roll", {"left": public.rolls_left - 1})

    def shortfall(self, index: int) -> Why:
        """Where a move falls short of the best: in coins if it clearly does, and else in risk."""
        differences = list(self._in_coins(index))
        citable = [each for each in differences if each.why.figures and each.coins > 0]
        largest = max(citable, key=lambda each: each.coins).why if citable else None
        if largest and sum(each.coins for each in differences) >= _CLEARLY_RICHER:
            return largest
        return self._risk(index) or largest or UNEXPLAINED

    def _in_coins(self, index: int) -> Iterator[_Difference]:
        """Each way in which the two moves change the seat's lead, within one round."""
        earned, bets = _pair(self._gains[:, self._seat], index), _pair(self._to_own_bets, index)
        why = _cite(f"earns_{self._moves[index].type}", earned)
        if isinstance(move := self._moves[index], Bet | Predict):
            name = move.pile.value if isinstance(move, Predict) else move.type
            why = why._replace(name=f"earns_{name}", details=self.fact(index).details)
        if why.figures and _gain(bets) > max(_gain(earned) / 2, _FEWEST_COINS):
            is_hurt = bets[0] <= -_FEWEST_COINS
            why = (
                Why("hurts_bets", {}, (-bets[0], max(-bets[1], 0)))
                if is_hurt
                else Why("own_bets", {}, bets)
            )
        yield _Difference(_gain(earned), why)

        later = _pair(self._takings[:, self._seat], index)
        yield _Difference(_gain(later), _cite("next_turn", later))

        purses = self._purses + self._gains
        for name, coins in (("rivals_bets", purses), ("hands_over", self._takings)):
            denied = (coins[index] - coins[0])[self._rivals] * self._threats
            rival = self._rivals[denied.argmax()]
            figures = _pair(coins[:, rival], index)
            is_clear = -_gain(figures) >= _FEWEST_COINS
            why = Why(name, {"seat": rival}, figures) if is_clear else UNEXPLAINED
            yield _Difference(float(denied.sum()), why)

    def _risk(self, index: int) -> Why | None:
        """The camel's win or loss on which the best move gains most, if its merit lies there."""
        better = self._wins[..., 0] - self._wins[..., index]
        on_average = (better * self._fates[..., 0]).sum(1, keepdims=True)
        gains = better * self._fates[..., 0] * (better - on_average.clip(0) >= _LEAST_CHANCE)
        pile, place = np.unravel_index(gains.argmax(), gains.shape)
        if gains[pile, place] < _LEAST_CHANCE / 10:
            return None
        camel, fate = self._public.ranking[place], face_down.PILES[pile]
        # A tile can bring about what could not happen without it.
        chance = float(np.clip(self._chance_of(camel, fate), 0.001, 0.999))
        standing = "ahead" if self._lead > 0 else "behind" if chance >= _LIKELY else "gamble"
        details = {
            "camel": camel,
            "chance": chance,
            "pile": fate.value,
            "standing": standing if abs(self._lead) >= _CLEAR_GAP else "level",
            "gap": round(abs(self._lead)),
        }
        return Why("risk", details, _pair(self._wins[pile, place], index))

    def _chance_of(self, camel: Camel, pile: Pile) -> float:
        return (self._odds.winner if pile is Pile.WINNER else self._odds.loser)[camel]


def _pair(by_move: Floats, index: int) -> tuple[float, float]:
    """A move's figure, and the best move's."""
    return float(by_move[index]), float(by_move[0])


def _gain(figures: tuple[float, float]) -> float:
    return figures[1] - figures[0]


def _cite(name: str, coins: tuple[float, float]) -> Why:
    """A reason that has figures only if the best move's is clearly greater."""
    return Why(name, figures=coins if _gain(coins) >= _FEWEST_COINS else None)
