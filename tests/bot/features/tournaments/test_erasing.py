"""What /privacy and a reset do to a tournament."""

import json

import pytest

from bot.features.settings.privacy import KEPT_AFTER_REMOVAL
from bot.features.tournaments import card
from bot.features.tournaments.rounds import BREAK_SECONDS
from bot.features.tournaments.tournament import Stage
from tests.bot.club import private, read
from tests.bot.features.settings.test_privacy import NAME, erase, traces
from tests.bot.shortcuts import answer, id_of
from tests.loopback import GUILD


@pytest.fixture
async def zeb(club, night):
    """He organises a tournament of two rounds, and plays in it."""
    zeb = club.d.add_user(NAME)
    await club.slash(zeb, "tournament start game:camelup rounds:2")
    await club.slash(zeb, "tournament join")
    for _ in range(4):
        await night.newcomer()
    return zeb


async def copy_of(club, who):
    it = await club.press(who, answer(await club.slash(who, "privacy")), "Get a copy")
    return club.d.files[answer(it)["attachments"][0]["id"]].decode()


async def test_during_sign_up_the_others_can_begin_without_him(club, night, zeb):
    await erase(club, zeb)
    assert not night.says("Zebedee") and night.says("Players: **4**")
    for who in night.people[:3]:
        await club.slash(who, "tournament begin")
    assert night.threads


async def test_in_mid_tournament_the_others_keep_their_points(club, night, zeb):
    await club.slash(zeb, "tournament begin")
    await night.next_round()
    text, before = await copy_of(club, zeb), list(map(night.points, night.people))
    assert len(json.loads(text)["tournaments"]) == 1 and "Player1" not in text
    await erase(club, zeb)
    assert list(map(night.points, night.people)) == before
    await night.finish()
    assert "Former player" in read(night.final) and not traces(club, zeb)


async def test_a_table_that_has_yet_to_open_opens_without_him(club, night, zeb):
    trouble = club.d.fail(503, path="/threads", times=None)
    await club.slash(zeb, "tournament begin")
    await erase(club, zeb)
    trouble.release()
    await club.wait(BREAK_SECONDS + 30)
    assert (await club.table(night.threads[0])).erased_seats and not traces(club, zeb)


async def test_afterwards_a_reset_keeps_the_title_and_erasure_passes_it_to_nobody(club, night, zeb):
    await club.slash(zeb, "tournament begin")
    for _ in range(2):
        [thread] = night.threads
        await night.moves(thread, 5)
        for who in night.people:
            await club.slash(who, "camelup leave", thread)
        await night.next_round()
    panel = answer(await club.slash(club.ann, "settings", admin=True))
    for label in ("Reset", "Yes"):
        await club.press(club.ann, panel, label, admin=True)
    assert "Zebedee" in read(answer(await club.slash(club.bo, "halloffame")))
    [server] = json.loads(await copy_of(club, zeb))["servers"]
    assert server["tournaments"][0]["points"] == 24
    await erase(club, zeb)
    assert "**Former player** wins" in private(await club.slash(club.bo, "tournament standings"))
    titles = club.store.tournaments.titles
    assert not any([await titles(int(GUILD), id_of(who)) for who in night.people])


async def test_a_server_that_removed_the_bot_while_it_was_down_is_erased(club, night, zeb):
    await club.close()
    await club.d.remove_bot()
    await club.open()
    await club.wait(KEPT_AFTER_REMOVAL + 1)
    await club.settle()
    assert not club.tournaments.by_id and not traces(club, zeb)


async def test_a_card_whose_edit_was_waiting_can_show_any_ending(club, night, zeb):
    [tournament] = club.tournaments.by_id.values()
    closed = [t for stage in Stage if not (t := tournament.but(stage=stage)).is_open]
    endings = {card.ending(each, club.runtime.catalogues["en"]) for each in closed}
    assert len(endings) == len(closed) == 6
