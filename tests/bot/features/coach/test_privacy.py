"""What the coach stores is in a person's copy, and goes when they or their server are erased."""

import json

import pytest

from tests.bot.features.coach.test_puzzle import attempt, keys
from tests.bot.features.settings.test_privacy import NAME, erase, traces
from tests.bot.shortcuts import answer, id_of, store_game
from tests.loopback import GUILD
from tests.storage.helpers import execute


@pytest.fixture
def zeb(club):
    return club.d.add_user(NAME)


def judged_people(club):
    return len(execute(club.database, "SELECT * FROM accuracies"))


async def test_looking_at_the_puzzle_stores_nothing(club, zeb):
    await club.slash(zeb, "puzzle")
    assert not traces(club, zeb)


async def test_a_copy_has_the_accuracy_and_the_answer_and_an_erasure_leaves_neither(club, zeb):
    await store_game(club, zeb, club.bo)
    for _ in range(2):
        await club.coach.reviewer.judge_next()
    await attempt(club, zeb)
    it = await club.press(zeb, answer(await club.slash(zeb, "privacy")), "Get a copy")
    copy = json.loads(club.d.files[answer(it)["attachments"][0]["id"]])
    assert 0 < copy["servers"][0]["games"][0]["accuracy"] < 1
    assert (copy["puzzle"]["move"], copy["puzzle"]["streak"]) == ((await keys(club))[0], 1)

    await erase(club, zeb)
    assert judged_people(club) == 1


async def test_someone_who_played_only_in_a_dm_is_erased_too(club, zeb):
    await attempt(club, zeb, channel=club.d.dm_of(zeb))
    assert await club.store.puzzles.latest_answer(id_of(zeb))
    panel = answer(await club.slash(zeb, "privacy", club.d.dm_of(zeb)))
    for label in ("Erase my data", "Yes, erase"):
        await club.press(zeb, panel, label)
    assert not await club.store.puzzles.latest_answer(id_of(zeb))


async def test_a_servers_erasure_takes_the_answers_of_people_known_only_there(club, zeb):
    await store_game(club, zeb, club.bo)
    await attempt(club, zeb)
    await attempt(club, club.cy, channel=club.d.dm_of(club.cy))
    await attempt(club, club.bo, channel=club.d.add_channel(club.d.add_guild()))
    await club.store.privacy.erase_server(int(GUILD))

    assert not traces(club, zeb) and not judged_people(club)
    for who in (club.bo, club.cy):
        assert await club.store.puzzles.latest_answer(id_of(who))
