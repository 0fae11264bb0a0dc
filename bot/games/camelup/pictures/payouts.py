"""A leg's payout and the result. Each is a column of strips, as many as it needs."""

from collections.abc import Iterator, Sequence
from functools import cache
from string import digits
from typing import TypeVar

from bot.games.camelup.pictures import pieces
from bot.games.camelup.pictures.pieces import ART, DUNE, PAVING
from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.lettering import write_name
from bot.ui.drawing.scoreboard import player_mark, scoreboard, write_player
from bot.ui.drawing.svg import INK, PAPER, RED, at, box, figures, line, signed, use
from games.camelup.edition import EDITIONS
from games.camelup.events import LegPaid, RacePaid
from games.camelup.game import CAMEL_UP
from games.camelup.payouts import PREDICTION_PAYS, PYRAMID_TICKET_PAYS, WRONG_PAYS
from games.camelup.state import Pile
from games.camelup.track import Camel

T = TypeVar("T")

_WIDTH = 800
_BANNER, _LINE, _CARDS = 140, 96, 214
"""The heights of the three kinds of strip."""
_ITEMS_IN_A_LINE, _CARDS_IN_A_LINE = 3, 5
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


def leg_payout(paid: LegPaid, names: Sequence[str]) -> bytes:
    """The first two camels, then each seat's tickets with what they paid, and their sum."""
    banner = _banner().copy()
    for x, medal, camel in zip(_BANNER_X, _MEDALS, (paid.first, paid.second), strict=True):
        _show_place(banner, x, medal, camel)
    strips = []
    holders = (seat for seat in range(len(paid.purses)) if _items(paid, seat))
    for order, seat in enumerate(holders):
        gain = paid.purses[seat].gain
        for number, items in enumerate(_in_lines(_items(paid, seat), _ITEMS_IN_A_LINE)):
            strips.append(strip := _strip(_LINE, PAVING if order % 2 else PAPER).copy())
            for index, (piece, pays) in enumerate(items):
                strip.stamp(piece, (362 + index * 112, _LINE / 2))
                strip.stamp(pieces.coin(pays, _ZOOM), (412 + index * 112, _LINE / 2 + 16))
            if number == 0:
                write_player(strip, seat, names[seat], (10, _LINE / 2), 310)
                total = signed(gain) if gain else "0"
                strip.write(total, (738, _LINE / 2), _TOTAL_HEIGHT, RED if gain < 0 else INK)
    return banner.png(*strips)


def result(race: RacePaid, names: Sequence[str], places: Sequence[int]) -> bytes:
    """The standings, then the winner and the loser, each above the cards of its pile."""
    strips = []
    for pile, camel in zip(Pile, (race.winner, race.loser), strict=True):
        strips.append(banner := _banner().copy())
        _show_place(banner, _WIDTH // 2, _PILES[pile], camel)
        for cards in _in_lines([c for c in race.cards if c.pile is pile], _CARDS_IN_A_LINE):
            strips.append(strip := _strip(_CARDS, PAPER).copy())
            for index, card in enumerate(cards):
                x = _WIDTH / 2 + (index - (len(cards) - 1) / 2) * 154 - 14
                strip.stamp(pieces.card(card.camel, _CARD_SCALE), (x, 84))
                strip.stamp(_SEATS[card.seat], (x + 48, 36))
                strip.stamp(pieces.coin(card.pays, _ZOOM), (x + 52, 130))
                write_name(strip, names[card.seat], (x + 14, 180), 148, centred=True)
    coins = [purse.after for purse in race.purses]
    return scoreboard(ART, names, coins, places, _WIDTH).png(*strips)


def sprites() -> Iterator[str]:
    """Every piece that these pictures may stamp, but for the standings' medals and digits."""
    yield from map(player_mark, range(len(_SEATS)))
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


def _in_lines(items: Sequence[T], most: int) -> Iterator[Sequence[T]]:
    return (items[start : start + most] for start in range(0, len(items), most))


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
