"""Camel Up's pieces as markup. Whatever belongs to a camel bears its emblem."""

from functools import cache
from pathlib import Path

from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Art
from bot.ui.drawing.svg import GOLD, INK, PAPER, WHITE, at, box, facing, figures, signed, use
from games.camelup.edition import GREY, DieColour, Edition
from games.camelup.state import Pile
from games.camelup.track import SHIFT, Camel, Side

SAND = "#f2c879"
DUNE = "#d9a45b"
CLAY = "#b9793f"
PAVING = "#fbe3ab"
PLUM = "#4d2447"
COATS: dict[DieColour, str] = {
    Camel.BLUE: "#4a9df0",
    Camel.GREEN: "#6fd66a",
    Camel.ORANGE: "#f98028",
    Camel.YELLOW: "#ffe03d",
    Camel.WHITE: "#ffffff",
    Camel.RED: "#ee3d32",
    Camel.PURPLE: "#7a30b4",
    Camel.BLACK: "#34343f",
    GREY: "#a3a3ad",
}
"""The second edition's seven camels differ in lightness too, for those who see no colour."""
ART = Art(Path(__file__).with_name("art.svg"), SAND, (PAVING, *COATS.values()))

STOREY = 50
"""How much higher a camel stands than the one that carries it."""
PILES = {Pile.WINNER: use("trophy"), Pile.LOSER: use("snail")}
_DARK = (Camel.RED, Camel.PURPLE, Camel.BLACK)
"""Coats on which ink would not show."""
_PIPS = {
    1: (1.5, ((0, 0),)),
    2: (1.05, ((-12, 11), (12, -11))),
    3: (0.95, ((-13, 12), (13, 12), (0, -12))),
}
"""The size and places of a die's pips, which are its camel's emblem."""


@cache
def camel(colour: Camel, direction: int = 1, is_crazy: bool = False, scale: float = 1) -> str:
    blanket = use("blanket", -4, colour=PAPER if colour in _DARK else PLUM)
    markup = use("camel", -4, colour=COATS[colour]) + (use("crazy", -4) if is_crazy else "")
    markup += blanket + at(emblem(colour, WHITE), -16, -36, 0.94)
    return at(facing(markup, direction), scale=scale)


@cache
def emblem(colour: Camel, rim: str = INK) -> str:
    shape = use(colour, colour=COATS[colour])
    return f'<g stroke="{rim}" stroke-width="3.4" paint-order="stroke">{shape}</g>'


@cache
def die(colour: Camel, pips: int, is_grey: bool = False) -> str:
    """A die that shows so many pips. The grey die's have the colour of its face."""
    scale, places = _PIPS[pips]
    ink = COATS[colour] if is_grey else _ink_on(colour)
    spots = "".join(use(colour, x, y - 2, scale, ink) for x, y in places)
    if is_grey and colour not in _DARK:
        spots = f'<g stroke="{INK}" stroke-width="2">{spots}</g>'
    return use("die", colour=COATS[GREY if is_grey else colour]) + spots


@cache
def ticket(colour: Camel, value: int, scale: float = 1) -> str:
    top = use(colour, 0, -19, colour=_ink_on(colour))
    return at(use("ticket", colour=COATS[colour]) + top + figures(value, 0, 14, 30), scale=scale)


@cache
def tile(side: Side, edition: Edition) -> str:
    ink = INK if SHIFT[side] > 0 else WHITE
    return use(edition.side_name(side)) + figures(signed(SHIFT[side]), 0, -12, 29, ink)


@cache
def owner(seat: int) -> str:
    """The tag on a tile, drawn from the tile's origin."""
    return at(marks.seat(seat), 24, -50, 0.95)


@cache
def card(colour: Camel, scale: float = 1) -> str:
    picture = at(camel(colour), 0, 58, 0.95) + at(emblem(colour), -24, -45, 1.6)
    return at(use("card", colour=COATS[colour]) + picture, scale=scale)


@cache
def pile(kind: Pile) -> str:
    """A pile's sign, with room on its right for the number of cards."""
    return box(-38, -20, 76, 40, PAPER, 12, 2) + at(PILES[kind], -17, 0, 0.66)


@cache
def coin(amount: int, scale: float = 1) -> str:
    if amount < 0:
        return at(use("debt") + figures(signed(amount), height=21, colour=WHITE), scale=scale)
    return at(use("coin") + figures(amount, height=24), scale=scale)


def medal(place: int) -> str:
    return use("medal", colour=GOLD if place == 1 else WHITE) + figures(place, 0, 4)


def _ink_on(colour: Camel) -> str:
    return WHITE if colour in _DARK else INK
