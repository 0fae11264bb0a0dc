"""Computers playing each other, to measure how strong each level is."""

from collections.abc import Callable, Sequence
from math import log, sqrt
from random import Random
from statistics import NormalDist, fmean, variance
from typing import Any, NamedTuple, TypeAlias

from games.engine import AnyGame, Event, Frozen, Level, Move, View

_Z = NormalDist().inv_cdf(0.975)
_FEWEST_PAIRS = 30
"""Fewer games say too little about the variance for a sequential test."""

Player: TypeAlias = Callable[[View[Any, Any], Sequence[Event], Random], Move]


class WinShare(NamedTuple):
    """A mean share of the win, and its 95% interval."""

    mean: float
    low: float
    high: float


def computer(game: AnyGame, level: Level) -> Player:
    """The computer of that level, as a player."""
    return lambda view, history, rng: game.choose(view, history, level, rng)


def play(
    game: AnyGame, entrants: Sequence[Level | Player], seed: int, options: Frozen | None = None
) -> tuple[float, ...]:
    """Each entrant's share of the win in one game. Consecutive seeds rotate the seats."""
    players = len(entrants)
    if players not in game.seats:
        raise ValueError(f"{game.name} seats {game.seats[0]} to {game.seats[-1]}, not {players}")
    seats = [(entrant + seed) % players for entrant in range(players)]
    player_at = {
        seat: computer(game, entrant) if isinstance(entrant, Level) else entrant
        for seat, entrant in zip(seats, entrants, strict=True)
    }
    # Chance and each seat have separate random streams, so that two players who are compared on
    # one seed meet the same dice and cards, however many random numbers they use up.
    luck = Random(f"luck {seed}")
    thoughts = [Random(f"seat {seat} {seed}") for seat in range(players)]

    def choose(view: View[Any, Any], history: Sequence[Event]) -> Move:
        return player_at[view.seat](view, history, thoughts[view.seat])

    end, _ = game.play_out(game.start(players, options or game.options_type()), (), choose, luck)
    return tuple(map(end.public.win_share, seats))


def win_share(shares: Sequence[float]) -> WinShare:
    """An entrant's mean share over many games.

    The interval is Wilson's, which holds near 0 and 1 too. Shared wins make it a little wide.
    """
    if not shares:
        raise ValueError("a win share takes at least one game")
    mean, pull = fmean(shares), _Z**2 / len(shares)

    def lowest(share: float) -> float:
        return share**2 / (share + pull / 2 + sqrt(pull * share * (1 - share) + pull**2 / 4))

    return WinShare(mean, lowest(mean), 1 - lowest(1 - mean))


def is_better(gains: Sequence[float], by: float) -> bool | None:
    """Wald's sequential test: does a candidate gain `by` on the baseline, or nothing at all?

    Each gain is its share less the baseline's, on one seed. None means that more games are needed.
    It may be asked after every game, and is then wrong about one time in twenty.
    """
    if len(gains) < _FEWEST_PAIRS:
        return None
    log_odds = by * (sum(gains) - len(gains) * by / 2) / (variance(gains) + 1e-9)
    return log_odds > 0 if abs(log_odds) > log(0.95 / 0.05) else None
