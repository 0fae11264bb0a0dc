"""The steps of a Royal Turtle record, and the events that everyone sees come of them."""

from typing import ClassVar, Literal, TypeAlias

from pydantic import StrictInt

from games.engine import Event, Move, Step
from games.royalturtle.run import Animal, PerAnimal, Stride


class Deal(Step):
    type: Literal["deal"] = "deal"
    meadows: tuple[StrictInt, ...]
    bets: tuple[tuple[Animal, ...], ...]
    hands: tuple[tuple[Animal, ...], ...]


class Bet(Move):
    type: Literal["bet"] = "bet"
    animal: Animal


class Play(Move):
    type: Literal["play"] = "play"
    animal: Animal
    count: StrictInt


class Draw(Step):
    type: Literal["draw"] = "draw"
    cards: tuple[Animal, ...]


AnyStep: TypeAlias = Deal | Bet | Play | Draw


class Dealt(Event):
    type: Literal["dealt"] = "dealt"
    race: int
    meadows: tuple[int, ...]


class BetChosen(Event):
    type: Literal["bet_chosen"] = "bet_chosen"
    seat: int


class Played(Event):
    type: Literal["played"] = "played"
    seat: int
    animal: Animal
    count: int


class Ran(Event):
    type: Literal["ran"] = "ran"
    table: PerAnimal
    strides: tuple[Stride, ...]


class RaceScored(Event):
    type: Literal["race_scored"] = "race_scored"
    is_payout: ClassVar[bool] = True
    race: int
    podium: tuple[Animal, ...]
    bets: tuple[tuple[Animal, ...], ...]
    """Each seat's bets, the extra bet last."""
    scores: tuple[int, ...]
    """Each seat's points so far, this race included."""


AnyEvent: TypeAlias = Dealt | BetChosen | Played | Ran | RaceScored
