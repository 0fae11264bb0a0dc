"""The road: how far each animal goes in a run."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias


class Animal(StrEnum):
    TURTLE = "turtle"
    RABBIT = "rabbit"
    DUCK = "duck"
    SHEEP = "sheep"


ANIMALS = (Animal.TURTLE, Animal.RABBIT, Animal.DUCK, Animal.SHEEP)
"""In the order in which they move."""
ROAD = range(1, 12)
PODIUM = 12
PODIUM_PLACES = 3
TABLE_LIMIT = 7
ANIMAL_LIMIT = 4
SPEED = {
    Animal.TURTLE: (1, 1, 1, 1, 2),
    Animal.RABBIT: (0, 2, 2, 2, 2),
    Animal.DUCK: (0, 1, 2, 3, 4),
    Animal.SHEEP: (0, 2, 3, 4, 5),
}
"""Spaces moved, by the number of that animal's cards on the table."""

PerAnimal: TypeAlias = tuple[int, ...]
"""A number for each animal, in the order of `ANIMALS`."""
NONE: PerAnimal = (0,) * len(ANIMALS)


class Hitch(StrEnum):
    """Why an animal went less far than its cards say."""

    SLEEPS = "sleeps"
    MEADOW = "meadow"


class Stride(NamedTuple):
    animal: Animal
    cards: int
    start: int
    end: int
    hitch: Hitch | None


def with_cards(counts: PerAnimal, animal: Animal, count: int) -> PerAnimal:
    return tuple(n + count * (each is animal) for each, n in zip(ANIMALS, counts, strict=True))


def starts_run(table: PerAnimal) -> bool:
    return sum(table) == TABLE_LIMIT or ANIMAL_LIMIT in table


def room_for(table: PerAnimal, animal: Animal) -> int:
    """How many more cards of an animal the table takes."""
    return min(TABLE_LIMIT - sum(table), ANIMAL_LIMIT - table[ANIMALS.index(animal)])


def run(spaces: PerAnimal, table: PerAnimal, meadows: tuple[int, ...]) -> tuple[Stride, ...]:
    """What each racing animal does, up to the one that fills the podium."""
    lead = max(space for space in spaces if space < PODIUM)
    home = spaces.count(PODIUM)
    strides = []
    for animal, start, cards in zip(ANIMALS, spaces, table, strict=True):
        if start == PODIUM or home == PODIUM_PLACES:
            continue
        end, hitch = min(start + SPEED[animal][cards], PODIUM), None
        if animal is Animal.RABBIT and cards == ANIMAL_LIMIT and 0 < start == lead:
            end, hitch = start, Hitch.SLEEPS
        elif animal is Animal.SHEEP and (entered := [m for m in meadows if start < m < end]):
            end, hitch = min(entered), Hitch.MEADOW
        home += end == PODIUM
        strides.append(Stride(animal, cards, start, end, hitch))
    return tuple(strides)
