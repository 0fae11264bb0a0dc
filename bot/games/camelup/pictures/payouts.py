"""A leg's payout and the final reveal. Each is a column of strips, as many as it needs."""

from collections.abc import Iterator, Sequence
from functools import cache
from string import digits
from typing import TypeVar

from bot.games.camelup.pictures import pieces
from bot.games.camelup.pictures.pieces import ART, DUNE, PAVING
from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import INK, PAPER, RED, at, box, figures, line, signed, use
from games.camelup.edition import EDITIONS
from games.camelup.events import LegPaid, RacePaid
from games.camelup.game import CAMEL_UP
from games.camelup.payouts import PREDICTION_PAYS, PYRAMID_TICKET_PAYS, WRONG_PAYS
from games.camelup.state import Pile
from games.camelup.track import Camel

T = TypeVar("T")

_WIDTH = 800
_BANNER, _LINE, _CARDS = 140, 96, 168
"""The heights of the three kinds of strip."""
_IN_A_LINE = 5
_ZOOM = 1.15
_PYRAMID = at(
    box(-27, -34, 54, 68, PAPER, 6, 2.5) + use("little-pyramid", 0, -8, 0.9, DUNE), scale=_ZOOM
)
_BANNER_X = (220, 580)
_TOTAL_HEIGHT = 48
_SEATS = [at(marks.seat(seat), scale=1.45) for seat in range(CAMEL_UP.seats[-1])]
_PARTNERS = [
    use("partners", 0, -24) + at(marks.seat(seat), -6, 16, _ZOOM) for seat in range(len(_SEATS))
]
_MEDALS = [at(pieces.medal(place), scale=1.9) for place in (1, 2)]
_PILES = {pile: at(sign, scale=1.9) for pile, sign in pieces.PILES.items()}
_CARD_SCALE = 0.88


def leg_payout(paid: LegPaid) -> bytes:
    """The first two camels, then each seat's tickets with what they paid, and their sum."""
    banner = _banner().copy()
    for x, medal, camel in zip(_BANNER_X, _MEDALS, (paid.first, paid.second), strict=True):
        _show_place(banner, x, medal, camel)
    strips = []
    holders = (seat for seat in range(len(paid.purses)) if _items(paid, seat))
    for order, seat in enumerate(holders):
        gain = paid.purses[seat].gain
        for number, items in enumerate(_in_lines(_items(paid, seat))):
            strips.append(strip := _strip(_LINE, PAVING if order % 2 else PAPER).copy())
            for index, (piece, pays) in enumerate(items):
                strip.stamp(piece, (138 + index * 112, _LINE / 2))
                strip.stamp(pieces.coin(pays, _ZOOM), (188 + index * 112, _LINE / 2 + 16))
            if number == 0:
                strip.stamp(_SEATS[seat], (52, _LINE / 2))
                total = signed(gain) if gain else "0"
                strip.write(total, (738, _LINE / 2), _TOTAL_HEIGHT, RED if gain < 0 else INK)
    return banner.png(*strips)


def reveal(race: RacePaid) -> bytes:
    """The winner and the loser, each above its pile: whose card, which camel, and what it paid."""
    strips = []
    for pile, camel in zip(Pile, (race.winner, race.loser), strict=True):
        strips.append(banner := _banner().copy())
        _show_place(banner, _WIDTH // 2, _PILES[pile], camel)
        for cards in _in_lines([card for card in race.cards if card.pile is pile]):
            strips.append(strip := _strip(_CARDS, PAPER).copy())
            for index, card in enumerate(cards):
                x = _WIDTH / 2 + (index - (len(cards) - 1) / 2) * 154 - 14
                strip.stamp(pieces.card(card.camel, _CARD_SCALE), (x, _CARDS / 2))
                strip.stamp(_SEATS[card.seat], (x + 48, 36))
                strip.stamp(pieces.coin(card.pays, _ZOOM), (x + 52, _CARDS - 38))
    return strips[0].png(*strips[1:])


def sprites() -> Iterator[str]:
    """Every piece that these pictures may stamp."""
    yield from (_PYRAMID, *_SEATS, *_PARTNERS, *_MEDALS, *_PILES.values())
    yield from (pieces.coin(pays, _ZOOM) for pays in (*range(WRONG_PAYS, 6), *PREDICTION_PAYS))
    yield from (figures(s, 0, 0, _TOTAL_HEIGHT, ink) for s in f"+−{digits}" for ink in (INK, RED))
    for edition in EDITIONS.values():
        for camel in edition.racers:
            yield from (_large(camel), pieces.card(camel, _CARD_SCALE))
            yield from (pieces.ticket(camel, value, _ZOOM) for value in edition.ticket_values)


def _items(paid: LegPaid, seat: int) -> list[tuple[str, int]]:
    """What a seat held, each with what it paid."""
    items = [
        (pieces.ticket(ticket.camel, ticket.value, _ZOOM), pays)
        for ticket, pays in paid.tickets
        if ticket.seat == seat
    ]
    if rolls := paid.pyramid_tickets.count(seat):
        items.append((_PYRAMID, rolls * PYRAMID_TICKET_PAYS))
    return items + [
        (_PARTNERS[each.partner], each.pays) for each in paid.shares if each.seat == seat
    ]


def _in_lines(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + _IN_A_LINE] for start in range(0, len(items), _IN_A_LINE))


def _show_place(banner: Canvas, x: int, sign: str, camel: Camel) -> None:
    banner.stamp(sign, (x - 80, 74))
    banner.stamp(_large(camel), (x + 56, 74))


def _large(camel: Camel) -> str:
    """A large camel, drawn below its origin, since a sprite has only 88 pixels above it."""
    return at(pieces.camel(camel), 0, 52, 1.4)


@cache
def _banner() -> Canvas:
    edge = line(f"M0 {_BANNER}H{_WIDTH}M0 0H{_WIDTH}", INK, 5)
    return ART.paint(use("desert", 0, -66) + edge, (_WIDTH, _BANNER))


@cache
def _strip(height: int, colour: str) -> Canvas:
    return ART.paint(box(0, 0, _WIDTH, height, colour, 0), (_WIDTH, height))
