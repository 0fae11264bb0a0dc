"""The chart of a seat's chance to win, and how chances are written."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from bot.ui.drawing.canvas import PLAIN
from bot.ui.drawing.marks import SEAT_COLOURS, SHADE
from bot.ui.drawing.svg import INK, PAPER, RED, WHITE, Point, box, figures, line, use

_SIZE = (800, 540)
_LEFT, _RIGHT, _TOP, _BOTTOM = 100, 720, 40, 470
_GRID = "#d9a45b"
_PIN = 48


def percent(chance: float) -> str:
    """A chance as text. Only the impossible reads 0%, and only the certain 100%."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


def chance_chart(
    chances: Sequence[float], payouts: Sequence[int], mistakes: Sequence[int], seat: int
) -> bytes:
    """A PNG of a seat's chance, move by move. It is painted afresh, so draw it in a worker.

    `payouts` are indices into `chances`. The legs or races that they end are numbered below.
    `mistakes` are indices too, and each gets a numbered pin.
    """
    last = len(chances) - 1
    step = (_RIGHT - _LEFT) / max(1, last)
    markup = box(0, 0, *_SIZE, PAPER, 0) + (_stages(payouts, last, step) if payouts[1:] else "")
    for chance in (0, 0.25, 0.5, 0.75, 1):
        markup += line(f"M{_LEFT} {_height(chance)}H{_RIGHT}", _GRID, 2)
        markup += figures(percent(chance), 48, _height(chance), 24)
    points = [(_LEFT + index * step, _height(chance)) for index, chance in enumerate(chances)]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in (points[0], *points))
    markup += line(path, INK, 9) + line(path, SEAT_COLOURS[seat], 5)
    markup += line("M{} {}H{}".format(*points[-1], _RIGHT + 44), INK, 1.5, "2 5")
    markup += _marks([points[index] for index in mistakes])
    return PLAIN.paint(markup + use("trophy", 48, 512, 0.9), _SIZE).png()


def _height(chance: float) -> float:
    return _BOTTOM - chance * (_BOTTOM - _TOP)


def _marks(points: Sequence[Point]) -> str:
    """A numbered pin for each point. One that would cover another stands further off."""
    stems, heads, taken = "", "", list[Point]()
    for number, (x, y) in enumerate(points, 1):
        away = _PIN if y < (_TOP + _BOTTOM) / 2 else -_PIN
        head = y + away
        while any(dist((x, head), other) < _PIN for other in taken):
            head += away
        taken.append((x, head))
        stems += line(f"M{x:.1f} {y:.1f}V{head:.1f}", RED, 4)
        heads += box(x - 22, head - 22, 44, 44, RED, 22, 3) + figures(number, x, head, 24, WHITE)
    return stems + heads


def _stages(ends: Sequence[int], last: int, step: float) -> str:
    markup = ""
    edges = [0, *(end for end in ends if 0 < end < last), last]
    for stage, (start, end) in enumerate(pairwise(edges), 1):
        x, width = _LEFT + start * step, (end - start) * step
        if stage % 2:
            markup += box(x, _TOP, width, _BOTTOM - _TOP, SHADE, 0)
        if width > 16 * len(str(stage)):
            markup += figures(stage, x + width / 2, 512, 24)
    return markup
