"""What tickets and predictions pay."""

from collections import Counter

from games.camelup.events import Card, LegPaid, Purse, RacePaid, Share
from games.camelup.state import Pile, Public, Secret

PYRAMID_TICKET_PAYS = 1
TILE_PAYS = 1
SECOND_PLACE_PAYS = 1
WRONG_PAYS = -1
PREDICTION_PAYS = (8, 5, 3, 2, 1)


def right_prediction_pays(earlier: int) -> int:
    """What a right card pays after `earlier` right cards of its pile."""
    return PREDICTION_PAYS[min(earlier, len(PREDICTION_PAYS) - 1)]


def pay_leg(public: Public) -> LegPaid:
    first, second, *_ = public.ranking
    tickets = tuple(
        (ticket, {first: ticket.value, second: SECOND_PLACE_PAYS}.get(ticket.camel, WRONG_PAYS))
        for ticket in public.tickets
    )
    gains = [(ticket.seat, pays) for ticket, pays in tickets]
    gains += [(seat, PYRAMID_TICKET_PAYS) for seat in public.pyramid_tickets]
    shares = tuple(
        Share(seat=seat, partner=partner, pays=max([0, *(p for s, p in gains if s == partner)]))
        for pair in public.partnerships
        for seat, partner in (pair, pair[::-1])
    )
    gains += [(share.seat, share.pays) for share in shares]
    return LegPaid(
        leg=public.leg,
        first=first,
        second=second,
        tickets=tickets,
        pyramid_tickets=public.pyramid_tickets,
        purses=_purses(public, gains),
        shares=shares,
    )


def pay_race(public: Public, secrets: tuple[Secret, ...]) -> RacePaid:
    winner, *_, loser = public.ranking
    answer = {Pile.WINNER: winner, Pile.LOSER: loser}
    faces = [iter(secret.predicted) for secret in secrets]
    right: Counter[Pile] = Counter()
    cards = []
    for card in public.predictions:
        camel, pays = next(faces[card.seat]), WRONG_PAYS
        if camel is answer[card.pile]:
            pays = right_prediction_pays(right[card.pile])
            right[card.pile] += 1
        cards.append(Card(seat=card.seat, pile=card.pile, camel=camel, pays=pays))
    purses = _purses(public, [(card.seat, card.pays) for card in cards])
    return RacePaid(winner=winner, loser=loser, cards=tuple(cards), purses=purses)


def _purses(public: Public, gains: list[tuple[int, int]]) -> tuple[Purse, ...]:
    return tuple(
        Purse(before=coins, gain=sum(pays for owner, pays in gains if owner == seat))
        for seat, coins in enumerate(public.scores)
    )
