"""Every later version opens each of these databases whole, and plays on."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.tables import deadlines
from storage import schema
from tests.fixtures.databases.make import FOLDER, contents
from tests.loopback import GUILD, user

DATABASES = sorted(FOLDER.glob("*.db"))


def tournament_channels(database):
    if schema.version_of(database) == 1:
        return set()
    with closing(sqlite3.connect(database)) as old:
        rows = old.execute("SELECT snapshot FROM tournaments")
        return {str(json.loads(snapshot)["channel"]) for (snapshot,) in rows}


def test_there_is_one_for_the_present_schema():
    assert len(schema.MIGRATIONS) in map(schema.version_of, DATABASES)


@pytest.mark.parametrize("file", DATABASES, ids=lambda file: file.stem)
async def test_it_opens_whole_and_plays_on(club, file):
    d, held = club.d, json.loads(file.with_suffix(".json").read_text())
    await club.close()
    shutil.copyfile(file, club.database)
    d.users |= {person: user(name, person) for person, name in held["people"].items()}
    channels = [d.add_channel(id=channel) for channel in held["tables"]]
    for channel in tournament_channels(club.database) - set(channels):
        d.add_channel(id=channel)  # a tournament whose channel is gone is cancelled
    await club.open()
    found = await contents(club, channels, held["people"])
    assert {part: found[part] for part in held} == held

    anyone = d.users[next(iter(held["people"]))]
    for summary in await club.store.results.recent(int(GUILD), 100):
        shown = await club.slash(anyone, f"replay game:{summary.id:x}")
        assert any(a["filename"].endswith(".json") for a in shown.original["attachments"])
    for channel in channels:
        table = await club.table(channel)
        if table.state:
            assert table.record().last_state() == table.state
        else:
            await club.slash(d.users[str(table.seats[0].person)], "camelup begin", channel)
        await club.wait(deadlines.PACE)
        await club.finish(channel)
        assert len(club.find("· Result", channel)) == 1
    results = await club.store.results.recent(int(GUILD), 100)
    assert len(results) == len(held["results"]) + len(channels)


async def test_a_released_tables_odds_setting_becomes_an_option_of_its_game(club):
    held = json.loads((FOLDER / "schema-1.json").read_text())
    await club.close()
    shutil.copyfile(FOLDER / "schema-1.db", club.database)
    lobby, camels, _ = channels = [club.d.add_channel(id=channel) for channel in held["tables"]]
    with closing(sqlite3.connect(club.database)) as old, old:
        for channel, odds in ((lobby, "true"), (camels, "false")):
            old.execute(
                "UPDATE tables SET snapshot = json_set(snapshot, '$.setup.odds', json(?)) "
                "WHERE channel = ?",
                (odds, channel),
            )
    await club.open()
    options = [(await club.table(channel)).setup.options for channel in channels]
    assert [each.get("odds") for each in options] == [True, False, None]
