"""The odds as plain values. A worker computes them, so that the bot never loads NumPy."""

from typing import NamedTuple

from games.camelup.state import Position
from games.camelup.track import Camel

_UNSEEN = 0.001
"""Stands for a chance that no sampled race met, and that need not be 0."""


class Chances(NamedTuple):
    first: float
    second: float
    winner: float
    loser: float


class Forecast(NamedTuple):
    racers: dict[Camel, Chances]
    """From first to last."""
    worths: dict[tuple[Camel, int], float]
    """The coins to expect from each leg ticket, by its camel and its value."""
    margin: float


def forecast(position: Position) -> Forecast:
    from games.camelup.odds import odds, ticket_worth

    found, edition = odds(position), position.edition

    def race(chance: float) -> float:
        return min(max(chance, _UNSEEN), 1 - _UNSEEN) if found.margin else chance

    racers = {
        c: Chances(found.first[c], found.second[c], race(found.winner[c]), race(found.loser[c]))
        for c in edition.ranking(position.track)
    }
    worths = {(c, v): ticket_worth(found, c, v) for c in racers for v in edition.ticket_values}
    return Forecast(racers, worths, found.margin)
