"""Messages stay in Discord for good, so the controls that version 0.1.0 posted must still work."""

import json
import shutil

import pytest

from tests.bot.club import read
from tests.bot.shortcuts import answer
from tests.fixtures.databases.make import FOLDER
from tests.loopback import GUILD, user

HELD = json.loads((FOLDER / "schema-1.json").read_text())
LOBBY, CAMELS, TURTLES = HELD["tables"]


@pytest.fixture
async def upgraded(club):
    await club.close()
    shutil.copyfile(FOLDER / "schema-1.db", club.database)
    club.d.users |= {person: user(name, person) for person, name in HELD["people"].items()}
    for channel in HELD["tables"]:
        club.d.add_channel(id=channel)
    await club.open()
    return club


def person(club, name):
    return next(club.d.users[key] for key, held in HELD["people"].items() if held == name)


async def press(club, who, channel, custom_id):
    message = answer(await club.slash(who, "help", channel))
    it = await club.press(who, message, {"type": 2, "custom_id": custom_id}, admin=True)
    return "\n".join(map(read, it.replies or [it.original or message]))


@pytest.mark.parametrize(
    ("channel", "name", "custom_id"),
    [
        (LOBBY, "Cy", "join:{table}:0"),
        (LOBBY, "Bo", "leave:{table}:0"),
        (LOBBY, "Ann", "begin:{table}:0"),
        (LOBBY, "Ann", "computers:{table}:1:2"),
        (CAMELS, "Cy", "join:{table}:0"),
        (CAMELS, "Ann", "move:{table}:{decision}:roll"),
        (CAMELS, "Ann", "move:{table}:{decision}:bet:camel=white"),
        (CAMELS, "Ann", "move:{table}:{decision}:tile:side=mirage:space=14"),
        (CAMELS, "Ann", "move:{table}:{decision}:predict:camel=yellow:pile=loser"),
        (TURTLES, "Bo", "move:{table}:{decision}:play:animal={card}:count=1"),
    ],
)
async def test_a_control_still_changes_its_table(upgraded, channel, name, custom_id):
    before = await upgraded.table(channel)
    fields = {"table": f"{before.id:x}", "decision": before.state and before.state.public.decision}
    if channel == TURTLES:
        fields["card"] = before.game.moves(before.play.view(0))[0].animal
    await press(upgraded, person(upgraded, name), channel, custom_id.format(**fields))
    after = await upgraded.table(channel)
    assert (after.seats, after.steps) != (before.seats, before.steps)


async def test_every_other_control_still_opens_its_screen(upgraded):
    club, ann = upgraded, person(upgraded, "Ann")
    table = await club.table(CAMELS)
    here = f"{table.id:x}:{table.play.public.decision}"
    results = await club.store.results.recent(int(GUILD), 9)
    [ended] = (f"{result.id:x}" for result in results if result.game == "camelup")
    expected = {
        f"panel:{here}:tile": "tile",
        f"panel:{here}:predict": "Predict",
        f"hand:{here}": "Camel Up",
        f"odds:{here}": "Odds are off",
        "rules:0:0:camelup": "1/",
        "page:0:0:royalturtle:1": "2/",
        "ranks:0:0:camelup:30d": "Leaderboard",
        "ranks:0:0:camelup:all:0": "Leaderboard",
        "settings:0:0:clock:90": "90 seconds",
        "privacy:0:0:off": "DMs are **off**",
        f"record:{ended}:0": "whole game",
        f"review:{ended}:0": "review",
        f"rematch:{ended}:0": "has a table already",
        "start:0:0:royalturtle": "has a table already",
    }
    for custom_id, words in expected.items():
        assert words.lower() in (await press(club, ann, CAMELS, custom_id)).lower(), custom_id
