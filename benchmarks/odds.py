"""The speed of exact odds beside camel-up-solver's, on fresh positions with a full pyramid.

The peer works out a five-dice leg alone. Ours adds the race, and in the second edition the crazy
camels and a sixth die too. Each position is solved once by each.
"""

import argparse
import tracemalloc
from collections.abc import Callable, Sequence
from random import Random, randrange
from time import process_time

from camel_up import COLORS, State, TileSpec, enumerate_leg
from rich.console import Console
from rich.table import Table

from games.camelup.edition import FIRST_EDITION, SECOND_EDITION
from games.camelup.odds import layouts, odds, race
from games.camelup.state import Position
from games.camelup.track import SHIFT, Side, in_order, stacks

CAMELS = FIRST_EDITION.racers
KINDS = {"at the start": (3, 0), "spread out": (7, 0), "spread out, with tiles": (7, 2)}
"""The spaces that the camels are scattered over, and how many tiles lie among and before them."""


def scattered(rng: Random, spread: int, tiles: int) -> Position:
    rear = rng.randint(1, 4) if spread > 3 else 1
    track = in_order(tuple((c, rear + rng.randrange(spread)) for c in rng.sample(CAMELS, 5)))
    free = [space for space in range(rear + 1, rear + 12, 2) if space not in stacks(track)]
    return Position(track, {space: rng.choice(list(Side)) for space in free[:tiles]})


def with_crazy_camels(position: Position, rng: Random) -> Position:
    """The same racers and tiles in the second edition, whose crazy camels have come as far."""
    edition, racers = SECOND_EDITION, dict(zip(CAMELS, SECOND_EDITION.racers, strict=True))
    nearest = min(14, 17 - position.track[-1][1])
    free = [space for space in range(nearest, 17) if space not in position.tiles]
    crazy = [(camel, rng.choice(free)) for camel in edition.crazy]
    track = in_order((*((racers[camel], space) for camel, space in position.track), *crazy))
    return Position(track, position.tiles, edition.dice, edition)


def peer(position: Position) -> object:
    colour = dict(zip(CAMELS, COLORS, strict=True))
    track = {space: [colour[c] for c in stack] for space, stack in stacks(position.track).items()}
    tiles = {space: TileSpec(SHIFT[side], mine=False) for space, side in position.tiles.items()}
    return enumerate_leg(State(track=track, tiles=tiles, rolled={"grey"}))


def mean_ms(solve: Callable[[Position], object], positions: Sequence[Position]) -> float:
    start = process_time()
    for position in positions:
        solve(position)
    return (process_time() - start) * 1000 / len(positions)


def cold_start(position: Position) -> str:
    """The first answer of a process, which builds the tables."""
    milliseconds = mean_ms(odds, [position])
    layouts.moves.cache_clear()
    race.tables.cache_clear()
    tracemalloc.start()
    odds(position)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (
        f"First answer: {milliseconds:.0f} ms, {peak / 1e6:.0f} MB peak, {kept / 1e6:.0f} MB kept"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=20, help="of each kind")
    parser.add_argument("--seed", type=int, default=randrange(10**6))
    arguments = parser.parse_args()
    rng = Random(arguments.seed)
    table = Table(
        *("Camels", "camel-up-solver", "First edition", "Second edition"),
        title=f"CPU time a position, seed {arguments.seed}",
        caption=cold_start(scattered(rng, 3, 0)),
    )
    for kind, (spread, tiles) in KINDS.items():
        positions = [scattered(rng, spread, tiles) for _ in range(arguments.positions)]
        crazy = [with_crazy_camels(position, rng) for position in positions]
        theirs, ours = (
            mean_ms(peer, positions),
            (mean_ms(odds, each) for each in (positions, crazy)),
        )
        cells = (f"{each:.2f} ms, {theirs / each:.0f}×" for each in ours)
        table.add_row(kind, f"{theirs:.0f} ms", *cells)
    Console().print(table)


if __name__ == "__main__":
    main()
