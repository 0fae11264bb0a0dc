import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from storage.privacy import IDENTIFYING
from storage.scrub import scrub
from storage.slices import in_slices
from tests.storage.helpers import ANN, BOB, execute, finish, killed_after, opened, seat, table


@pytest.fixture(autouse=True)
def _smallest_slices(monkeypatch):
    monkeypatch.setattr("storage.slices.ROWS_AT_ONCE", 2)
    monkeypatch.setattr("storage.slices.SLICE_SECONDS", 0)


def contents(path):
    """Renaming a table puts its name in quotes."""
    with closing(sqlite3.connect(path)) as connection:
        return sorted(line.replace('"', "") for line in connection.iterdump())


async def scrub_all(store, tables):
    async with in_slices(store._database.writer) as sql:
        for name in tables:
            await scrub(sql, name)


async def fill(store):
    await finish(store, seat(ANN, 2), seat(BOB, 1))
    await store.people.enrol(ANN, "en")
    await store.meta.set("key", "value")
    for id in range(1, 8):
        await store.tables.save(table(id))


async def test_every_row_index_view_and_reference_stays_as_it_was(store, path):
    await fill(store)
    before = contents(path)
    for _ in range(2):
        await scrub_all(store, IDENTIFYING)
    assert contents(path) == before
    assert execute(path, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("seed", range(3))
async def test_whatever_is_written_meanwhile_is_kept(store, path, seed):
    rng, expected, writes = Random(seed), {}, 0
    for id in range(1, 60, 2):
        expected[id] = table(id)
        await store.tables.save(expected[id])
    scrubbing = asyncio.create_task(scrub_all(store, ["tables"]))
    while not scrubbing.done():
        id, writes = rng.randrange(1, 60), writes + 1
        if rng.random() < 0.3:
            expected.pop(id, None)
            await store.tables.delete(id)
        else:
            expected[id] = table(id, revision=writes)
            await store.tables.save(expected[id])
    await scrubbing
    assert writes > 20
    assert {e.id: await store.tables.load(e.id) for e in await store.tables.index()} == expected


@pytest.mark.parametrize("step", ["_swap", "slices.Slices.delete"])
async def test_a_scrub_that_is_killed_loses_nothing_and_the_next_clears_up(path, step):
    async with opened(path) as store:
        await fill(store)
    before = contents(path)
    killed_after(
        path,
        "from storage import scrub, slices; slices.SLICE_SECONDS = 0; slices.ROWS_AT_ONCE = 2; "
        f"scrub.{step} = die\n"
        "    async with slices.in_slices(store._database.writer) as sql: "
        "await scrub.scrub(sql, 'tables')",
    )
    assert execute(path, "SELECT 1 FROM sqlite_master WHERE name GLOB 'scrub_*'")
    async with opened(path) as store:
        await store.tables.save(table(1))
        await scrub_all(store, ["meta"])
    assert contents(path) == before
