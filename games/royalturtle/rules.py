"""What each step of Royal Turtle does."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import TypeAlias

from games.engine import Refusal, Untimely, put
from games.royalturtle import legal
from games.royalturtle.legal import Illegal
from games.royalturtle.run import (
    ANIMALS,
    NONE,
    PODIUM,
    PODIUM_PLACES,
    ROAD,
    Animal,
    PerAnimal,
    run,
    starts_run,
    with_cards,
)
from games.royalturtle.state import (
    CARDS,
    DEALT,
    MEADOWS,
    Phase,
    Public,
    Secret,
    State,
    base_bets_each,
    deck,
    points,
)
from games.royalturtle.steps import (
    AnyEvent,
    AnyStep,
    Bet,
    BetChosen,
    Deal,
    Dealt,
    Draw,
    Play,
    Played,
    RaceScored,
    Ran,
)

Resolved: TypeAlias = tuple[State, list[AnyEvent]]


def resolve(state: State, step: AnyStep) -> Resolved:
    match step:
        case Deal():
            return _deal(state, step)
        case Bet():
            return _bet(state, step)
        case Play():
            return _play(state, step)
        case Draw():
            return _draw(state, step)


def _deal(state: State, step: Deal) -> Resolved:
    before = state.public
    if before.phase is not Phase.DEAL:
        raise Refusal(Untimely.WRONG_CHANCE)
    legal.check_deal(step, before.players)
    public = Public(
        options=before.options,
        scores=before.scores,
        decision=before.decision,
        due=tuple(range(before.players)),
        phase=Phase.BET,
        race=before.race + 1,
        meadows=tuple(sorted(step.meadows)),
    )
    secrets = tuple(
        Secret(hand=_sorted(hand), base_bets=bets)
        for hand, bets in zip(step.hands, step.bets, strict=True)
    )
    return State(public=public, secrets=secrets), [Dealt(race=public.race, meadows=public.meadows)]


def _bet(state: State, step: Bet) -> Resolved:
    public = state.public
    if public.phase is not Phase.BET:
        raise Refusal(Illegal.BET_IS_MADE)
    secret = _give_up(state, step.seat, step.animal, 1).but(extra_bet=step.animal)
    if waiting := tuple(seat for seat in public.due if seat != step.seat):
        public = public.but(due=waiting)
    else:
        starter = (public.race - 1) % public.players
        public = public.but(phase=Phase.PLAY, due=(starter,), decision=public.decision + 1)
    state = state.but(public=public, secrets=put(state.secrets, step.seat, secret))
    return state, [BetChosen(seat=step.seat)]


def _play(state: State, step: Play) -> Resolved:
    if state.public.phase is not Phase.PLAY:
        raise Refusal(Illegal.BET_FIRST)
    secret = _give_up(state, step.seat, step.animal, step.count)
    public = state.public.but(
        table=with_cards(state.public.table, step.animal, step.count),
        phase=Phase.DRAW,
        drawing=(step.seat, step.count),
        due=(),
    )
    state = state.but(public=public, secrets=put(state.secrets, step.seat, secret))
    return state, [Played(seat=step.seat, animal=step.animal, count=step.count)]


def _draw(state: State, step: Draw) -> Resolved:
    public = state.public
    if public.drawing is None:
        raise Refusal(Untimely.WRONG_CHANCE)
    seat, count = public.drawing
    if len(step.cards) != count:
        raise Refusal(Illegal.BAD_DRAW)
    listed = iter(step.cards)
    drawn, discards = take_cards(state, count, lambda _: next(listed))
    secret = state.secrets[seat].but(hand=_sorted(state.secrets[seat].hand + drawn))
    public = public.but(
        discards=discards,
        drawing=None,
        phase=Phase.PLAY,
        due=((seat + 1) % public.players,),
        decision=public.decision + 1,
    )
    state = state.but(public=public, secrets=put(state.secrets, seat, secret))
    return _run(state) if starts_run(public.table) else (state, [])


def _run(state: State) -> Resolved:
    public = state.public
    ran = Ran(table=public.table, strides=run(public.spaces, public.table, public.meadows))
    ends = {stride.animal: stride.end for stride in ran.strides}
    public = public.but(
        spaces=tuple(map(ends.get, ANIMALS, public.spaces)),
        podium=(*public.podium, *(animal for animal, end in ends.items() if end == PODIUM)),
        table=NONE,
        discards=tuple(map(sum, zip(public.discards, public.table, strict=True))),
    )
    if len(public.podium) < PODIUM_PLACES:
        return state.but(public=public), [ran]

    bets = tuple(secret.bets for secret in state.secrets)
    scores = tuple(
        score + sum(points(public.podium, bet) for bet in own)
        for score, own in zip(public.scores, bets, strict=True)
    )
    finished = public.race == public.options.rounds
    public = public.but(scores=scores, phase=Phase.DEAL, due=(), finished=finished)
    scored = RaceScored(race=public.race, podium=public.podium, bets=bets, scores=scores)
    return state.but(public=public), [ran, scored]


def _give_up(state: State, seat: int, animal: Animal, count: int) -> Secret:
    """The seat's secret without those cards in hand."""
    view = state.view(seat)
    hand = view.secret.hand
    if animal not in hand:
        raise Refusal(Illegal.NOT_IN_HAND, animals=legal.held(view))
    most = legal.most_playable(view, animal)
    if not 1 <= count <= most:
        raise Refusal(Illegal.BAD_COUNT, animal=animal, most=most)
    first = hand.index(animal)
    return view.secret.but(hand=hand[:first] + hand[first + count :])


def _sorted(hand: Iterable[Animal]) -> tuple[Animal, ...]:
    return tuple(sorted(hand, key=ANIMALS.index))


def random_deal(players: int, rng: Random) -> Deal:
    each = base_bets_each(players)
    bets = rng.sample(ANIMALS, each * players)
    cards = rng.sample(list((Counter(CARDS) - Counter(bets)).elements()), DEALT * players)
    return Deal(
        meadows=tuple(sorted(rng.sample(ROAD, MEADOWS))),
        bets=tuple(tuple(bets[seat::players]) for seat in range(players)),
        hands=tuple(tuple(cards[seat::players]) for seat in range(players)),
    )


def take_cards(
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
