"""The store with a million results, beside a tenth of that: rankings, moves and erasure.

    python -m benchmarks.leaderboard [RESULTS]

Two servers each hold a tenth of the results: one has 10 people and one has 5,000. Half of theirs
are from the last 30 days, and half from the ten years before, and all go through the store's own
code. They share one tournament for every thousand results. The other results are copies of one
small server's. The databases, about 3 GB at full size, are made in the temporary folder.
"""

import asyncio
import json
import os
import sqlite3
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import TypeAlias

from games.ratings import DAY
from games.seasons import Season
from storage.connection import Sql
from storage.results import Finisher, Result, add_result
from storage.saved_tables import SavedTable
from storage.store import Store
from storage.tournaments import SavedTournament, Standing, TournamentResult

Work: TypeAlias = Callable[[], Awaitable[object]]
Figures: TypeAlias = dict[str, float]

NOW = 1_804_000_000.0
MONTH = 30 * DAY
DECADE = 3650 * DAY
SNOWFLAKE = 10**18
GAMES = ("camelup", "royalturtle")
SMALL, CLUB, CROWD = SNOWFLAKE + 1, SNOWFLAKE + 2, SNOWFLAKE + 3
PEOPLE = {SMALL: 40, CLUB: 10, CROWD: 5000}
SMALL_RESULTS = 400
LIVE_TABLES = 1000
REPEATS = 30


def person(guild: int, number: int) -> int:
    return SNOWFLAKE + (guild - SNOWFLAKE) * 10_000 + number


def text(rng: Random, size: int) -> str:
    steps = [{"type": "bet", "seat": rng.randrange(8), "on": rng.randrange(5)} for _ in range(200)]
    return "".join(f"{json.dumps(step)}\n" for step in steps)[:size].rpartition("\n")[0]


def result(rng: Random, id: int, guild: int, at: float, steps: str) -> Result:
    numbers = rng.sample(range(PEOPLE[guild]), rng.choice((2, 3, 4, 4, 5, 5, 6, 6, 7)))
    seats = tuple(
        Finisher(person(guild, n), f"Player {n}", rng.randrange(40), 20, 20, False) for n in numbers
    )
    channel = SNOWFLAKE + rng.randrange(5)
    return Result(id, guild, channel, channel, rng.choice(GAMES), at, "{}", steps, seats)


def live_table(rng: Random, id: int) -> SavedTable:
    return SavedTable(id, SMALL, id, True, 0, NOW, NOW, text(rng, 3000), text(rng, 5000))


def copy_small_server(connection: sqlite3.Connection, copies: int) -> None:
    """Copies every row so far, shifting each number that tells one server's from another's."""
    shifted = {"id", "guild", "server", "person", "member", "other", "room", "audience", "result"}
    connection.execute("CREATE TEMP TABLE copies (shift)")
    connection.executemany(
        "INSERT INTO copies VALUES (?)", [(n * 10**6,) for n in range(1, copies + 1)]
    )
    for (table,) in connection.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table'"
    ).fetchall():
        names = [name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")]
        columns = ", ".join(f"{name} + shift" if name in shifted else name for name in names)
        connection.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table}")
        connection.execute(f"INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN original")
        connection.execute("DROP TABLE original")


async def fill(path: Path, results: int, rng: Random) -> None:
    await (await Store.open(path)).close()
    steps = [text(rng, 5000) for _ in range(50)]
    ids = count(1)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000")

        def play(guilds: tuple[int, ...], games: int) -> None:
            for n in range(games):
                age = 2 * (1 - n / games)
                at = NOW - (MONTH * age if age <= 1 else MONTH + DECADE * (age - 1))
                for guild in guilds:
                    finished = result(rng, next(ids), guild, at, rng.choice(steps))
                    add_result(Sql(connection), finished)

        play((SMALL,), SMALL_RESULTS)
        copy_small_server(connection, results * 8 // 10 // SMALL_RESULTS - 1)
        ids = count(SNOWFLAKE)
        play((CLUB, CROWD), results // 10)
        connection.execute(
            "INSERT INTO people (person, language) SELECT DISTINCT person, 'en' FROM members"
        )


async def hold_tournaments(store: Store, count: int, rng: Random) -> None:
    for id in range(1, count + 1):
        guild = (CLUB, CROWD)[id % 2]
        lines = tuple(
            Standing(place, person(guild, n), f"Player {n}", place + 1, 0, 0, 0, place == 0)
            for place, n in enumerate(rng.sample(range(PEOPLE[guild]), min(PEOPLE[guild], 128)))
        )
        at, game = NOW - DECADE * id / count, rng.choice(GAMES)
        held = TournamentResult(id, guild, SNOWFLAKE, game, at, 3, True, lines)
        await store.tournaments.save(SavedTournament(id, guild, ""), held)
        await store.tournaments.delete(id)


async def is_member(guild: int, person: int) -> bool:
    return True


async def timed(work: Work) -> float:
    start = time.perf_counter()
    await work()
    return 1000 * (time.perf_counter() - start)


async def moves_during(store: Store, work: Work, rng: Random) -> list[float]:
    """How long each save takes, at about 100 a second, for as long as `work` runs."""
    tables = [live_table(rng, id) for id in range(1, 51)]
    task = asyncio.ensure_future(work())
    waits: list[float] = []
    while not task.done():
        row = rng.choice(tables)
        moved = replace(row, revision=len(waits), steps=row.steps[rng.randrange(99) :])
        waits.append(await timed(partial(store.tables.save, moved)))
        await asyncio.wait([task], timeout=0.01)
    await task
    return sorted(waits)


def queries(store: Store, guild: int, rng: Random) -> dict[str, Work]:
    def anyone() -> int:
        return person(guild, rng.randrange(PEOPLE[guild]))

    async def leaderboard(period: Season | float | None) -> None:
        page = rng.randrange(PEOPLE[guild] // 10)
        await store.rankings.leaderboard(guild, rng.choice(GAMES), period, page, 10, anyone())

    async def stats() -> None:
        await store.rankings.stats(guild, anyone())
        await store.rankings.head_to_head(guild, anyone(), anyone())
        await store.seasons.titles(guild, anyone(), NOW)
        await store.tournaments.titles(guild, anyone())
        await store.accuracies.trend(guild, anyone(), rng.choice(GAMES))

    async def hall_of_fame() -> None:
        skip = 3 * rng.randrange(3)
        await store.seasons.winners(guild, NOW, 3, skip)
        await store.tournaments.champions(guild, 3, skip)

    return {
        "leaderboard, all time": partial(leaderboard, None),
        "leaderboard, 30 days": partial(leaderboard, NOW - MONTH),
        "leaderboard, season": partial(leaderboard, Season.at(NOW)),
        "hall of fame": hall_of_fame,
        "stats, titles and head to head": stats,
        "a person's recent games": lambda: store.results.recent(guild, 25, person=anyone()),
    }


async def measure(store: Store, rng: Random) -> Figures:
    figures = {}
    for id in range(1, LIVE_TABLES + 1):
        await store.tables.save(live_table(rng, id))
    everything = []
    for guild in (CLUB, CROWD):
        for name, query in queries(store, guild, rng).items():
            everything.append(query)
            times = [await timed(query) for _ in range(REPEATS)]
            figures[f"{PEOPLE[guild]} people: {name}, median"] = median(times)
            figures[f"{PEOPLE[guild]} people: {name}, worst"] = max(times)

    async def keep_asking() -> None:
        while True:
            await rng.choice(everything)()

    async def for_a_while(*work: Work) -> None:
        tasks = [asyncio.ensure_future(job()) for job in work]
        await asyncio.sleep(5)
        for task in tasks:
            task.cancel()

    for name, work in (("alone", ()), ("beside non-stop rankings", (keep_asking,))):
        waits = await moves_during(store, partial(for_a_while, *work), rng)
        figures[f"save a move {name}, median"] = median(waits)
        figures[f"save a move {name}, 99%"] = waits[len(waits) * 99 // 100]
        figures[f"save a move {name}, longest"] = waits[-1]

    privacy = store.privacy
    for name, change in {
        "copy one of 10 people's data": partial(privacy.export, person(CLUB, 1)),
        "erase one of 5000 people": partial(privacy.erase_person, person(CROWD, 0), NOW),
        "erase one of 10 people": partial(privacy.erase_person, person(CLUB, 0), NOW),
        "reset the leaderboard of 10": partial(store.rankings.reset, CLUB, NOW),
        "erase the server of 5000": partial(privacy.erase_server, CROWD),
    }.items():
        start = time.perf_counter()
        waits = await moves_during(store, change, rng)
        figures[name] = 1000 * (time.perf_counter() - start)
        figures[f"{name}: wait of a move, 99%"] = waits[len(waits) * 99 // 100]
        figures[f"{name}: longest wait of a move"] = waits[-1]
    return figures


async def fill_and_measure(path: Path, results: int) -> Figures:
    rng = Random(results)
    await fill(path, results, rng)
    os.sync()  # or the disk would still be busy with the filling
    store = await Store.open(path)
    try:
        await store.seasons.settle(NOW, is_member)
        await hold_tournaments(store, results // 1000, rng)
        return await measure(store, rng)
    finally:
        await store.close()


def run(results: int) -> Figures:
    with TemporaryDirectory() as folder:
        path = Path(folder, "paddock.db")
        figures = asyncio.run(fill_and_measure(path, results))
        return figures | {"size of the database, MB": path.stat().st_size / 1e6}


def main() -> None:
    results = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    tenth, full = run(results // 10), run(results)
    print(f"{'Milliseconds on the clock':<60}{results // 10:>10}{results:>10} ratio")
    for name, figure in full.items():
        print(f"{name:<60}{tenth[name]:>10.1f}{figure:>10.1f}{figure / tenth[name]:>6.1f}")


if __name__ == "__main__":
    main()
