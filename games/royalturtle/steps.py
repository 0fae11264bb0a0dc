"""The steps of a Royal Turtle record."""

from typing import Literal, TypeAlias

from pydantic import StrictInt

from games.engine import Move, Step
from games.royalturtle.run import Animal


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
