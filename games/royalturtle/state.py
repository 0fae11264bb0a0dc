"""Where a game of Royal Turtle stands."""

from collections import Counter
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from games import engine
from games.engine import Frozen, Whole
from games.royalturtle.run import ANIMALS, NONE, Animal, PerAnimal

CARDS = {Animal.TURTLE: 20, Animal.RABBIT: 18, Animal.DUCK: 16, Animal.SHEEP: 14}
DEALT = 6
MEADOWS = 2
POINTS = (5, 3, 2)


class Phase(StrEnum):
    DEAL = "deal"
    BET = "bet"
    PLAY = "play"
    DRAW = "draw"


class Options(Frozen):
    rounds: Annotated[Literal[1, 3], Whole] = 1


class Public(engine.Public):
    options: Options
    phase: Phase = Phase.DEAL
    race: int = 0
    """Counts from 1 once the first race is dealt."""
    meadows: tuple[int, ...] = ()
    spaces: PerAnimal = NONE
    podium: tuple[Animal, ...] = ()
    table: PerAnimal = NONE
    discards: PerAnimal = NONE
    drawing: tuple[int, int] | None = None
    """The seat that is about to draw, and how many cards."""


class Secret(Frozen):
    hand: tuple[Animal, ...] = ()
    base_bets: tuple[Animal, ...] = ()
    extra_bet: Animal | None = None

    @property
    def bets(self) -> tuple[Animal, ...]:
        return (*self.base_bets, self.extra_bet) if self.extra_bet else self.base_bets


State: TypeAlias = engine.State[Public, Secret]
View: TypeAlias = engine.View[Public, Secret]


def base_bets_each(players: int) -> int:
    return 2 if players == 2 else 1


def points(podium: tuple[Animal, ...], bet: Animal) -> int:
    return POINTS[podium.index(bet)] if bet in podium else 0


def deck(public: Public, secrets: tuple[Secret, ...]) -> Counter[Animal]:
    """The cards that are nowhere else. The deck has no order until a card is drawn."""
    cards = Counter(CARDS)
    for animal, played, discarded in zip(ANIMALS, public.table, public.discards, strict=True):
        cards[animal] -= played + discarded
    for secret in secrets:
        cards.subtract(secret.hand + secret.bets)
    return cards
