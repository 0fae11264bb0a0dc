"""A game against the computer in one press, in a server or in a DM, and a first game's tips."""

import json
import shutil

import pytest

from bot.cli.hosting import restore
from bot.clock import Trouble
from bot.features.settings.privacy import KEPT_AFTER_REMOVAL
from bot.games.registry import GAMES, LOOKS
from bot.ui.message import height
from storage.members import NO_SERVER
from tests.bot.club import catalogues, private, read
from tests.bot.shortcuts import answer, hurry, id_of, last
from tests.bot.ui.played import EN, KO, played
from tests.fixtures.databases.make import FOLDER
from tests.games.coach import fakes
from tests.loopback import GUILD, controls
from tests.loopback.permissions import CREATE_PUBLIC_THREADS
from tests.storage.helpers import execute

ERASE = {"type": 2, "custom_id": "privacy:0:0:confirmed"}


async def practise(club, game, channel=None, who=None, locale="en-US"):
    who, words = who or club.ann, catalogues()[locale]
    screen = answer(await club.slash(who, "help", channel, locale=locale))
    label = words("button-practise", game=words(f"{game}-name"))
    return await club.press(who, screen, label, locale=locale)


def moves_on(message):
    return [c for c in controls(message) if c["custom_id"].startswith("move:")]


@pytest.mark.parametrize("locale", ["en-US", "ko"])
@pytest.mark.parametrize("game", GAMES)
async def test_one_press_deals_a_game_in_a_thread_that_waits_for_my_move(club, game, locale):
    await club.begin("camelup start", club.bo)
    await practise(club, game, locale=locale)
    [thread] = (each["id"] for each in club.d.active_threads())
    table = await club.table(thread)
    assert table.names == ("Ann", "", "") and 0 in table.play.public.due
    assert f"<#{thread}>" in read(last(club)) and await club.is_current(thread)


@pytest.mark.parametrize("why", ["permission", "voice", "refused"])
async def test_where_there_can_be_no_thread_it_is_dealt_in_the_channel(club, why):
    channel = club.d.add_voice_channel() if why == "voice" else club.channel
    if why == "permission":
        await club.d.deny(CREATE_PUBLIC_THREADS)
    if why == "refused":
        club.d.fail(400, code=160006, path="/threads", times=None)
    await practise(club, "camelup", channel)
    await club.wait(1)
    assert (await club.table(channel)).state and len(club.open_tables()) == 1
    assert club.d.visible(channel) == [club.board(channel)]


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_in_a_dm_is_played_on_one_message_and_belongs_to_no_server(
    club, game, monkeypatch
):
    fakes.install(monkeypatch)
    ann, dm = club.ann, club.d.dm_of(club.ann)
    await club.slash(ann, "games alerts:dm")
    await practise(club, game, dm)
    assert "Hint" in private(await club.press(ann, club.board(dm), "Hint"))
    await club.restart(down_for=KEPT_AFTER_REMOVAL)
    assert f"channels/@me/{dm}" in private(await club.slash(ann, "games", dm))
    assert "at no table" in private(await club.slash(ann, "games"))
    while await club.due(dm):
        await club.press(ann, board := club.board(dm), moves_on(board)[0])
    result = last(club, dm)
    assert "Practice game" in read(result) and not club.d.visible(club.channel)
    assert not await club.store.results.recent(int(GUILD), 9)
    assert not await club.store.rankings.stats(int(GUILD), id_of(ann))
    assert not await club.store.servers.removed_before(club.wall + 1)
    await club.coach.reviewer.judge_next()
    assert (await club.store.accuracies.trend(NO_SERVER, id_of(ann), game)).accuracies
    assert "review" in private(await club.press(ann, result, "Review")).lower()
    assert answer(await club.press(ann, result, "Record"))["attachments"]
    assert "· Result" in private(await club.slash(ann, "replay", dm))
    assert len(await club.d.autocomplete(ann, dm, "replay game:")) == 1
    assert not await club.d.autocomplete(club.bo, club.d.dm_of(club.bo), "replay game:")
    await club.press(ann, result, "Rematch")
    assert (await club.table(dm)).state


async def test_start_and_the_moves_can_be_typed_in_a_dm_and_a_new_game_replaces_the_old(club):
    dm = club.d.dm_of(club.ann)
    await club.slash(club.ann, "camelup start computers:4 edition:2 thread:True", dm)
    assert "**Ann** rolled" in private(await club.slash(club.ann, "camelup roll", dm))
    assert len((await club.table(dm)).seats) == 5
    offer = answer(await practise(club, "royalturtle", dm))
    await club.press(club.ann, offer, "End it")
    assert (await club.table(dm)).game.name == "royalturtle"
    await club.slash(club.ann, "royalturtle stop", dm)
    assert not club.boards(dm) and not await club.store.tables.index()


async def test_a_game_in_a_dm_goes_on_whatever_befalls_a_server_and_calls_its_player(club):
    dm = club.d.dm_of(club.ann)
    await club.slash(club.ann, "camelup start computers:1", dm)
    await club.restart()
    club.runtime.clock.of(int(GUILD)).stop(Trouble.SERVER_DOWN)
    await club.slash(club.ann, "camelup roll", dm)
    await club.wait(30)
    [alert] = club.find("Your move", dm)
    assert alert["notified"] and (await club.table(dm)).seats[1].moves


async def test_a_game_in_a_dm_is_nobody_elses_to_see(club):
    for who in (club.ann, club.bo):
        await club.slash(who, "camelup start", club.d.dm_of(who))
    await hurry(club, dm := club.d.dm_of(club.ann))
    [record] = (c for c in controls(last(club, dm)) if c["label"] == "Record")
    it = await club.press(club.bo, club.board(club.d.dm_of(club.bo)), record)
    assert "can’t find" in private(it)


async def test_privacy_copies_and_erases_the_games_of_a_dm_and_leaves_other_peoples(club):
    for who in (club.bo, club.ann):
        await practise(club, "camelup", dm := club.d.dm_of(who), who)
        await hurry(club, dm)
    await practise(club, "royalturtle", dm)
    panel = answer(await club.slash(club.ann, "privacy", dm))
    [file] = answer(await club.press(club.ann, panel, controls(panel)[0]))["attachments"]
    copy = json.loads(club.d.files[file["id"]])
    [home], [table] = copy["servers"], copy["tables"]
    assert (home["id"], len(home["games"]), table["server"]) == (None, 1, None)
    await club.press(club.ann, panel, ERASE)
    [kept] = await club.store.results.recent(NO_SERVER, 9)
    assert kept.people == (id_of(club.bo),) and not await club.table(dm)
    assert execute(club.database, "SELECT count(*) FROM seats") == [(3,)]
    stored = b"".join(file.read_bytes() for file in club.d.home.glob("games.db*"))
    for trace in (club.ann["id"], dm):
        assert trace.encode() not in stored and int(trace).to_bytes(8) not in stored


async def test_a_restored_backup_brings_back_no_game_of_someone_erased(club, monkeypatch, tmp_path):
    await practise(club, "camelup", dm := club.d.dm_of(club.ann))
    await hurry(club, dm)
    await practise(club, "royalturtle", dm)
    await club.close()
    shutil.copyfile(club.database, backup := tmp_path / "backup.db")
    await club.open()
    await club.press(club.ann, answer(await club.slash(club.ann, "privacy", dm)), ERASE)
    await club.close()
    monkeypatch.setenv("DATABASE_PATH", str(club.database))
    restore(backup)
    before = club.d.screen(dm)
    await club.open()
    await club.wait(5)
    assert club.d.screen(dm) == before and not await club.store.tables.index()
    assert not await club.store.results.recent(NO_SERVER, 9)


async def test_those_who_played_before_an_upgrade_are_not_new(club):
    await club.close()
    shutil.copyfile(FOLDER / "schema-6.db", club.database)
    played_before = execute(
        club.database, "SELECT person, game FROM standings JOIN members ON id = member"
    )
    await club.open()
    assert played_before and await club.store.people.is_new_to(played_before[0][0], "snails")
    assert not [each for each in played_before if await club.store.people.is_new_to(*each)]


@pytest.mark.parametrize("words", [EN, KO], ids=["en", "ko"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_at_most_five_tips_of_one_line_and_each_comes_to_matter(game, words):
    tips = [LOOKS[game].tips(table.play.public) for table in played(game)[:-1]]
    assert {tip for each in tips for tip in each if each[tip]} == tips[0].keys()
    assert [height(f"🎓 {words(f'{game}-tip-{tip}')}") for tip in tips[0]] == [1] * 5


@pytest.mark.parametrize("game", GAMES)
async def test_only_a_first_game_has_tips_and_each_comes_once(club, game):
    dm, seen = club.d.dm_of(club.ann), []
    await practise(club, game, dm)
    while await club.due(dm):
        seen += [line for line in read(club.board(dm)).splitlines() if "🎓" in line]
        await club.move(dm)
        if len(seen) == 1:
            await club.restart()
    assert 3 <= len(seen) == len(set(seen)) <= 5
    await practise(club, game, dm)
    assert "🎓" not in read(club.board(dm))


async def test_a_newcomer_among_friends_has_tips_and_the_others_do_not(club):
    await club.store.people.enrol(id_of(club.ann), "en")
    await club.store.people.note_played(id_of(club.ann), "royalturtle")
    await club.begin("royalturtle start", club.bo)
    assert ["🎓" in read(club.dms(who)[0]) for who in (club.ann, club.bo)] == [False, True]
    assert "🎓" in private(await club.slash(club.bo, "royalturtle hand"))
