"""The track: how camels stack and move."""

from enum import StrEnum
from typing import TypeAlias


class Camel(StrEnum):
    """The colours of both editions. White is a racer in the first and crazy in the second."""

    BLUE = "blue"
    GREEN = "green"
    ORANGE = "orange"
    YELLOW = "yellow"
    WHITE = "white"
    RED = "red"
    PURPLE = "purple"
    BLACK = "black"


class Side(StrEnum):
    OASIS = "oasis"
    MIRAGE = "mirage"


FORWARD, BACKWARD = 1, -1
PIPS = (1, 2, 3)
LAST_SPACE = 16
TILE_SPACES = range(2, LAST_SPACE + 1)
SHIFT = {Side.OASIS: 1, Side.MIRAGE: -1}

Track: TypeAlias = tuple[tuple[Camel, int], ...]
"""Each camel with its space, from the lowest space to the highest: a stack reads bottom to top."""


def in_order(camels: Track) -> Track:
    """Sorts by space. Of two camels on one space, the later stands on the earlier."""
    return tuple(sorted(camels, key=lambda placed: placed[1]))


def stacks(track: Track) -> dict[int, list[Camel]]:
    """The camels on each occupied space, bottom to top, rearmost space first."""
    found: dict[int, list[Camel]] = {}
    for camel, space in track:
        found.setdefault(space, []).append(camel)
    return found


def group(track: Track, camel: Camel) -> list[Camel]:
    """A camel and those that it carries."""
    stack = stacks(track)[dict(track)[camel]]
    return stack[stack.index(camel) :]


def move(
    track: Track, camel: Camel, pips: int, tile: Side | None, direction: int = FORWARD
) -> Track:
    """The track after a die, given the side of any tile that the roll ends on."""
    carried = group(track, camel)
    end = dict(track)[camel] + direction * (pips + (SHIFT[tile] if tile else 0))
    moved = tuple((rider, end) for rider in carried)
    others = tuple(placed for placed in track if placed[0] not in carried)
    return in_order(moved + others if tile is Side.MIRAGE else others + moved)


def has_crossed(track: Track) -> bool:
    """Whether a camel has crossed the line, in either direction. That ends the race."""
    return track[-1][1] > LAST_SPACE or track[0][1] < 1
