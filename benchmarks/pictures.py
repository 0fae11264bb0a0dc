"""CPU time and size of boards and recaps, over fresh random games."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from random import randrange
from statistics import median
from time import process_time

from rich.console import Console
from rich.table import Table

from bot.games.camelup import pictures as camelup
from bot.games.royalturtle import pictures as royalturtle
from tests.bot.ui.drawing.positions import opened, random_game

LOOKS = {"camelup": (camelup, range(2, 9)), "royalturtle": (royalturtle, range(2, 5))}


def timed(work: Callable[[], object]) -> float:
    """Milliseconds of CPU."""
    start = process_time()
    work()
    return (process_time() - start) * 1000


def plain_png(board: bytes) -> float:
    """The baseline: Pillow encoding the same picture as RGB, with nothing to draw."""
    return timed(partial(opened(board).convert("RGB").save, BytesIO(), "PNG"))


def row(jobs: Sequence[Callable[[], bytes]], baseline: float) -> list[str]:
    times = [timed(job) for job in jobs]
    sizes = [len(job()) / 1000 for job in jobs]
    return [
        str(len(jobs)),
        f"{median(times):.2f} / {max(times):.2f}",
        f"{median(times) / baseline:.2f}×",
        f"{median(sizes):.0f} / {max(sizes):.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=randrange(1_000_000))
    arguments = parser.parse_args()

    console = Console()
    table = Table("", "count", "ms, median / worst", "of a plain PNG", "kB, median / worst")
    table.caption = f"Seed {arguments.seed}. A board may take 3 ms and 60 kB; a recap 2,000 kB."
    for name, (look, seats) in LOOKS.items():
        warming = timed(look.warm)
        games = [
            random_game(name, seats[index % len(seats)], arguments.seed + index)
            for index in range(arguments.games)
        ]
        boards = [
            partial(look.board, state.public, events)
            for _, moments in games
            for state, events in moments
        ]
        baseline = median(plain_png(board()) for board in boards[::20])
        console.print(f"{name}: {warming:.0f} ms to warm up; a plain PNG takes {baseline:.1f} ms")
        table.add_row(f"{name} board", *row(boards, baseline))
        recaps = [partial(look.recap, record) for record, _ in games]
        table.add_row(f"{name} recap", *row(recaps, baseline))
    console.print(table)


if __name__ == "__main__":
    main()
