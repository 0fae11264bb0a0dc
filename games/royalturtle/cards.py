"""Dealing and drawing."""

from collections import Counter
from collections.abc import Callable
from random import Random

from games.engine import Refusal
from games.royalturtle.legal import Illegal
from games.royalturtle.run import ANIMALS, NONE, ROAD, Animal, PerAnimal
from games.royalturtle.state import CARDS, DEALT, MEADOWS, State, base_bets_each, deck
from games.royalturtle.steps import Deal


def deal(players: int, rng: Random) -> Deal:
    each = base_bets_each(players)
    bets = rng.sample(ANIMALS, each * players)
    cards = rng.sample(list((Counter(CARDS) - Counter(bets)).elements()), DEALT * players)
    return Deal(
        meadows=tuple(sorted(rng.sample(ROAD, MEADOWS))),
        bets=tuple(tuple(bets[seat::players]) for seat in range(players)),
        hands=tuple(tuple(cards[seat::players]) for seat in range(players)),
    )


def check_deal(step: Deal, players: int) -> None:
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


def draw(
    state: State, count: int, pick: Callable[[Counter[Animal]], Animal]
) -> tuple[tuple[Animal, ...], PerAnimal]:
    """Takes the cards that `pick` names from the deck. Gives them, and the discards left."""
    cards, discards = deck(state.public, state.secrets), state.public.discards
    drawn = []
    for _ in range(count):
        if not cards.total():
            cards, discards = Counter(dict(zip(ANIMALS, discards, strict=True))), NONE
        card = pick(cards)
        if not cards[card]:
            raise Refusal(Illegal.NOT_IN_DECK)
        cards[card] -= 1
        drawn.append(card)
    return tuple(drawn), discards
