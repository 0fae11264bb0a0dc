"""Charts of Camel Up's odds. They are rendered afresh, so draw them off the event loop."""

from collections.abc import Mapping
from typing import TypeAlias

from bot.games.camelup.pictures import pieces
from bot.games.camelup.pictures.pieces import ART, COATS, PAVING
from bot.ui.drawing.svg import PAPER, at, box, figures
from games.camelup.track import CAMELS, Camel

Odds: TypeAlias = Mapping[Camel, float]

_SIZE = (800, 540)
_BAR = 146


def odds_chart(first: Odds, second: Odds, winner: Odds, loser: Odds) -> bytes:
    """Each camel's chances: the leg's first and second under medals, the race's under its piles."""
    markup = box(0, 0, *_SIZE, PAPER, 0)
    markup += box(116, 10, 332, 520, PAVING, 16) + box(458, 10, 332, 520, PAVING, 16)
    headings = (pieces.medal(1), pieces.medal(2), *pieces.PILES.values())
    columns = zip((129, 289, 471, 631), headings, (first, second, winner, loser), strict=True)
    for x, heading, odds in columns:
        markup += at(heading, x + _BAR / 2, 58, 1.45)
        for row, camel in enumerate(CAMELS):
            markup += at(_bar(camel, odds.get(camel, 0)), x, 162 + row * 84)
    for row, camel in enumerate(CAMELS):
        markup += at(pieces.camel(camel), 58, 184 + row * 84, 0.95)
    return ART.paint(markup, _SIZE).png()


def percent(chance: float) -> str:
    """Only the impossible reads 0% and only the certain 100%."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


def _bar(camel: Camel, chance: float) -> str:
    bar = box(0, 0, _BAR, 22, "#e8b97a", 5) + box(0, 0, _BAR * chance, 22, COATS[camel], 5, 2.5)
    return bar + figures(percent(chance), _BAR / 2, -21, 28)
