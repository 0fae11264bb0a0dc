"""Rows and results to store, and ways to look at the files from outside."""

import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from storage.results import Finisher, Result
from storage.saved_tables import SavedTable
from storage.store import Store

GUILD, OTHER_GUILD = 811_223_344_556_677_881, 822_334_455_667_788_992
CHANNEL = 933_445_566_778_899_003
ANN, BOB, CAT, DAN = (1_044_556_677_889_900_114 + n * 1_234_567_891_011 for n in range(4))
NAMES = {ANN: "Annabel 안나", BOB: "Bobbington", CAT: "Catriona", DAN: "Dandelion"}
NOW = 1_800_000_000.0
GAME = "camelup"

_ids = count(1000)


def table(id=1, **changes):
    return replace(SavedTable(id, GUILD, CHANNEL + id, True, 1, NOW, None, "{}", "[]"), **changes)


def seat(person, score, **changes):
    name = NAMES.get(person, f"Player {person}") if person else "Computer"
    return replace(Finisher(person, name, score, 10 if person else 0, 10, False), **changes)


def result(*seats, **changes):
    return replace(
        Result(next(_ids), GUILD, CHANNEL, CHANNEL, GAME, NOW, "{}", "[]", seats), **changes
    )


async def beat(store, winner, loser, at=NOW, **changes):
    return await finish(store, seat(winner, 2), seat(loser, 1), finished_at=at, **changes)


def last_row(finished):
    return table(finished.id, guild=finished.guild, open=False)


async def finish(store, *seats, **changes):
    """Stores a finished game, and gives it as the store has it."""
    finished = result(*seats, **changes)
    await store.tables.save(last_row(finished), finished)
    return await store.results.get(finished.guild, finished.id)


@asynccontextmanager
async def opened(path):
    store = await Store.open(path)
    try:
        yield store
    finally:
        await store.close()


def released(path, version):
    """Puts a database that a release made at `path`. Gives its server, and its people by name."""
    path.parent.mkdir(exist_ok=True)
    shutil.copyfile(Path(__file__).parents[1] / f"fixtures/databases/schema-{version}.db", path)
    [(guild,)] = execute(path, "SELECT guild FROM servers")
    return guild, dict(execute(path, "SELECT name, person FROM members"))


def traces(path, *secrets):
    """Which ids and names are in the files, as text or as SQLite writes an integer."""
    everything = b"".join(files(path.parent).values())

    def forms(secret):
        yield str(secret).encode()
        if isinstance(secret, int):
            yield secret.to_bytes(8)
            # As a row's key: groups of 7 bits, and 8 in the last.
            groups = (secret >> shift & 0x7F | 0x80 for shift in range(57, 7, -7))
            yield bytes([*groups, secret & 0xFF])

    return {secret for secret in secrets if any(form in everything for form in forms(secret))}


def execute(path, sql, *parameters):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql, parameters).fetchall()


def files(folder):
    """Every file's bytes. Closing a file drops this process's locks on it, so read last."""
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@contextmanager
def full_disk(size):
    """No file can be written beyond `size` bytes."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def log_size(path):
    return Path(f"{path}-wal").stat().st_size


def killed_after(path, code):
    """Runs `code` on `store` in another process, which is then killed. Gives what it printed."""
    program = f"""
import asyncio, os, pathlib, signal, subprocess, sys
from storage.store import Store
from tests.storage.helpers import *
def die(*_, **__):
    sys.stdout.flush()
    os.kill(os.getpid(), signal.SIGKILL)
async def main():
    store = await Store.open(pathlib.Path(sys.argv[1]))
    {code}
    die()
asyncio.run(main())
"""
    done = subprocess.run(
        [sys.executable, "-c", program, path],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        text=True,
        timeout=60,
    )
    assert done.returncode == -9
    return done.stdout
