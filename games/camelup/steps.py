"""The steps of a Camel Up record."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, Field, StrictInt, ValidationInfo

from games.camelup.edition import EDITIONS, Edition
from games.camelup.state import Options, Pile
from games.camelup.track import Camel, Side
from games.document import one_of
from games.engine import Move, Step


def _among(camels: Callable[[Edition], tuple[Camel, ...]]) -> BeforeValidator:
    """Checks a record's colours against its edition, so that an error lists only those."""

    def check(value: object, info: ValidationInfo) -> object:
        if isinstance(info.context, Options):
            return one_of(camels(EDITIONS[info.context.edition]), value)
        return value

    return BeforeValidator(check)


Racer: TypeAlias = Annotated[Camel, _among(lambda edition: edition.racers)]
OnTrack: TypeAlias = Annotated[Camel, _among(lambda edition: edition.camels)]
Pips: TypeAlias = Annotated[StrictInt, Field(ge=1, le=3)]


class Place(Step):
    type: Literal["place"] = "place"
    camels: tuple[tuple[OnTrack, StrictInt], ...]
    """Each camel with its space. A later one stands on an earlier one."""


class Restack(Move):
    type: Literal["restack"] = "restack"
    camel: Racer


class Roll(Move):
    type: Literal["roll"] = "roll"


class Die(Step):
    type: Literal["die"] = "die"
    camel: OnTrack
    """The colour of the face. For the grey die, an exception may move the other crazy camel."""
    pips: Pips


class Bet(Move):
    type: Literal["bet"] = "bet"
    camel: Racer


class PlaceTile(Move):
    type: Literal["tile"] = "tile"
    space: StrictInt
    side: Side


class Predict(Move):
    type: Literal["predict"] = "predict"
    camel: Racer
    pile: Pile


class Partner(Move):
    type: Literal["partner"] = "partner"
    partner: StrictInt


AnyStep: TypeAlias = Place | Restack | Roll | Die | Bet | PlaceTile | Predict | Partner
