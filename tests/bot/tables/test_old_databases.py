"""Every later version opens each of these databases whole, and plays on."""

import json
import shutil

import pytest

from bot.tables import deadlines
from storage import schema
from tests.fixtures.databases.make import FOLDER, contents
from tests.loopback import GUILD, user

DATABASES = sorted(FOLDER.glob("*.db"))


def test_there_is_one_for_the_present_schema():
    assert len(schema.MIGRATIONS) in map(schema.version_of, DATABASES)


@pytest.mark.parametrize("file", DATABASES, ids=lambda file: file.stem)
async def test_it_opens_whole_and_plays_on(club, file):
    d, held = club.d, json.loads(file.with_suffix(".json").read_text())
    await club.close()
    shutil.copyfile(file, club.database)
    d.users |= {person: user(name, person) for person, name in held["people"].items()}
    channels = [d.add_channel(id=channel) for channel in held["tables"]]
    await club.open()
    assert await contents(club, channels, held["people"]) == held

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
