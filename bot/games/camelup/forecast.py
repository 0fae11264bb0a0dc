"""The job that works out the odds, as plain values, so that only a worker loads NumPy."""

from typing import NamedTuple

from games.camelup.state import Position
from games.camelup.track import Camel

_UNSEEN = 0.001
"""The least chance that sampled odds give: what no sample met may still be possible."""


class Chances(NamedTuple):
    first: float
    second: float
    winner: float
    loser: float


class Forecast(NamedTuple):
    racers: dict[Camel, Chances]
    """Each racer's chances, from the leader to the last."""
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
