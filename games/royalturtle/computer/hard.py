"""The hard player: guesses the hidden cards, plays each move out, and takes the likeliest win."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from games.engine import Event, Move
from games.royalturtle import legal
from games.royalturtle.computer import beliefs
from games.royalturtle.computer.hands import counted
from games.royalturtle.computer.playouts import Races, stocks
from games.royalturtle.computer.road import road_with
from games.royalturtle.computer.styles import Duels, Style, tastes
from games.royalturtle.computer.tables import PLAYS, Floats, Ints
from games.royalturtle.state import POINTS, Public, View
from games.royalturtle.steps import Bet, Play

_PLAYOUTS = 3600
"""For one decision, shared among its moves."""
_OWN = Style(heed=600, thrift=0.24)
"""How it takes its own later turns in a playout."""
_SWING = 2.0
"""The lead, in points, that multiplies the odds of winning by e with one race to come."""
_MARGIN = 0.005
"""What a point of lead adds to a share of the win: enough to play on well when all is settled."""
_PRIZES = np.array([*POINTS, 0])


def choose(view: View, history: Sequence[Event], rng: Random) -> Move:
    moves = legal.moves(view)
    if len(moves) == 1:
        return moves[0]
    scores = play_out(view, history, moves, np.random.default_rng(rng.getrandbits(64)))
    lead = scores[view.seat] - np.delete(scores, view.seat, axis=0).max(axis=0)
    worths = shares(view.public, scores)[view.seat] + _MARGIN * lead
    return moves[int(worths.mean(axis=1).argmax())]


def play_out(
    view: View,
    history: Sequence[Event],
    moves: Sequence[Move | None],
    rng: np.random.Generator,
    playouts: int = _PLAYOUTS,
) -> Ints:
    """The scores after this race, by seat, move and guess. Every move meets the same guesses."""
    public, count = view.public, playouts // len(moves)
    duels = Duels(road_with(public.meadows))
    guesses = beliefs.guess(view, history, duels, count, rng)

    def seated(own: ArrayLike, rivals: NDArray[Any]) -> NDArray[Any]:
        """By seat and race, from what is by race and what is by guess and rival."""
        return np.insert(np.tile(rivals.swapaxes(0, 1), (1, len(moves), 1)), view.seat, own, 0)

    extras = [counted([move.animal] if isinstance(move, Bet) else []) for move in moves]
    extra = np.repeat(extras, count, axis=0)
    bets = seated(counted(view.secret.bets) + extra, guesses.bets)
    hands = seated(counted(view.secret.hand) - extra, guesses.hands)
    styles = seated(_OWN, guesses.styles)
    # To win is to outscore the others, so their bets count against its own.
    wishes = bets.astype(float)
    wishes[view.seat] -= np.delete(bets, view.seat, axis=0).mean(axis=0)

    races = Races(public, hands, stocks(guesses.decks, public.players, rng))
    if plays := [
        PLAYS.index((move.animal, move.count)) for move in moves if isinstance(move, Play)
    ]:
        races.play(np.repeat(plays, count))
    races.play_out([tastes(s.T, w.T) for s, w in zip(styles, wishes, strict=True)], duels, rng)
    points = np.einsum("sra,ar->sr", bets, _PRIZES[races.places()])
    scores: Ints = points + np.array(public.scores)[:, None]
    return scores.reshape(-1, len(moves), count)


def shares(public: Public, scores: Ints) -> Floats:
    """Each seat's share of the win: exact after the last race, and an estimate before."""
    to_come = public.options.rounds - public.race
    behind = scores.max(axis=0) - scores
    odds = np.exp(-behind / (_SWING * sqrt(to_come))) if to_come else behind == 0
    found: Floats = odds / odds.sum(axis=0)
    return found
