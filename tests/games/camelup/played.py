"""Games of Camel Up played out by computers."""

from random import Random

from games.camelup.game import CAMEL_UP
from games.camelup.state import Options
from games.engine import Level
from games.record import Record


def computer(level):
    return lambda view, history, rng: CAMEL_UP.choose(view, history, Level(level), rng)


def played(players, seed, **options):
    """A whole game. Each player is a function like the one that `computer` gives."""
    rng = Random(seed)
    state, steps, history = CAMEL_UP.advance(
        CAMEL_UP.start(len(players), Options(**options)), None, rng
    )
    while not state.public.finished:
        assert len(steps) < 5000, "the game does not end"
        [seat] = state.public.due
        move = players[seat](state.view(seat), history, rng)
        state, made, seen = CAMEL_UP.advance(state, move, rng)
        steps += made
        history += seen
    return Record(CAMEL_UP, tuple("ABCDEFGH"[: len(players)]), Options(**options), tuple(steps))
