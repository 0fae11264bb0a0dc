"""The odds of the leg and of the race.

They assume that the tiles now down stay for this leg, and that no others are ever placed.
Without crazy camels they are all exact, and come from tables: see `layouts`, `leg` and `race`.
With them, see `crazy`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.arrays import Floats
from games.camelup.odds import crazy
from games.camelup.odds.axes import WINNER, Outlook
from games.camelup.odds.leg import Leg
from games.camelup.payouts import SECOND_PLACE_PAYS, WRONG_PAYS
from games.camelup.state import Position
from games.camelup.track import Camel, Side

__all__ = ["Odds", "odds", "outlook", "quick_outlook", "quick_race_odds", "ticket_worth"]


@dataclass(frozen=True)
class Odds:
    """Each camel's chance to end the leg first or second, and to win or lose the race."""

    first: dict[Camel, float]
    second: dict[Camel, float]
    winner: dict[Camel, float]
    loser: dict[Camel, float]
    margin: float
    """The half-width of the 95% interval of `winner` and `loser`; 0 where they are exact."""


def odds(position: Position) -> Odds:
    """The odds once the camels are on the track. A finished race gives certainties."""
    margin = 0.0
    if position.edition.crazy:
        chances, _, margin = crazy.solve(position)
    else:
        [chances] = Leg(position.track, position.dice, [position.tiles]).odds()
    columns = (dict(zip(position.edition.racers, c, strict=True)) for c in chances.T.tolist())
    first, second, winner, loser = columns
    return Odds(first, second, winner, loser, margin)


def outlook(position: Position, tilings: Sequence[Mapping[int, Side]]) -> Outlook:
    """What to expect if the tiles lay in each of these ways. The first is how they do lie."""
    if position.edition.crazy:
        return crazy.outlook(position, tilings)
    leg = Leg(position.track, position.dice, tilings)
    return Outlook(leg.odds(), leg.landings())


def quick_outlook(position: Position) -> Outlook:
    """What to expect with the tiles as they lie. With crazy camels it is only an estimate."""
    return (crazy.rough_outlook if position.edition.crazy else outlook)(position, [position.tiles])


def quick_race_odds(position: Position) -> Floats:
    """The race alone, to within about 0.02, by [racer, pile]."""
    if position.edition.crazy:
        return crazy.quick_race_odds(position)
    return Leg(position.track, position.dice, [position.tiles]).odds()[0, :, WINNER:]


def ticket_worth(odds: Odds, camel: Camel, value: int) -> float:
    """The coins that a leg ticket can be expected to pay."""
    first, second = odds.first[camel], odds.second[camel]
    return first * value + second * SECOND_PLACE_PAYS + (1 - first - second) * WRONG_PAYS
