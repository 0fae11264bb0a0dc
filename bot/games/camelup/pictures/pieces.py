"""Camel Up's pieces as markup. Whatever belongs to a camel bears its emblem."""

from functools import cache
from pathlib import Path

from bot.ui.drawing.canvas import Art
from bot.ui.drawing.svg import GOLD, INK, PAPER, WHITE, at, box, facing, figures, signed, use
from games.camelup.state import Pile
from games.camelup.track import SHIFT, Camel, Side

SAND = "#f2c879"
DUNE = "#d9a45b"
CLAY = "#b9793f"
PAVING = "#fbe3ab"
COATS = {
    Camel.BLUE: "#4a9df0",
    Camel.GREEN: "#55c25f",
    Camel.ORANGE: "#f98028",
    Camel.YELLOW: "#ffe03d",
    Camel.WHITE: "#ffffff",
}
ART = Art(Path(__file__).with_name("art.svg"), SAND, (PAVING, *COATS.values()))

STOREY = 50
"""How much higher a camel stands than the one that carries it."""
PILES = {Pile.WINNER: use("trophy"), Pile.LOSER: use("snail")}
_PIPS = {
    1: (1.5, ((0, 0),)),
    2: (1.05, ((-12, 11), (12, -11))),
    3: (0.95, ((-13, 12), (13, 12), (0, -12))),
}
"""The size and places of a die's pips, which are its camel's emblem."""


@cache
def camel(colour: Camel, direction: int = 1) -> str:
    blanket = at(emblem(colour, WHITE), -16, -36, 0.94)
    return facing(use("camel", -4, colour=COATS[colour]) + blanket, direction)


def emblem(colour: Camel, rim: str = INK) -> str:
    shape = use(colour, colour=COATS[colour])
    return f'<g stroke="{rim}" stroke-width="3.4" paint-order="stroke">{shape}</g>'


@cache
def die(colour: Camel, pips: int) -> str:
    scale, places = _PIPS[pips]
    face = "".join(use(colour, x, y - 2, scale) for x, y in places)
    return use("die", colour=COATS[colour]) + face


@cache
def ticket(colour: Camel, value: int) -> str:
    return use("ticket", colour=COATS[colour]) + use(colour, 0, -19) + figures(value, 0, 14, 27)


@cache
def tile(side: Side) -> str:
    return use(side) + figures(signed(SHIFT[side]), 0, -12, 27, INK if SHIFT[side] > 0 else WHITE)


@cache
def owner(seat: int) -> str:
    """The tag on a tile, drawn from the tile's origin."""
    tag = box(-22, -15, 44, 30, INK, 9) + use("player", -10, 0, 0.95, PAPER)
    return at(tag + figures(seat + 1, 9, 0, 21, WHITE), 19, -48)


@cache
def card(colour: Camel) -> str:
    face = at(camel(colour), 0, 58, 0.95) + at(emblem(colour), -24, -45, 1.6)
    return use("card", colour=COATS[colour]) + face


@cache
def pile(kind: Pile) -> str:
    """A pile's sign, with room on its right for the number of cards."""
    return box(-38, -20, 76, 40, PAPER, 12, 2) + at(PILES[kind], -17, 0, 0.66)


def coin(amount: int) -> str:
    if amount < 0:
        return use("debt") + figures(signed(amount), height=21, colour=WHITE)
    return use("coin") + figures(amount, height=24)


def medal(place: int) -> str:
    return use("medal", colour=GOLD if place == 1 else WHITE) + figures(place, 0, 4)
