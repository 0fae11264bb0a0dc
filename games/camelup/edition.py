"""What sets the two editions apart: their pieces, and the few rules that only one of them has."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from games.camelup.track import BACKWARD, FORWARD, LAST_SPACE, PIPS, Camel, Side, Track, group
from games.engine import Whole

DICE_PER_LEG = 5


class Grey(StrEnum):
    """The one die that is not a racer's colour. It moves the crazy camels."""

    GREY = "grey"


GREY = Grey.GREY
DieColour: TypeAlias = Camel | Grey
EditionNumber: TypeAlias = Annotated[Literal[1, 2], Whole]
NextLeg: TypeAlias = Literal["rotate", "continue"]


class Override(StrEnum):
    """The two exceptions that decide which crazy camel moves, whatever the grey die's face."""

    CARRIES_RACERS = "carries_racers"
    """It alone has a racer somewhere above it."""
    ON_TOP = "on_top"
    """It stands directly on the other crazy camel."""


@dataclass(frozen=True)
class Edition:
    number: int
    racers: tuple[Camel, ...]
    crazy: tuple[Camel, ...]
    ticket_values: tuple[int, ...]
    """Each racer's leg tickets, in the order in which they are taken."""
    next_leg: NextLeg
    """Who starts the next leg, unless the table chooses otherwise."""
    restacking: bool
    tile_turns_in_place: bool
    side_names: tuple[str, str]
    """What its rulebook calls a tile's sides. Records use the first edition's names for both."""
    partners_from: int | None
    """The fewest players that have partnerships; None if the edition has none."""

    @property
    def camels(self) -> tuple[Camel, ...]:
        return self.racers + self.crazy

    @property
    def dice(self) -> tuple[DieColour, ...]:
        return (*self.racers, GREY) if self.crazy else self.racers

    @property
    def spare_dice(self) -> int:
        """How many dice are still in the pyramid when a leg ends."""
        return len(self.dice) - DICE_PER_LEG

    def has_partnerships(self, players: int) -> bool:
        return self.partners_from is not None and players >= self.partners_from

    def side_name(self, side: Side) -> str:
        return self.side_names[list(Side).index(side)]

    def die_of(self, camel: Camel) -> DieColour:
        return GREY if camel in self.crazy else camel

    def direction(self, camel: Camel) -> int:
        return BACKWARD if camel in self.crazy else FORWARD

    def starts(self, camel: Camel) -> tuple[int, ...]:
        """The spaces on which set-up can put a camel, for 1, 2 and 3 pips."""
        return tuple(LAST_SPACE + 1 - pips for pips in PIPS) if camel in self.crazy else PIPS

    def ranking(self, track: Track) -> tuple[Camel, ...]:
        """The racers from first to last."""
        return tuple(camel for camel, _ in reversed(track) if camel in self.racers)

    def mover(self, track: Track, face: Camel) -> tuple[Camel, Override | None]:
        """The camel that a die's face moves, and the reason if that is not the face's colour."""
        if face not in self.crazy:
            return face, None
        [other] = (camel for camel in self.crazy if camel is not face)
        above_face, above_other = group(track, face)[1:], group(track, other)[1:]
        racers = set(self.racers)
        if racers & set(above_other) and not racers & set(above_face):
            return other, Override.CARRIES_RACERS
        if above_face[:1] == [other]:
            return other, Override.ON_TOP
        return face, None


FIRST_EDITION = Edition(
    number=1,
    racers=(Camel.BLUE, Camel.GREEN, Camel.ORANGE, Camel.YELLOW, Camel.WHITE),
    crazy=(),
    ticket_values=(5, 3, 2),
    next_leg="rotate",
    restacking=True,
    tile_turns_in_place=True,
    side_names=("oasis", "mirage"),
    partners_from=None,
)
SECOND_EDITION = Edition(
    number=2,
    racers=(Camel.BLUE, Camel.GREEN, Camel.RED, Camel.YELLOW, Camel.PURPLE),
    crazy=(Camel.BLACK, Camel.WHITE),
    ticket_values=(5, 3, 2, 2),
    next_leg="continue",
    restacking=False,
    tile_turns_in_place=False,
    side_names=("cheering", "booing"),
    partners_from=6,
)
EDITIONS = {edition.number: edition for edition in (FIRST_EDITION, SECOND_EDITION)}
