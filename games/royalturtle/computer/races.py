"""Many races played on at once, with every card known. Seat 0 is always the one to move."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.arrays import Bools, Floats, GameArrays, Ints
from games.network import one_hot, softmax
from games.royalturtle.computer.duels import FIRST, ORDERS, SECOND, RoadArrays
from games.royalturtle.computer.numbering import (
    AFTER,
    CARDS_OF,
    COUNT,
    EMPTY,
    FITS,
    FULL,
    ON_TABLE,
    PLAYED,
)
from games.royalturtle.computer.road import stances
from games.royalturtle.run import ANIMALS, PODIUM, PODIUM_PLACES
from games.royalturtle.state import POINTS

_POINTS = np.array([*POINTS, 0], np.float32)[ORDERS]  # by order and animal
_HAS_ROOM = (FITS == COUNT).T.copy()  # by play and table
_AFTER = AFTER.T.copy()
_SWING = 2.4
"""How far a race can change a lead: this many points make a match's odds 2.7 times better."""
_NO_SWING = 0.02
"""The swing after the last race: so small that a lead of one point wins outright."""


@dataclass
class Races(GameArrays):
    by_seat = ("hands", "bets", "styles", "scores", "seeds")

    roads: RoadArrays
    road: Ints
    to_come: Ints
    """The races of the match after this one."""
    table: Ints
    spaces: Ints
    """By animal, as are the next three."""
    runs_home: Ints
    """How many runs each has spent on the podium, which gives their order."""
    deck: Ints
    discards: Ints
    hands: Ints
    """By seat and animal, as is the next."""
    bets: Ints
    styles: Ints
    """By seat, as are the next two."""
    scores: Ints
    seeds: Ints
    """Each seat draws by its own random numbers, so that a play leaves the others' luck alone."""

    @property
    def is_over(self) -> Bools:
        found: Bools = (self.spaces == PODIUM).sum(0) >= PODIUM_PLACES
        return found

    def legal(self) -> Bools:
        """By play, whether seat 0 may make it."""
        held = self.hands[0].take(PLAYED, 0) >= COUNT[:, None]
        found: Bools = held & _HAS_ROOM.take(self.table, 1)
        return found

    def duels(self, tables: Ints) -> Floats:
        return self.roads.duels(self.road, stances(self.spaces), tables)

    def swings(self) -> Floats:
        """What each play would add to each duel's chance, by duel and play."""
        return self.duels(_AFTER.take(self.table, 1)) - self.duels(self.table)[:, None]

    def settled(self) -> Ints:
        """By duel: 1 if its first animal has won it, -1 if its second has, and 0 if it is open."""
        ahead = self.runs_home[FIRST] >= self.runs_home[SECOND]  # the first also moves first
        found: Ints = (2 * ahead - 1) * (self.runs_home[FIRST] + self.runs_home[SECOND] > 0)
        return found

    def totals(self) -> Floats:
        """The scores after this race, by seat and order."""
        found: Floats = _POINTS @ self.bets.astype(np.float32) + self.scores[:, None]
        return found

    def play(self, plays: Ints) -> None:
        """Plays one whole turn in each race."""
        self.put_down(plays)
        self.draw(COUNT.take(plays))
        self.end_turn()

    def put_down(self, plays: Ints) -> None:
        self.table = AFTER[self.table, plays]
        self.hands[0] -= CARDS_OF.take(plays, 1)

    def draw(self, counts: Ints) -> None:
        for card in range(counts.max(initial=0)):
            draws = counts > card
            shuffled = self.discards * (draws & ~self.deck.any(0))
            self.deck += shuffled
            self.discards -= shuffled
            # A linear congruential generator, with the constants of Numerical Recipes.
            self.seeds[0] = np.where(draws, self.seeds[0] * 1664525 + 1013904223, self.seeds[0])
            edges = self.deck.cumsum(0)
            animal = (edges <= self.seeds[0] * edges[-1] >> 32).sum(0)
            drawn = one_hot(animal, len(ANIMALS)) & draws
            self.deck -= drawn
            self.hands[0] += drawn

    def end_turn(self) -> None:
        """Starts the run where the table is full. The last animal moves too, harmlessly."""
        [full] = np.nonzero(self.table < FULL)
        tables = self.table[full]
        spaces = self.roads.run(self.road[full], stances(self.spaces[:, full]), tables)
        self.spaces[:, full] = spaces
        self.runs_home[:, full] += spaces == PODIUM
        self.discards[:, full] += ON_TABLE[:, tables]
        self.table[full] = EMPTY
        self.pass_to(1)


def shares(scores: Floats, to_come: Ints) -> Floats:
    """Each seat's share of the win: exact after the last race, and an estimate before it."""
    swing: Floats = _SWING * np.sqrt(to_come, dtype=np.float32) + _NO_SWING
    return softmax(scores / swing)


def unplayed(roads: RoadArrays, players: int, count: int) -> Races:
    """Races on the start line of the first road, with no cards anywhere yet."""

    def zeros(*shape: int, kind: type = np.int8) -> NDArray[Any]:
        return np.zeros((*shape, count), kind)

    animals = len(ANIMALS)
    return Races(
        roads,
        road=zeros(kind=np.intp),
        to_come=zeros(),
        table=np.full(count, EMPTY),
        spaces=zeros(animals, kind=np.intp),
        runs_home=zeros(animals),
        deck=zeros(animals),
        discards=zeros(animals),
        hands=zeros(players, animals),
        bets=zeros(players, animals),
        styles=zeros(players),
        scores=zeros(players),
        seeds=zeros(players, kind=np.uint32),
    )
