"""Where everything lies on the Camel Up board, and the parts of it that never change.

The track is a horseshoe, so that each space has room above it for a stack. The first stack to
cross a line ends the race, so spaces 17 to 19 share one place, and so do 0 to -2.
"""

from collections.abc import Sequence
from functools import cached_property

from bot.games.camelup.pictures.pieces import ART, CLAY, COATS, DUNE, PAVING, STOREY, emblem
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import INK, PAPER, Point, at, box, figures, line, use
from games.camelup.edition import EDITIONS, DieColour, Edition
from games.camelup.state import Pile
from games.camelup.track import LAST_SPACE, Camel, Track, stacks

SIZE = (800, 600)
BEHIND, HOME = 0, LAST_SPACE + 1
"""The places beyond the two ends of the track."""
SMALL = 0.75
"""The scale of camels in a stack too tall for the picture."""
_TALLEST_AT_FULL_SIZE = 5
_MARGIN = 50
_BEND = 9
_PITCH = 85
_CORNER = 657
"""The x of the two spaces beside the bend."""
_FAR, _NEAR = 232, 464
_NUMBER_DROP = 23
_HEADROOM = {1: 148, SMALL: 166}
_TRAY = 518
_SLOT = _TRAY + 45
_THROWS = ((500, 322), (284, 322))
"""Where the last die may lie. They are too far apart for one stack to hide both."""


class Course:
    """One edition's board. The second has room behind the start, and for the grey die."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._start = 92 if edition.crazy else 19.5
        self._far_pitch = (_CORNER - _PITCH / 2 - self._start) / (_BEND - 2)
        self._stall = 143 if edition.crazy else 158

    def ground(self, space: int) -> Point:
        """Where the feet of a space's bottom camel go."""
        if space <= BEHIND:
            return _MARGIN, _FAR
        if space < _BEND - 1:
            return self._start + (space - 0.5) * self._far_pitch, _FAR
        if space <= _BEND:
            return (744, (_FAR + _NEAR) / 2 + 6) if space == _BEND else (_CORNER, _FAR)
        return (54 if space >= HOME else _CORNER - (space - _BEND - 1) * _PITCH), _NEAR

    def perches(self, space: int, stack: Sequence[Camel]) -> dict[Camel, Point]:
        """Where each camel of a stack stands. A tall stack is squeezed, to stay in the picture."""
        (x, y), scale = self.ground(space), scale_of(len(stack))
        storey = min(STOREY * scale, _HEADROOM[scale] / max(1, len(stack) - 1))
        ways = [heading(space) * self.edition.direction(camel) for camel in stack]
        # Camels that face both ways each step forward, or a head would hide the emblem above it.
        step = 12 * scale if len(set(ways)) > 1 else 0
        return {
            camel: (min(max(x + way * step, _MARGIN), SIZE[0] - _MARGIN), y - level * storey)
            for level, (camel, way) in enumerate(zip(stack, ways, strict=True))
        }

    def milestone(self, space: int) -> Point:
        """Where a space's number is, clear of the camels."""
        x, y = self.ground(space)
        return x, y + _NUMBER_DROP

    def signpost(self, space: int) -> tuple[int, Point]:
        """The angle and the place of an arrow from a space to the next, among the numbers."""
        (x, y), (next_x, next_y) = self.milestone(space), self.milestone(space + 1)
        if space == _BEND:
            return 155, (next_x + _PITCH / 2 + 4, next_y - 6)
        return 20 if space + 1 == _BEND else 90 - 90 * heading(space), ((x + next_x) / 2, y)

    def throw(self, track: Track) -> Point:
        """Where the last die lies: on the side of the pyramid with the lower stacks before it."""
        near = [(self.ground(at)[0], len(on)) for at, on in stacks(track).items() if at > _BEND]

        def cover(point: Point) -> int:
            return max([1, *(height for x, height in near if abs(x - point[0]) < 100)])

        return min(_THROWS, key=cover)

    def ticket_slot(self, camel: Camel) -> Point:
        return self._stall_at(camel) + self._stall / 2 - 35, _SLOT

    def die_slot(self, die: DieColour) -> Point:
        if die not in self.edition.racers:
            return self._stall_at(die) + 36, _SLOT
        return self._stall_at(die) + self._stall / 2 + 28, _SLOT

    @cached_property
    def backdrop(self) -> Canvas:
        return ART.paint(use("desert") + use("infield") + self._road() + self._tray(), SIZE)

    def _stall_at(self, die: DieColour) -> float:
        return 8 + self.edition.dice.index(die) * self._stall

    def _road(self) -> str:
        top, low = _FAR - 2, _NEAR - 2
        road = f"M-20 {top}H668Q744 {top} 744 {top + 76}V{low - 76}Q744 {low} 668 {low}H-20"
        markup = at(line(road, DUNE, 90), 0, 6) + line(road, INK, 89) + line(road, CLAY, 84)
        for space in range(1, HOME):
            (x, y), colour = self.ground(space), PAVING if space % 2 else PAPER
            width = (self._far_pitch if space < _BEND else _PITCH) - 4
            if abs(space - _BEND) <= 1:
                markup += use(f"slab-{space}", colour=colour)
            else:
                markup += box(x - width / 2, y - 41, width, 78, colour, 7)
            markup += figures(space, *self.milestone(space), 24, "#8a5230")
        markup += use("carpet", self._start - 111, _FAR) + use("start", self._start - 19, _FAR)
        return markup + use("finish", 0, _NEAR)

    def _tray(self) -> str:
        markup = box(-5, _TRAY, 810, 100, CLAY, 0, 3)
        for die in self.edition.dice:
            width = self._stall - 6 if isinstance(die, Camel) else 72
            markup += box(self._stall_at(die), _TRAY + 6, width, 90, DUNE, 12)
            x, y = self.die_slot(die)
            markup += box(x - 28, y - 28, 56, 56, PAVING, 11)
            markup += use("little-pyramid", x, y, colour=COATS[die])
        for camel in self.edition.racers:
            markup += at(emblem(camel), *self.ticket_slot(camel))
        return markup


COURSES = {number: Course(edition) for number, edition in EDITIONS.items()}


def heading(space: int) -> int:
    """Which way a racer faces there: 1 for right, -1 for left."""
    return 1 if space < _BEND else -1


def scale_of(height: int) -> float:
    """The size of the camels in a stack of that height."""
    return 1 if height <= _TALLEST_AT_FULL_SIZE else SMALL


def pile_slot(pile: Pile) -> Point:
    """Where a pile of predictions lies: in the corner of the sky, which no stack reaches."""
    return 755, 28 if pile is Pile.WINNER else 76
