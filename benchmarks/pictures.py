"""CPU time and size of each kind of picture, over fresh random games."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from random import Random, randrange
from statistics import mean, median
from time import process_time
from typing import TypeVar

from rich.console import Console
from rich.table import Table

from bot.games.camelup import pictures as camelup
from bot.games.royalturtle import pictures as royalturtle
from bot.ui.drawing import compression
from games.camelup.events import LegPaid, RacePaid
from tests.bot.ui.drawing.positions import opened, random_game

T = TypeVar("T")
Job = Callable[[], bytes]
TABLES = {
    "Camel Up 1": ("camelup", camelup, range(2, 9), {"edition": 1}),
    "Camel Up 2": ("camelup", camelup, range(2, 9), {"edition": 2}),
    "Royal Turtle": ("royalturtle", royalturtle, range(2, 5), {}),
}


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """Milliseconds of CPU, and the result."""
    start = process_time()
    result = work()
    return (process_time() - start) * 1000, result


def plain_png(board: bytes) -> float:
    """The baseline: Pillow encoding the same picture as RGB, with nothing to draw."""
    return timed(partial(opened(board).convert("RGB").save, BytesIO(), "PNG"))[0]


def jobs_of(title: str, games: int, seed: int) -> dict[str, list[Job]]:
    name, art, seats, options = TABLES[title]
    jobs, rng = defaultdict[str, list[Job]](list), Random(seed)
    for index in range(games):
        record, moments = random_game(name, seats[index % len(seats)], seed + index, **options)
        names = tuple(f"Player {rng.randrange(1000)}" for _ in record.players)
        record = replace(record, players=names)
        for state, events in moments:
            jobs["board"].append(partial(art.board, state.public, events))
            if art is royalturtle:
                jobs["hand"].append(partial(art.hand, state.public, events, state.secrets[0]))
            for event in events:
                if isinstance(event, LegPaid):
                    chances = {c: [rng.random() / 2.5] * 4 for c in state.public.ranking}
                    jobs["odds"].append(partial(art.odds_chart, chances))
                    jobs["payout"].append(partial(art.leg_payout, event, record.players))
                elif isinstance(event, RacePaid):
                    places = range(1, len(record.players) + 1)
                    jobs["result"].append(partial(art.result, event, record.players, places))
        jobs["recap"].append(partial(art.recap, record))
    return jobs


def row(drawn: Sequence[tuple[float, bytes]], baseline: float) -> list[str]:
    times, sizes = [ms for ms, _ in drawn], [len(picture) / 1000 for _, picture in drawn]
    return [
        str(len(drawn)),
        f"{mean(times):.2f} / {max(times):.1f}",
        f"{mean(times) / baseline:.3f}×",
        f"{median(sizes):.0f} / {max(sizes):.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=randrange(1_000_000))
    arguments = parser.parse_args()

    compression.RUSH_SECONDS = 0  # or drawing without a rest would count as a rush
    console = Console()
    for art in (camelup, royalturtle):
        console.print(f"{art.__name__}: {timed(art.warm)[0]:.0f} ms to warm up")
    table = Table("", "count", "ms, mean / worst", "of a plain PNG", "kB, median / worst")
    table.caption = f"Seed {arguments.seed}. A board may take 5 ms and 60 kB; a recap 2,000 kB."
    for title in TABLES:
        jobs = jobs_of(title, arguments.games, arguments.seed)
        drawn = {kind: [timed(job) for job in each] for kind, each in jobs.items()}
        baseline = median(plain_png(board) for _, board in drawn["board"][::20])
        console.print(f"{title}: a plain PNG of a board takes {baseline:.1f} ms")
        for kind, each in drawn.items():
            table.add_row(f"{title} {kind}", *row(each, baseline))
    console.print(table)


if __name__ == "__main__":
    main()
