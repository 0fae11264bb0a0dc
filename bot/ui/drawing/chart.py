"""A line chart, as markup. Each line bears an emblem, so that it can be followed without colour."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.ui.drawing.svg import INK, PAPER, Point, at, box, figures, line

SIZE = (800, 540)
_LEFT, _RIGHT, _TOP, _BOTTOM = 100, 720, 40, 470
_EMBLEM_GAP = 42
SHADE = "#fbe3ab"
_GRID = "#d9a45b"


class Line(NamedTuple):
    values: Sequence[float]
    colour: str
    emblem: str
    """Markup, up to about 40 wide."""


def percent(chance: float) -> str:
    """Only the impossible reads 0% and only the certain 100%."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


def line_chart(
    lines: Sequence[Line],
    stage_ends: Sequence[int] = (),
    low: float = 0,
    high: float = 1,
    label: Callable[[float], object] = percent,
) -> str:
    """`stage_ends` are indices into the values. The stages, such as legs, are numbered below."""
    last = max((len(each.values) for each in lines), default=1) - 1
    step = (_RIGHT - _LEFT) / max(1, last)

    def height(value: float) -> float:
        return _BOTTOM - (value - low) / (high - low or 1) * (_BOTTOM - _TOP)

    markup = box(0, 0, *SIZE, PAPER, 0) + _stages(stage_ends, last, step)
    for value in (low + (high - low) * quarter / 4 for quarter in range(5)):
        markup += line(f"M{_LEFT} {height(value)}H{_RIGHT}", _GRID, 2)
        markup += figures(label(value), 48, height(value), 24)
    lowest_first = sorted((each for each in lines if each.values), key=lambda each: each.values[-1])
    return markup + _lines(
        [
            (each, [(_LEFT + index * step, height(v)) for index, v in enumerate(each.values)])
            for each in lowest_first
        ]
    )


def _stages(ends: Sequence[int], last: int, step: float) -> str:
    markup = ""
    edges = [0, *(end for end in ends if 0 < end < last), last] if ends else []
    for stage, (start, end) in enumerate(pairwise(edges), 1):
        x, width = _LEFT + start * step, (end - start) * step
        if stage % 2:
            markup += box(x, _TOP, width, _BOTTOM - _TOP, SHADE, 0)
        if width > 16 * len(str(stage)):
            markup += figures(stage, x + width / 2, 512, 24)
    return markup


def _lines(plotted: Sequence[tuple[Line, Sequence[Point]]]) -> str:
    strokes = emblems = ""
    level: float = SIZE[1] + _EMBLEM_GAP / 2
    for rank, (each, points) in enumerate(plotted):
        path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in (points[0], *points))
        strokes += line(path, INK, 9) + line(path, each.colour, 5)
        # Lines show their emblems at different points, or these would pile up where lines meet.
        for x, y in points[rank :: len(plotted) * (1 + len(points) // 50)]:
            emblems += at(each.emblem, x, y, 0.8)
        # In the margin, an emblem stays clear of the one below and leaves room for those above.
        x, y = points[-1]
        level = max(min(level - _EMBLEM_GAP, y), (len(plotted) - rank - 0.4) * _EMBLEM_GAP)
        strokes += line(f"M{x} {y}L{_RIGHT + 44} {level}", INK, 1.5, "2 5")
        emblems += at(each.emblem, _RIGHT + 48, level)
    return strokes + emblems
