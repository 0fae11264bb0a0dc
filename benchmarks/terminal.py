"""Each terminal command as a whole process, beside a Python that only imports pydantic."""

import asyncio
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random, randrange
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.stage import PADDOCK, report
from benchmarks.stock import played
from bot.tables import turns
from games.camelup.game import CAMEL_UP
from games.royalturtle.game import ROYAL_TURTLE
from storage.store import Store
from tests.loopback import Discord

RUNS = 5
LONG_RECORD = 20_000


def seconds(argv: list[str], folder: str) -> float:
    times, settings = [], os.environ | {"DATABASE_PATH": "paddock.db"}
    for run in range(RUNS):
        words = [word.format(run=run) for word in argv]
        start = time.perf_counter()
        subprocess.run(
            words,
            cwd=folder,
            env=settings,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
        )
        times.append(time.perf_counter() - start)
    return median(times)


def write_records(folder: Path) -> None:
    rng = Random(randrange(1_000_000))
    for game in (CAMEL_UP, ROYAL_TURTLE):
        table = played(game, rng, lambda table: table.play.public.decision == 25)
        (folder / f"{game.name}.json").write_text(table.record().to_json())
        while table.is_open:
            moves = game.moves(table.play.view(table.play.public.due[0]))
            table = turns.advance(table, table.since, rng.choice(moves[:3]), rng)
        (folder / f"{game.name}-whole.json").write_text(table.record().to_json())
    long = json.loads(played(CAMEL_UP, rng, lambda _: True).record().to_json())
    long["steps"] += [
        {
            "type": "tile",
            "seat": n % 2,
            "space": 8 + n % 2 * 4,
            "side": ("oasis", "mirage")[n // 2 % 2],
        }
        for n in range(LONG_RECORD)
    ]
    (folder / "long.json").write_text(json.dumps(long))


async def seconds_to_start() -> float:
    """Until the bot is on the loopback's gateway. It has registered its commands by then."""
    times = []
    async with Discord() as d:
        for _ in range(RUNS):
            start = time.perf_counter()
            await d.launch(PADDOCK, wait=False)
            await d.online.wait()
            times.append(time.perf_counter() - start)
            await d.terminate()
    return median(times)


async def create_database(path: Path) -> None:
    await (await Store.open(path)).close()


def main() -> None:
    commands = (
        "--help",
        "replay camelup.json",
        "replay royalturtle.json --json",
        "replay long.json --json",
        "replay camelup.json --animation out.gif",
        "odds camelup.json",
        "advise camelup.json",
        "advise royalturtle.json",
        "advise camelup.json --all",
        "advise royalturtle.json --all",
        "review camelup-whole.json",
        "review royalturtle-whole.json",
        "arena camelup normal normal --games 10",
        "demo camelup",
        "demo royalturtle",
        "backup backup-{run}.db",
        "restore backup-0.db",
    )
    with TemporaryDirectory() as folder:
        write_records(Path(folder))
        asyncio.run(create_database(Path(folder, "paddock.db")))
        baseline = seconds([sys.executable, "-c", "from pydantic import BaseModel"], folder)
        times = {"(Python importing pydantic)": baseline}
        times |= {f"paddock {line}": seconds([PADDOCK, *line.split()], folder) for line in commands}
    times["paddock, until it is online"] = asyncio.run(seconds_to_start())
    rows = [(name, f"{took:.2f}", f"{took / baseline:.1f}×") for name, took in times.items()]
    report(("", "seconds, median", "of the baseline"), rows, f"long.json has {LONG_RECORD:,} steps")


if __name__ == "__main__":
    main()
