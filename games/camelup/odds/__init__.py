"""Exact odds of the leg and of the race.

They assume that the tiles now down stay for this leg, and that no others are ever placed.
"""

from dataclasses import dataclass

from games.camelup.odds.leg import Leg
from games.camelup.payouts import SECOND_PLACE_PAYS, WRONG_PAYS
from games.camelup.position import Position
from games.camelup.track import CAMELS, Camel

__all__ = ["Odds", "odds", "ticket_worth"]


@dataclass(frozen=True)
class Odds:
    """Each camel's chance to end the leg first or second, and to win or lose the race."""

    first: dict[Camel, float]
    second: dict[Camel, float]
    winner: dict[Camel, float]
    loser: dict[Camel, float]
    margin: float = 0
    """The half-width of the 95% interval of `winner` and `loser`; 0 where they are exact."""


def odds(position: Position) -> Odds:
    """The odds once the camels are on the track. A finished race gives certainties."""
    [chances] = Leg(position.track, position.dice, [position.tiles]).odds()
    first, second, winner, loser = (dict(zip(CAMELS, c, strict=True)) for c in chances.T.tolist())
    return Odds(first, second, winner, loser)


def ticket_worth(odds: Odds, camel: Camel, value: int) -> float:
    """The coins that a leg ticket can be expected to pay."""
    first, second = odds.first[camel], odds.second[camel]
    return first * value + second * SECOND_PLACE_PAYS + (1 - first - second) * WRONG_PAYS
