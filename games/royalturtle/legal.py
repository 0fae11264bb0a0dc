"""Which Royal Turtle steps are legal."""

from games.engine import Move, Reason
from games.royalturtle.run import ANIMALS, Animal, room_for
from games.royalturtle.state import Phase, View
from games.royalturtle.steps import Bet, Play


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
