"""For each move, the fact that most bears on it, as the coach gives it."""

from collections.abc import Sequence

from games.coach.advice import Why
from games.engine import Move
from games.royalturtle.run import (
    TABLE_LIMIT,
    Animal,
    PerAnimal,
    run,
    starts_run,
    with_cards,
)
from games.royalturtle.state import Public, View
from games.royalturtle.steps import Bet, Play


def explain(view: View, moves: Sequence[Move]) -> list[Why]:
    return [_why(view, move) for move in moves]


def _why(view: View, move: Move) -> Why:
    public, secret = view.public, view.secret
    if isinstance(move, Bet):
        name = "double" if move.animal in secret.base_bets else "spread"
        return Why(name, {"count": secret.hand.count(move.animal) - 1})
    assert isinstance(move, Play)
    table = with_cards(public.table, move.animal, move.count)
    if starts_run(table):
        return Why("run", {"strides": run(public.spaces, table, public.meadows)})
    before, after = (_distance(public, cards, move.animal) for cards in (public.table, table))
    name = "filler" if after <= before else "own" if move.animal in secret.bets else "other"
    room = TABLE_LIMIT - sum(table)
    return Why(name, {"animal": move.animal, "before": before, "after": after, "room": room})


def _distance(public: Public, table: PerAnimal, animal: Animal) -> int:
    """How far an animal would go if the run came with these cards on the table."""
    strides = run(public.spaces, table, public.meadows)
    return sum(stride.end - stride.start for stride in strides if stride.animal is animal)
