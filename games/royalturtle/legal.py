"""Which Royal Turtle steps are legal."""

from collections import Counter

from games.engine import Move, Reason, Refusal
from games.royalturtle.run import ANIMALS, ROAD, Animal, room_for
from games.royalturtle.state import CARDS, DEALT, MEADOWS, Phase, View, base_bets_each
from games.royalturtle.steps import Bet, Deal, Play


class Illegal(Reason):
    BAD_MEADOWS = "the meadows are two different spaces from 1 to 11"
    BAD_BASE_BETS = "each seat gets one base bet, or two with two players, all different"
    BAD_HANDS = "each seat is dealt six cards"
    BAD_DRAW = "a player draws as many cards as they played"
    NOT_IN_DECK = "the deck does not hold those cards"
    BET_FIRST = "play starts when every seat has chosen its extra bet"
    BET_IS_MADE = "the extra bets have been chosen"
    NOT_IN_HAND = "the hand holds no card of that animal"
    BAD_COUNT = "a play is 1 to 4 cards from the hand, up to 7 on the table and 4 of one animal"


def held(view: View) -> list[Animal]:
    return [animal for animal in ANIMALS if animal in view.secret.hand]


def most_playable(view: View, animal: Animal) -> int:
    return min(view.secret.hand.count(animal), room_for(view.public.table, animal))


def plays(view: View) -> list[Play]:
    return [
        Play(seat=view.seat, animal=animal, count=count)
        for animal in ANIMALS
        for count in range(1, most_playable(view, animal) + 1)
    ]


def moves(view: View) -> list[Move]:
    if view.public.phase is Phase.BET:
        return [Bet(seat=view.seat, animal=animal) for animal in held(view)]
    return list(plays(view))


def check_deal(step: Deal, players: int) -> None:
    """Raises `Refusal` unless the cards could have been dealt so."""
    if not len(step.meadows) == len(set(step.meadows) & set(ROAD)) == MEADOWS:
        raise Refusal(Illegal.BAD_MEADOWS)
    if list(map(len, step.bets)) != [base_bets_each(players)] * players:
        raise Refusal(Illegal.BAD_BASE_BETS)
    bets = Counter(animal for bets in step.bets for animal in bets)
    if max(bets.values()) > 1:
        raise Refusal(Illegal.BAD_BASE_BETS)
    if list(map(len, step.hands)) != [DEALT] * players:
        raise Refusal(Illegal.BAD_HANDS)
    if not bets + Counter(card for hand in step.hands for card in hand) <= Counter(CARDS):
        raise Refusal(Illegal.NOT_IN_DECK)
