"""Pictures for the pages of Camel Up's rules."""

from collections.abc import Callable, Sequence
from functools import cache

from bot.games.camelup.pictures import pieces, scene
from bot.games.camelup.pictures.pieces import ART, DUNE, PAVING, STOREY, camel, coin
from bot.ui.drawing.svg import GOLD, PAPER, RED, at, box, faded, figures, line, use
from games.camelup import payouts
from games.camelup.events import Rolled
from games.camelup.state import TICKET_VALUES, Options, Public
from games.camelup.track import Camel, Side

_SIZE = (800, 440)
BLUE, GREEN, ORANGE, YELLOW, WHITE = tuple(Camel)[:5]


def _race() -> bytes:
    track = ((WHITE, 3), (ORANGE, 5), (YELLOW, 7), (BLUE, 7), (GREEN, 11))
    roll = Rolled(seat=0, camel=BLUE, pips=3, start=4, carried=(), tile=None, track=track)
    public = Public(options=Options(), scores=(), track=track, rolled=((GREEN, 2), (BLUE, 3)))
    return scene.board(public, [roll])


def _stacks() -> bytes:
    """A camel takes its rider along, leaves its mount, and lands on top."""
    markup = use("desert", 0, 60) + box(0, 0, 800, 80, "#8fd3e8", 0) + _road(360, 4, 190)
    markup += faded(_stack([BLUE, GREEN], 115, 285, 1.5)) + _stack([ORANGE], 115, 360, 1.5)
    markup += _stack([YELLOW, BLUE, GREEN], 495, 360, 1.5) + _stack([WHITE], 685, 360, 1.5)
    markup += _leap(190, 220, 410, 220) + at(pieces.die(BLUE, 2), 300, 100, 1.5)
    return ART.paint(markup, _SIZE).png()


def _tickets() -> bytes:
    """What each ticket pays, by the place of its camel."""
    markup = _panel(16, 16, 768, 408)
    rows = (
        (pieces.medal(1), TICKET_VALUES),
        (pieces.medal(2), (payouts.SECOND_PLACE_PAYS,) * 3),
        (figures("3 4 5", height=22), (payouts.WRONG_PAYS,) * 3),
    )
    markup += at(camel(BLUE), 130, 136, 1.3)
    for column, value in enumerate(TICKET_VALUES):
        markup += at(pieces.ticket(BLUE, value), 310 + column * 180, 82, 1.5)
    for row, (place, pays) in enumerate(rows):
        y = 195 + row * 88
        markup += box(32, y - 40, 736, 80, PAVING, 14) + at(place, 130, y, 1.35)
        markup += "".join(at(coin(n), 310 + i * 180, y, 1.45) for i, n in enumerate(pays))
    return ART.paint(markup, _SIZE).png()


def _tiles() -> bytes:
    """An oasis leads on, to the top of a stack; a mirage leads back, to the bottom."""
    markup = use("desert")
    for y, side, x, stack in (
        (180, Side.OASIS, 590, [YELLOW, BLUE]),
        (394, Side.MIRAGE, 210, [BLUE, YELLOW]),
    ):
        markup += _road(y, 4, 190, -75) + _stack(stack, x, y, 1.25)
        markup += at(pieces.tile(side) + pieces.owner(0), 400, y, 1.45)
        markup += at(coin(payouts.TILE_PAYS), 428, y - 118)
        if side is Side.OASIS:
            markup += faded(_stack([BLUE], 210, y, 1.25)) + use("arrow", 305, y - 20, 1.8, RED)
            markup += at(use("arrow", colour=RED), 497, y - 66, 1.8, -35)
        else:
            markup += at(use("arrow", colour=RED), 305, y - 20, 1.8, 180)
    return ART.paint(markup, _SIZE).png()


def _predictions() -> bytes:
    """The two piles, and what the first right cards and any wrong one pay."""
    markup = _panel(16, 16, 768, 408)
    for x, icon in zip((240, 560), pieces.PILES.values(), strict=True):
        back = use("card-back") + figures("?", height=64, colour=GOLD)
        markup += at(icon, x - 70, 125, 2.3) + at(back, x + 62, 125, 1, -7)
        markup += at(back, x + 74, 125, 1, 5)
    markup += box(32, 240, 580, 168, PAVING, 14) + box(628, 240, 140, 168, PAVING, 14)
    markup += line("M58 322l18 20 32 -44", "#3f9b57", 13)
    for order, pays in enumerate(payouts.PREDICTION_PAYS):
        x = 172 + order * 96
        later = "+" if pays == payouts.PREDICTION_PAYS[-1] else ""
        markup += box(x - 24, 254, 48, 56, "#4d2447", 7, 2.5)
        markup += figures(f"{order + 1}{later}", x, 282, 24, GOLD)
        markup += at(coin(pays), x, 356, 1.6)
    markup += line("M682 268l32 32m0 -32l-32 32", RED, 12)
    markup += at(coin(payouts.WRONG_PAYS), 698, 356, 1.6)
    return ART.paint(markup, _SIZE).png()


def _panel(x: int, y: int, width: int, height: int) -> str:
    return box(x, y, width, height, PAPER, 20, 3)


def _road(y: int, spaces: int, pitch: int, shift: int = 20) -> str:
    edges = "".join(f"M{shift + n * pitch} {y - 46}v84" for n in range(spaces + 1))
    return box(-9, y - 48, 818, 88, PAVING, 0, 3) + line(edges, DUNE, 4)


def _stack(camels: Sequence[Camel], x: int, y: int, scale: float) -> str:
    levels = reversed(range(len(camels)))
    stack = "".join(at(camel(camels[level]), 0, -STOREY * level) for level in levels)
    return at(stack, x, y, scale)


def _leap(x1: int, y1: int, x2: int, y2: int) -> str:
    arc = line(f"M{x1} {y1}Q{(x1 + x2) / 2} {y1 - 90} {x2 - 20} {y2 - 14}", RED, 7, "1 15")
    return arc + at(use("arrow", colour=RED), x2 - 10, y2 - 6, 1.6, 38)


LESSONS: dict[str, Callable[[], bytes]] = {
    "race": _race,
    "stacks": _stacks,
    "tickets": _tickets,
    "tiles": _tiles,
    "predictions": _predictions,
}


@cache
def lesson(name: str) -> bytes:
    return LESSONS[name]()
