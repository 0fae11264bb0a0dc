"""The chart of how a race swung. It is rendered afresh, so draw it off the event loop."""

from collections.abc import Mapping, Sequence

from bot.games.camelup.pictures import pieces
from bot.games.camelup.pictures.pieces import ART, COATS, DUNE, PAVING
from bot.ui.drawing.chart import percent
from bot.ui.drawing.svg import INK, PAPER, at, box, figures, line, use
from games.camelup.track import Camel

_SIZE = (800, 540)
_LEFT, _RIGHT, _TOP, _BOTTOM = 100, 720, 40, 470
_EMBLEM_GAP = 38


def swing_chart(winner_odds: Sequence[Mapping[Camel, float]], leg_ends: Sequence[int]) -> bytes:
    """Each camel's chance of the race, die by die. `leg_ends` are indices into `winner_odds`."""
    step = (_RIGHT - _LEFT) / max(1, len(winner_odds) - 1)
    markup = box(0, 0, *_SIZE, PAPER, 0) + _legs(leg_ends, len(winner_odds) - 1, step)
    for share in (0, 0.25, 0.5, 0.75, 1):
        markup += line(f"M{_LEFT} {_height(share)}H{_RIGHT}", DUNE, 2)
        markup += figures(percent(share), 48, _height(share), 21)
    if winner_odds:
        markup += _lines(winner_odds, step)
    return ART.paint(markup + use("trophy", 48, 512, 0.9), _SIZE).png()


def _height(chance: float) -> float:
    return _BOTTOM - chance * (_BOTTOM - _TOP)


def _legs(leg_ends: Sequence[int], last: int, step: float) -> str:
    edges = [0, *(end for end in leg_ends if 0 < end < last), last]
    markup = ""
    for leg in range(1, len(edges)):
        x, width = _LEFT + edges[leg - 1] * step, (edges[leg] - edges[leg - 1]) * step
        if leg % 2:
            markup += box(x, _TOP, width, _BOTTOM - _TOP, PAVING, 0)
        if width > 16 * len(str(leg)):
            markup += figures(leg, x + width / 2, 512, 24)
    return markup


def _lines(history: Sequence[Mapping[Camel, float]], step: float) -> str:
    lines = emblems = ""
    floor = _BOTTOM + _EMBLEM_GAP
    ranked = sorted(history[-1], key=lambda camel: history[-1].get(camel, 0))
    for rank, camel in enumerate(ranked):
        points = [(_LEFT + i * step, _height(odds.get(camel, 0))) for i, odds in enumerate(history)]
        path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in (points[0], *points))
        lines += line(path, INK, 9) + line(path, COATS[camel], 5)
        # Lines take turns to wear their emblems, which would otherwise pile up where lines meet.
        for x, y in points[rank :: len(ranked) * (1 + len(points) // 50)]:
            emblems += at(pieces.emblem(camel), x, y, 1.1)
        x, y = points[-1]
        floor = min(floor - _EMBLEM_GAP, round(y))
        lines += line(f"M{x} {y}L{_RIGHT + 44} {floor}", INK, 1.5, "2 5")
        emblems += at(pieces.emblem(camel), _RIGHT + 48, floor, 1.35)
    return lines + emblems
