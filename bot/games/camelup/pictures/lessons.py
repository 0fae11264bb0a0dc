"""Pictures for the pages of Camel Up's rules."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from bot.games.camelup.pictures import board_picture, pieces
from bot.games.camelup.pictures.pieces import ART, DUNE, PAVING, PLUM, STOREY, camel, coin
from bot.ui.drawing import marks
from bot.ui.drawing.svg import GOLD, PAPER, RED, at, box, facing, faded, figures, line, use
from games.camelup import payouts
from games.camelup.edition import FIRST_EDITION, SECOND_EDITION, Edition
from games.camelup.events import Rolled
from games.camelup.state import Options, Public
from games.camelup.track import Camel, Side

_SIZE = (800, 440)
BLUE, GREEN, YELLOW = Camel.BLUE, Camel.GREEN, Camel.YELLOW


def _race(edition: Edition) -> bytes:
    fourth, fifth = _others(edition)
    crazy = zip(edition.crazy, (13, 15), strict=False)
    track = ((fifth, 3), (fourth, 5), (YELLOW, 7), (BLUE, 7), (GREEN, 11), *crazy)
    roll = Rolled(seat=0, camel=BLUE, pips=3, start=4, carried=(), tile=None, track=track)
    options = Options.model_validate({"edition": edition.number})
    public = Public(options=options, scores=(), track=track, rolled=((GREEN, 2), (BLUE, 3)))
    return board_picture.board(public, [roll])


def _stacks(edition: Edition) -> bytes:
    """A camel takes its rider along, leaves the camel below it, and lands on top."""
    fourth, fifth = _others(edition)
    markup = _landscape() + faded(_stack([BLUE, GREEN], 115, 285)) + _stack([fourth], 115, 360)
    markup += _stack([YELLOW, BLUE, GREEN], 495, 360) + _stack([fifth], 685, 360)
    markup += _leap(190, 220, 410, 220) + at(pieces.die(BLUE, 2), 300, 100, 1.5)
    return ART.paint(markup, _SIZE).png()


def _crazy() -> bytes:
    """The grey die sends a crazy camel backwards, with a racer on its back."""
    black, white = (camel(colour, -1, True) for colour in SECOND_EDITION.crazy)
    ridden = at(camel(Camel.RED), 12, -STOREY) + at(black, -12)
    markup = _landscape() + faded(at(ridden, 495, 360, 1.5)) + at(ridden, 110, 360, 1.5)
    markup += at(white, 685, 360, 1.5) + facing(_leap(-430, 220, -210, 220), -1)
    markup += at(pieces.die(Camel.BLACK, 2, True), 300, 100, 1.5)
    return ART.paint(markup, _SIZE).png()


def _partners() -> bytes:
    """Each of two partners gains what the other's best ticket pays."""
    markup = _panel(16, 16, 768, 408) + use("partners", 400, 84, 2)
    best = (5, payouts.SECOND_PLACE_PAYS)
    for seat, (x, colour, value) in enumerate(((190, BLUE, 5), (610, GREEN, 3))):
        towards, pays = 1 - 2 * seat, best[seat]
        markup += box(x - 150, 150, 300, 250, PAVING, 14) + at(marks.seat(seat), x, 84, 2)
        markup += at(pieces.medal(seat + 1), x - 85, 215, 1.5)
        markup += at(pieces.ticket(colour, value), x, 215, 1.5) + at(coin(pays, 1.6), x + 88, 215)
        markup += at(coin(best[1 - seat], 1.6), x + 88, 340)
        markup += at(facing(use("arrow", colour=RED), towards), 400, 240 + seat * 80, 2.4)
        markup += use("partners", x - 85, 340, 1.3) + at(marks.seat(1 - seat), x, 340, 1.4)
    return ART.paint(markup, _SIZE).png()


def _tickets(edition: Edition) -> bytes:
    """What each ticket pays, by the place of its camel."""
    markup, values = _panel(16, 16, 768, 408), edition.ticket_values
    columns = [310 + 380 * index / (len(values) - 1) for index in range(len(values))]
    rows = (
        (pieces.medal(1), values),
        (pieces.medal(2), (payouts.SECOND_PLACE_PAYS,) * len(values)),
        (figures("3 4 5", height=22), (payouts.WRONG_PAYS,) * len(values)),
    )
    markup += at(camel(BLUE), 130, 136, 1.3)
    for x, value in zip(columns, values, strict=True):
        markup += at(pieces.ticket(BLUE, value), x, 82, 1.5)
    for row, (place, pays) in enumerate(rows):
        y = 195 + row * 88
        markup += box(32, y - 40, 736, 80, PAVING, 14) + at(place, 130, y, 1.35)
        markup += "".join(at(coin(n), x, y, 1.45) for x, n in zip(columns, pays, strict=True))
    return ART.paint(markup, _SIZE).png()


def _tiles(edition: Edition) -> bytes:
    """One side sends a camel on, to the top of a stack; the other back, to the bottom."""
    markup = use("desert")
    for y, side, x, stack in (
        (180, Side.OASIS, 590, [YELLOW, BLUE]),
        (394, Side.MIRAGE, 210, [BLUE, YELLOW]),
    ):
        markup += _road(y, 4, 190, -75) + _stack(stack, x, y, 1.25)
        markup += at(pieces.tile(side, edition) + pieces.owner(0), 400, y, 1.45)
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
        markup += box(x - 24, 254, 48, 56, PLUM, 7, 2.5)
        markup += figures(f"{order + 1}{later}", x, 282, 24, GOLD)
        markup += at(coin(pays), x, 356, 1.6)
    markup += line("M682 268l32 32m0 -32l-32 32", RED, 12)
    markup += at(coin(payouts.WRONG_PAYS), 698, 356, 1.6)
    return ART.paint(markup, _SIZE).png()


def _others(edition: Edition) -> list[Camel]:
    """The two racers that only this edition has."""
    return [racer for racer in edition.racers if racer not in (BLUE, GREEN, YELLOW)]


def _landscape() -> str:
    return use("desert", 0, 60) + box(0, 0, 800, 80, "#8fd3e8", 0) + _road(360, 4, 190)


def _panel(x: int, y: int, width: int, height: int) -> str:
    return box(x, y, width, height, PAPER, 20, 3)


def _road(y: int, spaces: int, pitch: int, shift: int = 20) -> str:
    edges = "".join(f"M{shift + n * pitch} {y - 46}v84" for n in range(spaces + 1))
    return box(-9, y - 48, 818, 88, PAVING, 0, 3) + line(edges, DUNE, 4)


def _stack(camels: Sequence[Camel], x: int, y: int, scale: float = 1.5) -> str:
    levels = reversed(range(len(camels)))
    stack = "".join(at(camel(camels[level]), 0, -STOREY * level) for level in levels)
    return at(stack, x, y, scale)


def _leap(x1: int, y1: int, x2: int, y2: int) -> str:
    arc = line(f"M{x1} {y1}Q{(x1 + x2) / 2} {y1 - 90} {x2 - 20} {y2 - 14}", RED, 7, "1 15")
    return arc + at(use("arrow", colour=RED), x2 - 10, y2 - 6, 1.6, 38)


LESSONS: dict[str, Callable[[], bytes]] = {
    "race": partial(_race, FIRST_EDITION),
    "race2": partial(_race, SECOND_EDITION),
    "stacks": partial(_stacks, FIRST_EDITION),
    "stacks2": partial(_stacks, SECOND_EDITION),
    "crazy": _crazy,
    "tickets": partial(_tickets, FIRST_EDITION),
    "tickets2": partial(_tickets, SECOND_EDITION),
    "tiles": partial(_tiles, FIRST_EDITION),
    "tiles2": partial(_tiles, SECOND_EDITION),
    "predictions": _predictions,
    "partners": _partners,
}
"""What draws each page, by the name that its words have in the catalogues."""
PAGES = {
    1: ("race", "stacks", "tickets", "tiles", "predictions"),
    2: ("race2", "stacks2", "crazy", "tickets2", "tiles2", "predictions", "partners"),
}
"""Each edition's pages, in order."""


@cache
def lesson(name: str) -> bytes:
    return LESSONS[name]()
