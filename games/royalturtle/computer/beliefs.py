"""What the hidden cards probably are, judging by how each rival has played."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from typing import NamedTuple

import numpy as np

from games.engine import Event
from games.royalturtle.computer import normal
from games.royalturtle.computer.hands import HANDS, counted
from games.royalturtle.computer.road import stances
from games.royalturtle.computer.styles import RIVALS, Duels, tastes
from games.royalturtle.computer.tables import COUNT, FITS, NUMBER, PLAYED, PLAYS, Floats, Ints
from games.royalturtle.events import Dealt, Played, Ran
from games.royalturtle.run import ANIMALS, NONE, PerAnimal, with_cards
from games.royalturtle.state import CARDS, View, base_bets_each, deck

_SLIP = 0.05
"""How often any rival makes a play that its style does not explain."""
_SPARE = 6
"""Guesses drawn for each that is kept."""
_HOPELESS = 40
"""Log odds that are as good as never, yet leave something to choose from."""
_ONE = np.eye(len(ANIMALS), dtype=np.intp)
_LOG_FACTORIAL = np.log(np.arange(max(CARDS.values()) + 1).clip(1)).cumsum()
_HOLDS = HANDS.T[PLAYED] >= COUNT[:, None]
"""By play and hand, whether the hand has the cards."""


class Guesses(NamedTuple):
    """Ways that the hidden cards may lie. The rivals are in seat order."""

    styles: Floats
    """By guess, rival and field of `Style`."""
    bets: Ints
    """By guess, rival and animal."""
    hands: Ints
    """By guess, rival and animal."""
    decks: Ints
    """By guess and animal."""


def guess(
    view: View, history: Sequence[Event], duels: Duels, count: int, rng: np.random.Generator
) -> Guesses:
    """Draws guesses, each as often as it is likely."""
    unseen = counted(deck(view.public, (view.secret,)).elements())
    log_mix = np.log((unseen + 0.5) / (unseen + 0.5).sum())
    reader = _Reader(view, duels, log_mix)
    turns = list(_turns(history))
    beliefs = [
        reader.read([turn for turn in turns if turn.seat == seat])
        for seat in range(view.public.players)
        if seat != view.seat
    ]
    kinds, hands = _draw(beliefs, count * _SPARE, rng)

    # Each rival is read as if it drew from an endless deck. These odds put the real one back.
    hidden = (reader.bets.take(kinds.T, axis=0) + HANDS.take(hands.T, axis=0)).sum(axis=0)
    decks, lacking = (unseen - hidden).clip(0), (hidden - unseen).clip(0)
    against = (_LOG_FACTORIAL[decks] + hidden * log_mix + _HOPELESS * lacking).sum(axis=1)
    kept = _pick(np.exp(against.min() - against), (np.arange(count) + rng.random()) / count)
    kinds, hands = kinds[kept], hands[kept]
    return Guesses(reader.styles[kinds], reader.bets[kinds], HANDS[hands], decks[kept])


class _Turn(NamedTuple):
    seat: int
    play: int
    spaces: PerAnimal
    table: int


def _turns(history: Sequence[Event]) -> Iterator[_Turn]:
    """The plays of this race, each with what its player saw."""
    dealt = max((at for at, event in enumerate(history) if isinstance(event, Dealt)), default=0)
    spaces = table = NONE
    for event in history[dealt:]:
        match event:
            case Played(seat=seat, animal=animal, count=count):
                yield _Turn(seat, PLAYS.index((animal, count)), spaces, NUMBER[table])
                table = with_cards(table, animal, count)
            case Ran(strides=strides):
                ends = {stride.animal: stride.end for stride in strides}
                spaces, table = tuple(map(ends.get, ANIMALS, spaces)), NONE


class _Reader:
    """Follows a rival's chance of being each kind of player with each hand.

    A kind is a choice of base bets, an extra bet and a style.
    """

    def __init__(self, view: View, duels: Duels, log_mix: Floats) -> None:
        free = [animal for animal in ANIMALS if animal not in view.secret.base_bets]
        self._bases = list(map(counted, combinations(free, base_bets_each(view.public.players))))
        kinds = product(self._bases, range(len(ANIMALS)), RIVALS)
        base, extra, styles = map(np.array, zip(*kinds, strict=True))
        self.bets: Ints = base + _ONE[extra]
        self.styles: Floats = styles
        self._tastes = tastes(styles.T, self.bets.T)
        self._duels = duels
        self._log_mix = log_mix

        *_, doubling, form = styles.T[:, :, None]
        lure = np.exp(doubling * base + form * normal.form(view.public.meadows))
        dealt = HANDS + _ONE[:, None]
        chosen = np.take_along_axis(lure, extra[:, None], axis=1)
        on_offer = np.einsum("ka,kha->kh", lure, dealt[extra] > 0)
        common = np.resize(list(RIVALS.values()), (len(styles), 1))
        self._prior: Floats = common * self._drawing(dealt)[extra] * chosen / on_offer

    def read(self, turns: Sequence[_Turn]) -> Floats:
        """The chances by base bets, and then by the rest of the kind and the hand."""
        belief = self._prior
        for turn in turns:
            holds = _HOLDS[turn.play]
            belief = belief[:, holds] * self._likelihood(turn)
            kept = HANDS[holds] - COUNT[turn.play] * _ONE[PLAYED[turn.play]]
            refills = self._drawing(HANDS - kept[:, None])
            belief = np.einsum("kh,hn->kn", belief / belief.sum(), refills)
        return belief.reshape(len(self._bases), -1)

    def _likelihood(self, turn: _Turn) -> Floats:
        """The chance of that play, by kind and by hand that allows it."""
        plays = np.arange(len(PLAYS))[:, None]
        stance = stances(np.array(turn.spaces))
        appeal = self._duels.appeal(self._tastes, stance, np.array(turn.table), plays)
        odds = np.exp((appeal - appeal[turn.play]).clip(-_HOPELESS, _HOPELESS), dtype=float)
        legal = _HOLDS[:, _HOLDS[turn.play]] & (FITS[turn.table] == COUNT)[:, None]
        in_style = 1 / np.einsum("pk,ph->kh", odds, legal.astype(float))
        chance: Floats = (1 - _SLIP) * in_style + _SLIP / legal.sum(axis=0)
        return chance

    def _drawing(self, cards: Ints) -> Floats:
        """In proportion to the chance of drawing those cards, among draws of as many."""
        logs = (cards * self._log_mix - _LOG_FACTORIAL[cards]).sum(axis=-1)
        chance: Floats = np.where((cards >= 0).all(axis=-1), np.exp(logs), 0)
        return chance


def _draw(beliefs: Sequence[Floats], count: int, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """Kinds and hands by guess and rival, with no base bet dealt twice."""
    rivals, (bases, size) = len(beliefs), beliefs[0].shape
    deals = np.array(list(permutations(range(bases), rivals)))
    chances = np.sum(beliefs, axis=2)[np.arange(rivals), deals].prod(axis=1)
    dealt = deals[_pick(chances, rng.random(count))]
    drawn = dealt * size
    for rival, base in product(range(rivals), range(bases)):
        these = np.flatnonzero(dealt[:, rival] == base)
        drawn[these, rival] += _pick(beliefs[rival][base], rng.random(len(these)))
    kinds, hands = np.divmod(drawn, len(HANDS))
    return kinds, hands


def _pick(weights: Floats, fractions: Floats) -> Ints:
    """The entries that lie at those fractions of the total weight."""
    edges = weights.cumsum()
    picked: Ints = edges[:-1].searchsorted(fractions * edges[-1], side="right")
    return picked
