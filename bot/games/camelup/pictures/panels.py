"""The pictures of the private panels: a player's prediction cards, and the chart of the odds."""

from collections.abc import Mapping, Sequence
from functools import cache
from string import digits

from bot.games.camelup.pictures import pieces
from bot.games.camelup.pictures.pieces import ART, COATS, PAVING
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.chart import percent
from bot.ui.drawing.svg import PAPER, at, box, figures, use
from games.camelup.edition import EDITIONS
from games.camelup.state import Pile
from games.camelup.track import Camel

_HAND_SIZE = (720, 260)
_PITCH = 132
_SEALS = {pile: box(-36, -36, 72, 72, PAPER, 36, 3) + icon for pile, icon in pieces.PILES.items()}
_BACK = at(use("card-back"), turn=5)
_CHART_SIZE = (800, 540)
_COLUMNS = (127, 289, 469, 631)
_ROWS = range(170, 540, 84)
_SLICES, _SLICE, _THICKNESS = 37, 4, 18
"""A bar is stamped in slices, so that a new length needs no new sprite."""
_BAR = _SLICES * _SLICE
_BAR_SLICES = {camel: box(0, 0, _SLICE, _THICKNESS, COATS[camel], 0) for camel in Camel}
_FIGURE_HEIGHT = 34
SPRITES = (
    _BACK,
    *_SEALS.values(),
    *(pieces.card(camel) for edition in EDITIONS.values() for camel in edition.racers),
    *_BAR_SLICES.values(),
    *(figures(sign, 0, 0, _FIGURE_HEIGHT) for sign in f"<>%{digits}"),
)


def hand(cards: Sequence[Camel], predictions: Sequence[tuple[Camel, Pile]]) -> bytes:
    """The cards still held, then those played, each under the sign of its pile."""
    canvas = rug().copy()
    left = (_HAND_SIZE[0] - _PITCH * (len(cards) + len(predictions) - 1)) / 2
    for index, camel in enumerate(cards):
        canvas.stamp(pieces.card(camel), (left + index * _PITCH - 14, 130))
    for index, (camel, pile) in enumerate(predictions, len(cards)):
        x = left + index * _PITCH + 10
        canvas.stamp(_BACK, (x + 4, 150))
        canvas.stamp(pieces.card(camel), (x, 148))
        canvas.stamp(_SEALS[pile], (x + 22, 56))
    return canvas.png()


@cache
def rug() -> Canvas:
    return pieces.ART.paint(use("rug"), _HAND_SIZE)


def odds_chart(chances: Mapping[Camel, Sequence[float]]) -> bytes:
    """A row for each racer: first and second in the leg, then winner and loser of the race."""
    canvas = _empty_chart().copy()
    for y, (camel, row) in zip(_ROWS, chances.items(), strict=True):
        canvas.stamp(pieces.camel(camel), (58, y + 20))
        for x, chance in zip(_COLUMNS, row, strict=True):
            canvas.write(percent(chance), (x + _BAR / 2, y - 26), _FIGURE_HEIGHT)
            for index in range(round(chance * _SLICES)):
                canvas.stamp(_BAR_SLICES[camel], (x + index * _SLICE, y))
    return canvas.png()


@cache
def _empty_chart() -> Canvas:
    markup = box(0, 0, *_CHART_SIZE, PAPER, 0)
    markup += box(116, 10, 332, 520, PAVING, 16) + box(458, 10, 332, 520, PAVING, 16)
    headings = (pieces.medal(1), pieces.medal(2), *pieces.PILES.values())
    for x, heading in zip(_COLUMNS, headings, strict=True):
        markup += at(heading, x + _BAR / 2, 60, 1.6)
        for y in _ROWS:
            markup += box(x - 1, y - 1, _BAR + 2, _THICKNESS + 2, "#e8b97a", 2, 2)
    return ART.paint(markup, _CHART_SIZE)
