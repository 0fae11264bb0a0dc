import gzip
import json

import pytest

from bot.discord.transport.reply import TOKEN_LIFE
from bot.ui.message import Style
from tests.bot.club import control_of, private, read
from tests.bot.shortcuts import answer, hurry, id_of, last, store_game
from tests.loopback import controls
from tests.storage.helpers import files

NAME = "Zebedee 제베디"


@pytest.fixture
def zeb(club):
    return club.d.add_user(NAME)


def traces(club, who):
    """The database's files that hold a person's name, or their id as text or as a number."""
    marks = (b"Zebedee", "제베디".encode(), who["id"].encode(), id_of(who).to_bytes(8))
    stored = files(club.database.parent)
    return [name for name, content in stored.items() if any(mark in content for mark in marks)]


async def erase(club, who):
    assert traces(club, who)
    panel = answer(await club.slash(who, "privacy", club.d.dm_of(who)))
    for label in ("Erase my data", "Yes, erase"):
        assert control_of(panel, label)["style"] == Style.DANGER
        await club.press(who, panel, label)
    assert "erased" in read(panel) and not controls(panel)
    assert not traces(club, who)


async def test_someone_who_only_looks_around_is_not_stored(club, zeb):
    for line in ("help", "privacy", "leaderboard", "stats", "camelup rules", "camelup join"):
        await club.slash(zeb, line)
    assert "keeps" in private(await club.slash(zeb, "privacy"))
    assert not traces(club, zeb)


async def test_a_copy_holds_ones_own_games_and_secrets_and_nothing_of_anyone_else(club, zeb):
    await store_game(club, zeb, club.bo)
    await club.begin("camelup start", zeb)
    for _ in range(2):
        who = await club.due()
        await club.slash(who, f"camelup predict {'green' if who is zeb else 'white'} winner")
    it = await club.press(zeb, answer(await club.slash(zeb, "privacy")), "Get a copy")
    assert private(it)
    text = club.d.files[answer(it)["attachments"][0]["id"]].decode()
    copy = json.loads(text)
    assert copy["tables"][0]["secrets"] == {"predicted": ["green"]}
    assert copy["servers"][0]["name_shown"] == NAME and len(copy["servers"][0]["games"]) == 1
    assert not [x for x in ("white", "Ann", "Bo", club.ann["id"], club.bo["id"]) if x in text]


async def test_a_copy_has_the_moves_of_finished_games_and_is_compressed_if_large(
    club, zeb, monkeypatch
):
    monkeypatch.setattr("bot.features.settings.privacy.LARGEST_PLAIN_COPY", 100)
    await store_game(club, club.bo, zeb)
    it = await club.press(zeb, answer(await club.slash(zeb, "privacy")), "Get a copy")
    [file] = answer(it)["attachments"]
    assert file["filename"].endswith(".json.gz")
    [game] = json.loads(gzip.decompress(club.d.files[file["id"]]))["servers"][0]["games"]
    assert [move["seat"] for move in game["moves_of_seat"]] == [1] * game["moves"] != []


async def test_dms_are_turned_off_and_on_in_mid_game(club):
    await club.begin("royalturtle start", club.bo)
    [hand], panel = club.dms(club.bo), answer(await club.slash(club.bo, "privacy"))
    await club.press(club.bo, panel, "Turn DMs off")
    assert "**off**" in read(panel) and "no longer in use" in read(hand)
    assert not controls(hand) and not hand["attachments"]
    await club.press(club.bo, panel, "Turn DMs on")
    assert club.dms(club.bo) == [hand] and controls(hand)


async def test_cancelling_an_erasure_erases_nothing(club):
    await club.slash(club.ann, "camelup start")
    panel = answer(await club.slash(club.ann, "privacy"))
    for label in ("Erase my data", "Cancel"):
        await club.press(club.ann, panel, label)
    assert "Your data" in read(panel) and (await club.table()).names == ("Ann",)


@pytest.mark.parametrize("role", ["host", "alone", "guest", "kicked"])
async def test_erasure_in_a_lobby(club, zeb, role):
    host, guest = (zeb, club.ann) if role in ("host", "alone") else (club.ann, zeb)
    await club.slash(host, "camelup start")
    if role != "alone":
        await club.slash(guest, "camelup join")
    if role == "kicked":
        await club.slash(host, "camelup kick", member=zeb)
    await erase(club, zeb)
    assert NAME not in read(last(club))
    assert ("👑 **Ann**" in read(last(club))) == (role != "alone")


@pytest.mark.parametrize("has_left", [False, True])
async def test_erasure_in_mid_game_leaves_a_computer_in_the_seat(club, zeb, has_left):
    await club.begin("royalturtle start difficulty:easy", zeb, club.bo)
    for _ in range(5):
        await club.move()
    await club.wait(61)  # a reminder is out
    if has_left:
        await club.slash(zeb, "royalturtle leave")
    await erase(club, zeb)
    assert NAME not in read(club.board()) and "Computer 1" in read(club.board())
    assert not controls(club.dms(zeb)[0])
    assert club.d.dm_of(zeb) not in await club.store.tables.load_posts((await club.table()).id)
    for _ in range(3):
        await club.move()
    assert any(seat.person is None and seat.moves > 2 for seat in (await club.table()).seats)
    await hurry(club)
    assert "Rated game" in read(last(club)) and not traces(club, zeb)


async def test_erasure_after_a_game_leaves_the_others_results_and_replays_whole(club, zeb):
    await club.begin("royalturtle start", zeb)
    await hurry(club)
    standings, stats = last(club), private(await club.slash(club.ann, "stats"))
    await erase(club, zeb)

    assert private(await club.slash(club.ann, "stats")) == stats
    assert NAME not in read(answer(await club.slash(club.ann, "leaderboard")))
    replay = answer(await club.slash(club.ann, "replay"))
    [file] = [each for each in replay["attachments"] if each["filename"].endswith(".json")]
    record = json.loads(club.d.files[file["id"]])
    assert "Former player" in read(replay) and sorted(record["players"]) == ["Ann", "Former player"]
    await club.press(club.ann, standings, "Rematch")
    assert (await club.table()).names == ("Ann", "") and not traces(club, zeb)


async def test_tables_that_it_reads_do_not_stay_in_memory(club):
    await club.begin("royalturtle start clock:86400", club.bo)
    table_id = (await club.table()).id

    async def is_let_go():
        await club.wait(60)  # for the alerts
        await club.wait(TOKEN_LIFE + 1)
        return not club.runtime.tables.in_memory(table_id)

    assert await is_let_go()
    panel = answer(await club.slash(club.bo, "privacy", club.d.dm_of(club.bo)))
    await club.press(club.bo, panel, "Get a copy")
    assert not club.runtime.tables.in_memory(table_id)
    for label in ("Turn DMs off", "Erase my data", "Yes, erase"):
        await club.press(club.bo, panel, label)
    assert await is_let_go()
