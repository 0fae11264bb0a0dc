"""Many races played on at once. Every array has the races along its last axis."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.royalturtle.computer.hands import CARD, HELD, OPTIONS, packed
from games.royalturtle.computer.road import road_with, stances
from games.royalturtle.computer.styles import Duels, Tastes
from games.royalturtle.computer.tables import AFTER, EMPTY, FITS, FULL, NUMBER, PLAYED, PLAYS, Ints
from games.royalturtle.run import ANIMAL_LIMIT, ANIMALS, PODIUM, PODIUM_PLACES
from games.royalturtle.state import CARDS, Phase, Public

_MOST_TURNS = 96
"""A race still going after this many turns is judged as it stands."""
_STOCK = 96
"""Cards laid out to be drawn. A seat that gets through its part starts on it again."""
_PACK = np.repeat(CARD, [CARDS[animal] for animal in ANIMALS])


def stocks(decks: Ints, players: int, rng: np.random.Generator) -> Ints:
    """The packed cards that will be drawn, by seat, order and guess.

    Each seat has its own part of the deck, so that a play leaves the others' luck alone and moves
    compare fairly. Cards from a whole pack stand in for the reshuffled discards.
    """
    edges = decks.cumsum(axis=1).T
    animals = (np.arange(edges.max())[:, None] >= edges[:, None]).sum(axis=0)
    animals = rng.permuted(animals, axis=0)
    cards = rng.choice(_PACK, (_STOCK, len(decks)))
    in_deck = animals < len(ANIMALS)
    cards[: len(animals)][in_deck] = CARD[animals[in_deck]]
    return cards.reshape(-1, players, len(decks)).swapaxes(0, 1)


class Races:
    """Races that go on from one position. Race `n` draws from stock `n` modulo their number."""

    def __init__(self, public: Public, hands: Ints, stocks: Ints) -> None:
        """Takes hands by seat, race and animal."""
        players, count, _ = hands.shape
        self._road = road_with(public.meadows)
        starter = (public.race - 1) % players
        self._seat = starter if public.phase is Phase.BET else public.due[0]
        _, self._depth, self._guesses = stocks.shape
        # Running totals make any draw one subtraction.
        self._totals = np.pad(stocks, ((0, 0), (1, ANIMAL_LIMIT), (0, 0)), "wrap").cumsum(axis=1)
        self._merits = np.empty((len(ANIMALS), count), np.intp)

        # These hold only the races that are still going.
        self._going = np.arange(count)
        self._guess = self._going % self._guesses
        self.hands = packed(hands)
        self._drawn = np.zeros_like(self.hands)
        self._tables = np.full(count, NUMBER[public.table])
        self._spaces = np.repeat(np.array(public.spaces)[:, None], count, axis=1)
        self._turns_home = np.zeros_like(self._spaces)
        for place, animal in enumerate(public.podium):
            self._turns_home[ANIMALS.index(animal)] = PODIUM_PLACES - place

    def play(self, plays: Ints) -> None:
        """One turn in each race that is still going."""
        seat, entries = self._seat, self._tables * len(PLAYS) + plays
        counts, totals = FITS.take(entries), self._totals[seat]
        top = self._drawn[seat] * self._guesses + self._guess
        drawn = totals.take(top + counts * self._guesses) - totals.take(top)
        self.hands[seat] += drawn - counts * CARD.take(PLAYED.take(plays))
        self._drawn[seat] = (self._drawn[seat] + counts) % self._depth
        self._seat = (seat + 1) % len(self.hands)

        self._tables = AFTER.take(entries)
        full = np.flatnonzero(self._tables < FULL)
        before = stances(self._spaces.take(full, axis=1))
        self._spaces[:, full] = self._road.run(before, self._tables.take(full))
        self._tables[full] = EMPTY
        home = self._spaces == PODIUM
        self._turns_home += home
        self._end(home.sum(axis=0) >= PODIUM_PLACES)

    def play_out(self, tastes: Sequence[Tastes], duels: Duels, rng: np.random.Generator) -> None:
        """Lets each seat follow its tastes to the end."""
        # Gumbel noise makes the top appeal a draw by the odds. Races of one guess share theirs.
        whims = rng.gumbel(size=(HELD, self._guesses + _MOST_TURNS)).astype(np.float32)
        for turn in range(_MOST_TURNS):
            if not len(self._going):
                break
            own = Tastes(*(each.take(self._going, axis=-1) for each in tastes[self._seat]))
            plays = OPTIONS.take(self.hands[self._seat], axis=1)
            appeal = duels.appeal(own, stances(self._spaces), self._tables, plays)
            appeal += whims.take(self._guess + turn, axis=1)
            self.play((plays * (appeal == appeal.max(axis=0))).max(axis=0))

    def places(self) -> Ints:
        """Ends the races, and gives each animal's place from 0."""
        self._end(np.ones(len(self._going), bool))
        merits = self._merits * len(ANIMALS) - np.arange(len(ANIMALS))[:, None]
        places: Ints = (merits[:, None] < merits).sum(axis=1)
        return places

    def _end(self, over: NDArray[np.bool]) -> None:
        if not over.any():
            return
        ended, left = np.flatnonzero(over), np.flatnonzero(~over)
        merits = self._spaces.take(ended, axis=1) + self._turns_home.take(ended, axis=1)
        self._merits[:, self._going.take(ended)] = merits
        self._going = self._going.take(left)
        self._guess = self._guess.take(left)
        self.hands = self.hands.take(left, axis=1)
        self._drawn = self._drawn.take(left, axis=1)
        self._tables = self._tables.take(left)
        self._spaces = self._spaces.take(left, axis=1)
        self._turns_home = self._turns_home.take(left, axis=1)
