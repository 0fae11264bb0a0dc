"""Computers playing each other, to measure how strong each level is."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

from games.engine import AnyGame, Frozen, Level

_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    """A mean share of the win, and its 95% interval."""

    mean: float
    low: float
    high: float


def play(
    game: AnyGame, levels: Sequence[Level], seed: int, options: Frozen | None = None
) -> tuple[float, ...]:
    """Each entrant's share of the win in one game. Consecutive seeds rotate the seats."""
    players = len(levels)
    if players not in game.seats:
        raise ValueError(f"{game.name} seats {game.seats[0]} to {game.seats[-1]}, not {players}")
    seats = [(entrant + seed) % players for entrant in range(players)]
    level_at = dict(zip(seats, levels, strict=True))
    # With a stream each, how long a computer thinks cannot change anyone's luck.
    luck = Random(f"luck {seed}")
    thoughts = [Random(f"seat {seat} {seed}") for seat in range(players)]

    start = game.start(players, options or game.options_type())
    state, _, history = game.advance(start, None, luck)
    while not state.public.finished:
        seat = state.public.due[0]
        move = game.choose(state.view(seat), tuple(history), level_at[seat], thoughts[seat])
        state, _, events = game.advance(state, move, luck)
        history += events
    winners = state.public.winners
    return tuple((seat in winners) / len(winners) for seat in seats)


def win_share(shares: Sequence[float]) -> Share:
    """Uses Wilson's interval, which keeps its width at 0 and 1. Shared wins make it cautious."""
    if not shares:
        raise ValueError("a win share takes at least one game")
    mean, pull = fmean(shares), _Z**2 / len(shares)

    def lowest(share: float) -> float:
        return share**2 / (share + pull / 2 + sqrt(pull * share * (1 - share) + pull**2 / 4))

    return Share(mean, lowest(mean), 1 - lowest(1 - mean))
