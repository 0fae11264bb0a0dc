"""The steps of a Camel Up record."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from games.camelup.state import Pile
from games.camelup.track import Camel, Side
from games.engine import Move, Step

Pips: TypeAlias = Annotated[StrictInt, Field(ge=1, le=3)]


class Place(Step):
    type: Literal["place"] = "place"
    camels: tuple[tuple[Camel, Pips], ...]


class Restack(Move):
    type: Literal["restack"] = "restack"
    camel: Camel


class Roll(Move):
    type: Literal["roll"] = "roll"


class Die(Step):
    type: Literal["die"] = "die"
    camel: Camel
    pips: Pips


class Bet(Move):
    type: Literal["bet"] = "bet"
    camel: Camel


class PlaceTile(Move):
    type: Literal["tile"] = "tile"
    space: StrictInt
    side: Side


class Predict(Move):
    type: Literal["predict"] = "predict"
    camel: Camel
    pile: Pile


AnyStep: TypeAlias = Place | Restack | Roll | Die | Bet | PlaceTile | Predict
