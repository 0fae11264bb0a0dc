"""What the hidden cards probably are, judging by how each rival has played.

A rival is of some *kind*: base bets, an extra bet and a style. A *belief* is its chance of being
each kind with each hand. Bayes's rule updates it after each of that rival's plays.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

import numpy as np

from games.arrays import Floats, Ints
from games.engine import Event, put
from games.royalturtle.computer import levels, styles
from games.royalturtle.computer.duels import RoadArrays
from games.royalturtle.computer.numbering import (
    CARDS_OF,
    COUNT,
    FITS,
    HANDS,
    NUMBER,
    PLAYED,
    PLAYS,
    counted,
)
from games.royalturtle.computer.races import Races, unplayed
from games.royalturtle.run import ANIMALS, NONE, PODIUM_PLACES, run, starts_run, with_cards
from games.royalturtle.state import CARDS, View, base_bets_each, deck
from games.royalturtle.steps import Dealt, Played

_SLIP = 0.03
"""How often any rival makes a play that its style does not explain."""
_ALIKE = 0.6
"""The share of tables at which all the rivals play in one style, as the bot's computers do."""
_SPARE = 6
"""How many guesses are drawn for each that is kept."""
_HOPELESS = 40
"""The log odds against the impossible. They are finite, so that some guess can always be drawn."""
_ONE = np.eye(len(ANIMALS), dtype=np.intp)
_LOG_FACTORIAL = np.log(np.arange(max(CARDS.values()) + 1).clip(1)).cumsum()
_LOG_PACK = np.log(np.array([CARDS[animal] for animal in ANIMALS]) / sum(CARDS.values()))
_HOLDS = HANDS.T[PLAYED] >= COUNT[:, None]
"""By play and hand, whether the hand has the cards."""


class _Race(NamedTuple):
    meadows: tuple[int, ...]
    players: int


class _Kinds(NamedTuple):
    """Every kind of rival. The style changes fastest, and the base bets slowest."""

    bases: Ints
    extras: Ints
    styles: Ints

    @property
    def bets(self) -> Ints:
        bets: Ints = self.bases + _ONE[self.extras]
        return bets


def guess(view: View, history: Sequence[Event], count: int, rng: np.random.Generator) -> Races:
    """Ways that the race may stand, each drawn as often as it is likely. The seat is seat 0."""
    public, players = view.public, view.public.players
    played = _played(history)
    starter = played[0].seat if played else (public.race - 1) % players
    race = _Race(public.meadows, players)
    plays = tuple(PLAYS.index((event.animal, event.count)) for event in played)

    races = unplayed(_road(public.meadows), players, count)
    races.to_come[:] = public.options.rounds - public.race
    races.scores.T[:] = np.roll(public.scores, -view.seat)
    races.table[:] = NUMBER[public.table]
    races.spaces.T[:], races.discards.T[:] = public.spaces, public.discards
    for place, animal in enumerate(public.podium):
        races.runs_home[ANIMALS.index(animal)] = PODIUM_PLACES - place
    races.seeds[:] = rng.integers(2**32, size=races.seeds.shape)
    races.hands[0].T[:], races.bets[0].T[:] = counted(view.secret.hand), counted(view.secret.bets)
    races.styles[0] = styles.EXPERT

    # Cut off after each rival's latest play, the plays are a key that stays the same for a round.
    rivals = [(view.seat + later - starter) % players for later in range(1, players)]
    latest = [max(len(plays) - (len(plays) - 1 - rival) % players, 0) for rival in rivals]
    _deal_hidden(races, view, [_belief(race, plays[:end]) for end in latest], rng)
    return races


def _deal_hidden(
    races: Races, view: View, beliefs: Sequence[Floats], rng: np.random.Generator
) -> None:
    """Gives each race's rivals their bets, hands and styles, drawn from the beliefs about them."""
    kinds, count = _kinds(view.public.players), len(races)
    unseen = counted(deck(view.public, (view.secret,)).elements())
    log_mix = np.log((unseen + 0.5) / (unseen + 0.5).sum())
    [free] = np.nonzero(kinds.bases @ counted(view.secret.base_bets) == 0)
    # The beliefs assume a full pack. These odds swap it for the mix of the cards not yet seen.
    tilt = np.exp((_ONE[kinds.extras[free], None] + HANDS) @ (log_mix - _LOG_PACK))
    by_base = (-1, len(ANIMALS) * len(styles.STYLES) * len(HANDS))
    drawn = _draw([(b[free] * tilt).reshape(by_base) for b in beliefs], count * _SPARE, rng)
    kind, hand = np.divmod(drawn, len(HANDS))
    kind = free[kind]

    # Each rival was read as if it drew from an endless deck. These odds put the real one back.
    hidden = (kinds.bets.take(kind, 0) + HANDS.take(hand, 0)).sum(0)
    decks, lacking = (unseen - hidden).clip(0), (hidden - unseen).clip(0)
    against = (_LOG_FACTORIAL[decks] + hidden * log_mix + _HOPELESS * lacking).sum(1)
    style = kinds.styles[kind]
    alike = (style == style[0]).all(0) / styles.SHARES[style[1:]].prod(0)
    odds = np.exp(against.min() - against) * (1 + _ALIKE * (alike - 1))
    kept = _pick(odds, (np.arange(count) + rng.random()) / count)
    kind, hand = kind[:, kept], hand[:, kept]
    races.bets[1:], races.hands[1:] = kinds.bets[kind].swapaxes(1, 2), HANDS[hand].swapaxes(1, 2)
    races.styles[1:], races.deck[:] = kinds.styles[kind], decks[kept].T


def _played(history: Sequence[Event]) -> list[Played]:
    """The plays of this race."""
    dealt = max((at for at, event in enumerate(history) if isinstance(event, Dealt)), default=0)
    return [event for event in history[dealt:] if isinstance(event, Played)]


@lru_cache(maxsize=1)  # it takes 1.6 MB, and a few milliseconds to build
def _road(meadows: tuple[int, ...]) -> RoadArrays:
    return RoadArrays([meadows])


def _public(race: _Race, plays: Sequence[int]) -> Races:
    """The road and the table after those plays, with no other cards."""
    spaces = table = NONE
    for play in plays:
        if starts_run(table := with_cards(table, *PLAYS[play])):
            for stride in run(spaces, table, race.meadows):
                spaces = put(spaces, ANIMALS.index(stride.animal), stride.end)
            table = NONE
    races = unplayed(_road(race.meadows), race.players, 1)
    races.spaces.T[:], races.table[:] = spaces, NUMBER[table]
    return races


@lru_cache(maxsize=64)  # 20 kB each
def _belief(race: _Race, plays: tuple[int, ...]) -> Floats:
    """The chance of each [kind, hand] for whoever made the last play; with none, for anybody."""
    players = race.players
    if not plays:
        return _prior(race.meadows, _kinds(players))
    play, earlier = plays[-1], plays[:-players] if len(plays) > players else ()
    belief = _belief(race, earlier)[:, _HOLDS[play]]
    belief = belief * _likelihood(_public(race, plays[:-1]), play)
    after: Floats = belief / belief.sum() @ _refills(play)
    return after.astype(np.float32)


@cache
def _kinds(players: int) -> _Kinds:
    bases = map(counted, combinations(ANIMALS, base_bets_each(players)))
    kinds = product(bases, range(len(ANIMALS)), range(len(styles.STYLES)))
    return _Kinds(*map(np.array, zip(*kinds, strict=True)))


def _prior(meadows: tuple[int, ...], kinds: _Kinds) -> Floats:
    """The chance of being dealt the hand and the extra bet, and of choosing that one to bet."""
    lure = np.exp(styles.bet_appeal(kinds.styles, kinds.bases.T, levels.form(meadows)[:, None])).T
    dealt = HANDS + _ONE[:, None]
    chosen = np.take_along_axis(lure, kinds.extras[:, None], axis=1)
    on_offer = np.einsum("ka,kha->kh", lure, dealt[kinds.extras] > 0)
    share = styles.SHARES[kinds.styles, None]
    prior: Floats = share * _drawing(dealt)[kinds.extras] * chosen / on_offer
    return prior


def _likelihood(before: Races, play: int) -> Floats:
    """The chance of that play, by kind and by hand that allows it."""
    kinds = _kinds(len(before.hands))
    races = before.take(np.zeros(len(kinds.styles), np.intp))
    races.bets[0], races.styles[0] = kinds.bets.T, kinds.styles
    appeal = styles.play_appeal(races)[..., None]
    legal = _HOLDS[:, _HOLDS[play]] & (FITS[before.table[0]] == COUNT)[:, None]
    odds = np.exp((appeal - appeal[play]).clip(-_HOPELESS, _HOPELESS)) * legal[:, None]
    chance: Floats = (1 - _SLIP) / odds.sum(0) + _SLIP / legal.sum(0)
    return chance


@cache
def _refills(play: int) -> Floats:
    """The chance of each hand after that play and the draw, by the hand before it."""
    return _drawing(HANDS - (HANDS[_HOLDS[play]] - CARDS_OF[:, play])[:, None])


def _drawing(cards: Ints) -> Floats:
    """In proportion to the chance of drawing those cards, among draws of as many."""
    logs = (cards * _LOG_PACK - _LOG_FACTORIAL[cards]).sum(axis=-1)
    chance: Floats = np.where((cards >= 0).all(axis=-1), np.exp(logs), 0)
    return chance


def _draw(beliefs: Sequence[Floats], count: int, rng: np.random.Generator) -> Ints:
    """Draws an entry of each rival's belief for each guess, with no base bet dealt twice.

    A belief goes by base bets first, and the result by [rival, guess].
    """
    rivals, (bases, size) = len(beliefs), beliefs[0].shape
    deals = np.array(list(permutations(range(bases), rivals)))
    chances = np.sum(beliefs, axis=2)[np.arange(rivals), deals].prod(axis=1)
    dealt = deals[_pick(chances, (np.arange(count) + rng.random()) / count)].T
    drawn: Ints = dealt * size
    for rival, base in product(range(rivals), range(bases)):
        these = np.flatnonzero(dealt[rival] == base)
        drawn[rival, these] += _pick(beliefs[rival][base], rng.random(len(these)))
    return drawn


def _pick(weights: Floats, fractions: Floats) -> Ints:
    """The entries that lie at those fractions of the total weight."""
    edges = weights.cumsum()
    picked: Ints = edges[:-1].searchsorted(fractions * edges[-1], side="right")
    return picked
