"""A leg's payout and the final reveal. Each is a column of strips, as many as it needs."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeVar

from bot.games.camelup.pictures import pieces
from bot.games.camelup.pictures.pieces import ART, DUNE, PAVING
from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import INK, PAPER, RED, at, box, line, signed, use
from games.camelup.events import LegPaid, RacePaid
from games.camelup.payouts import PYRAMID_TICKET_PAYS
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


def leg_payout(paid: LegPaid) -> bytes:
    """The first two camels, then each seat's tickets with what they paid, and their sum."""
    banner = _banner().copy()
    for place, (x, camel) in enumerate(zip(_BANNER_X, (paid.first, paid.second), strict=True), 1):
        _show_place(banner, x, pieces.medal(place), camel)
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
                strip.stamp(at(marks.seat(seat), scale=1.6), (52, _LINE / 2))
                total = signed(gain) if gain else "0"
                strip.write(total, (738, _LINE / 2), 48, RED if gain < 0 else INK)
    return banner.png(*strips)


def reveal(race: RacePaid) -> bytes:
    """The winner and the loser, each above its pile: whose card, which camel, and what it paid."""
    strips = []
    for pile, camel in zip(Pile, (race.winner, race.loser), strict=True):
        strips.append(banner := _banner().copy())
        _show_place(banner, _WIDTH // 2, pieces.PILES[pile], camel)
        for cards in _in_lines([card for card in race.cards if card.pile is pile]):
            strips.append(strip := _strip(_CARDS, PAPER).copy())
            for index, card in enumerate(cards):
                x = _WIDTH / 2 + (index - (len(cards) - 1) / 2) * 154 - 14
                strip.stamp(pieces.card(card.camel, 0.88), (x, _CARDS / 2))
                strip.stamp(at(marks.seat(card.seat), scale=1.35), (x + 48, 36))
                strip.stamp(pieces.coin(card.pays, 1.35), (x + 52, _CARDS - 38))
    return strips[0].png(*strips[1:])


def _items(paid: LegPaid, seat: int) -> list[tuple[str, int]]:
    """What a seat held, each with what it paid."""
    items = [
        (pieces.ticket(ticket.camel, ticket.value, _ZOOM), pays)
        for ticket, pays in paid.tickets
        if ticket.seat == seat
    ]
    if rolls := paid.pyramid_tickets.count(seat):
        items.append((_PYRAMID, rolls * PYRAMID_TICKET_PAYS))
    for share in paid.shares:
        if share.seat == seat:
            partner = use("partners", 0, -24) + at(marks.seat(share.partner), -6, 16, 1.15)
            items.append((partner, share.pays))
    return items


def _in_lines(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + _IN_A_LINE] for start in range(0, len(items), _IN_A_LINE))


def _show_place(banner: Canvas, x: int, sign: str, camel: Camel) -> None:
    banner.stamp(at(sign, scale=1.9), (x - 80, 74))
    # A sprite has room for only 88 pixels above its origin, so a large camel is drawn lower.
    banner.stamp(at(pieces.camel(camel), 0, 52, 1.4), (x + 56, 74))


@cache
def _banner() -> Canvas:
    edge = line(f"M0 {_BANNER}H{_WIDTH}M0 0H{_WIDTH}", INK, 5)
    dunes = use("desert", 0, -66)
    return ART.paint(dunes + edge, (_WIDTH, _BANNER))


@cache
def _strip(height: int, colour: str) -> Canvas:
    return ART.paint(box(0, 0, _WIDTH, height, colour, 0), (_WIDTH, height))
