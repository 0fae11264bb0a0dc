"""Makes the README's pictures again, from seeded games between computers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.games.camelup import pictures as camelup
from bot.games.royalturtle import pictures as royalturtle
from games.camelup.events import Rolled
from games.camelup.game import CAMEL_UP
from games.coach.situation import points_in
from games.engine import AnyGame, AnyState, Event, Level, Move
from games.record import Record
from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.steps import Played

FOLDER = Path(__file__).parent / "pictures"
PLAYERS = 4
SEED = 4


def play(game: AnyGame, **chosen: int) -> tuple[Record, list[tuple[AnyState, Sequence[Event]]]]:
    """A game, and the state and the events after each of its moves."""
    names = tuple(f"Computer {seat + 1}" for seat in range(PLAYERS))
    unplayed = Record(game, names, game.options_type(**chosen), ())
    steps = unplayed.play_out([Level.NORMAL] * PLAYERS, Random(SEED))
    record = replace(unplayed, steps=tuple(steps))
    after_moves = [index for index, step in enumerate(steps) if isinstance(step, Move)][1:]
    found = points_in(record, {*after_moves, len(steps)})
    return record, [(point.state, point.latest) for _, point in found]


def main() -> None:
    _, moments = play(CAMEL_UP)
    rolls = [(s.public, e) for s, e in moments if isinstance(e[-1], Rolled) and s.public.leg > 1]
    busiest = max(
        rolls, key=lambda roll: len(roll[0].tiles) + len(roll[0].rolled) + len(roll[1][0].carried)
    )
    (FOLDER / "camelup.png").write_bytes(camelup.board(*busiest))
    record, _ = play(CAMEL_UP, edition=2)
    (FOLDER / "recap.gif").write_bytes(camelup.recap(record))

    _, moments = play(ROYAL_TURTLE)
    plays = [(s.public, e) for s, e in moments if isinstance(e[-1], Played)]
    liveliest = max(
        plays, key=lambda play: (len(set(play[0].spaces)), sum(play[0].table), sum(play[0].spaces))
    )
    (FOLDER / "royalturtle.png").write_bytes(royalturtle.board(*liveliest))


if __name__ == "__main__":
    main()
