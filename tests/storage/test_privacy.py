import asyncio
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from storage.errors import WriteFailed
from tests.storage.helpers import (
    ANN,
    BOB,
    CAT,
    CHANNEL,
    DAN,
    GAME,
    GUILD,
    NAMES,
    NOW,
    OTHER_GUILD,
    execute,
    finish,
    full_disk,
    killed_after,
    log_size,
    opened,
    released,
    seat,
    table,
    traces,
)


async def play(store):
    for person in (ANN, BOB, CAT):
        await store.people.enrol(person, "en")
    await finish(
        store,
        seat(ANN, 1, name="Former name"),
        seat(CAT, 2),
        guild=OTHER_GUILD,
        channel=5,
        audience=5,
    )
    return await finish(store, seat(ANN, 3), seat(BOB, 2), seat(None, 1))


async def test_an_export_holds_ones_own_data_and_nobody_elses(store):
    await play(store)
    await store.tables.save(table(snapshot=f"{ANN} {BOB} a secret hand"))
    data = await store.privacy.export(ANN)
    text = json.dumps(data, ensure_ascii=False)
    assert (
        data["preferences"].items() >= {"language": "en", "dms": True, "alerts": "mention"}.items()
    )
    assert [held["id"] for held in data["tables"]] == ["1"]
    [here] = [server for server in data["servers"] if server["id"] == str(GUILD)]
    assert here["name_shown"] == NAMES[ANN]
    assert [(game["score"], game["rating_after"]) for game in here["games"]] == [(3, 1053)]
    assert here["standings"][0]["wins"] == 1
    assert not [
        other for other in (BOB, CAT, NAMES[BOB], NAMES[CAT], "secret") if str(other) in text
    ]
    assert await store.privacy.export(DAN) == {
        "id": str(DAN),
        "preferences": None,
        "tables": [],
        "tournaments": [],
        "puzzle": None,
        "earlier_puzzles": [],
        "club_channels_named": [],
        "club_news_being_sent": [],
        "servers": [],
    }


async def test_an_export_has_the_moves_of_ones_own_seat_and_no_other_step(store):
    own = {"type": "bet", "seat": 1, "animal": "hare"}
    steps = [
        {"type": "deal", "hands": [["wolf"], ["hare"]]},
        own | {"seat": 0, "animal": "fox"},
        own,
    ]
    await finish(
        store, seat(BOB, 1), seat(ANN, 2), steps="".join(f"{json.dumps(s)}\n" for s in steps)
    )
    data = await store.privacy.export(ANN)
    assert data["servers"][0]["games"][0]["moves_of_seat"] == [own]
    assert not [secret for secret in ("wolf", "fox") if secret in json.dumps(data)]


async def test_an_export_has_every_column_of_ones_preferences(store, path):
    execute(path, f"ALTER TABLE people ADD COLUMN later INTEGER DEFAULT {CHANNEL}")
    await store.people.enrol(ANN, "en")
    assert (await store.privacy.export(ANN))["preferences"]["later"] == str(CHANNEL)


async def test_erasure_leaves_no_trace_and_others_results_whole(store, path):
    game = await play(store)
    await store.tables.save(table(1, snapshot=f"{BOB}"))
    await store.tables.save_posts(1, "[7]")
    await store.tables.save(table(2))
    await store.tables.save_posts(2, f"[{ANN}]")
    await store.tables.save(table(3))
    execute(path, "UPDATE tables SET snapshot = CAST(? AS TEXT) WHERE id = 3", b"\xff\0%d" % ANN)
    for id in (2, 3):
        await store.tables.set_aside(id)
    bobs = await store.rankings.stats(GUILD, BOB)
    assert await store.people.get(ANN)

    await store.privacy.erase_person(ANN, NOW)

    after = await store.results.get(GUILD, game.result.id)
    gone = replace(seat(ANN, 3), person=None, name="", erased=True)
    assert after.result == replace(game.result, seats=(gone, *game.result.seats[1:]))
    assert after.ratings == (None, *game.ratings[1:])
    assert await store.rankings.stats(GUILD, BOB) == bobs
    assert (await store.rankings.leaderboard(GUILD, GAME, None, 0, 9, ANN)).total == 1
    assert await store.people.get(ANN) is None
    assert await store.tables.load(1) == table(1, snapshot=f"{BOB}")
    assert await store.tables.load_posts(1) == "[7]"
    assert traces(path, ANN, NAMES[ANN], "Former name", BOB, NAMES[BOB]) == {BOB, NAMES[BOB]}


async def test_a_newcomer_inherits_nothing_from_someone_erased(store):
    await finish(store, seat(BOB, 1), seat(ANN, 2))
    await store.privacy.erase_person(ANN, NOW)
    game = await finish(store, seat(BOB, 2), seat(CAT, 1))
    assert game.ratings[1].before == 1000
    assert await store.rankings.head_to_head(GUILD, BOB, CAT) == {GAME: (1, 0, 0)}
    assert (await store.rankings.stats(GUILD, CAT))[GAME].form == (2,)
    assert len(await store.results.recent(GUILD, 9, person=CAT)) == 1


async def test_no_stale_copy_survives_in_a_pages_unused_space(path):
    """Deleting a row misses the copies that SQLite left behind when it split a page."""
    rng = Random(4)
    people = [rng.randrange(10**18, 2 * 10**18) for _ in range(3000)]
    async with opened(path):
        pass
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("INSERT INTO servers (guild) VALUES (?)", (GUILD,))
        connection.executemany(
            "INSERT INTO members (server, person, name) VALUES (1, ?, '')", zip(people)
        )
    stored = path.read_bytes()
    # Once in the table and once in its index is all that is in use.
    copied = [person for person in people if stored.count(person.to_bytes(8)) > 2][:5]
    assert copied
    async with opened(path) as store:
        for person in copied:
            await store.privacy.erase_person(person, NOW)
        assert not traces(path, *copied)


async def test_a_history_too_long_for_one_transaction_is_erased_whole(store, path):
    game = await play(store)
    copies = "WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 4500)"
    execute(
        path,
        f"""{copies}
        INSERT INTO results (id, server, room, audience, game, finished_at, setup, steps)
        SELECT -i, server, room, room, game, finished_at, '', steps FROM n, results WHERE id = ?""",
        game.result.id,
    )
    execute(
        path,
        """INSERT INTO seats (result, seat, erased, finished_at, score, own_moves, moves, quit)
        SELECT id, 0, 0, finished_at, 0, 0, 0, 0 FROM results WHERE id < 0""",
    )
    await store.privacy.erase_server(GUILD)
    assert execute(path, "SELECT count(*) FROM results") == [(1,)]
    assert execute(path, "PRAGMA foreign_key_check") == []


async def test_someone_who_only_sat_in_a_deleted_lobby_is_erased(store, path):
    await store.people.enrol(ANN, "en")
    await store.tables.save(table(snapshot=f"{ANN} {NAMES[ANN]}"))
    await store.tables.delete(1)
    await store.privacy.erase_person(ANN, NOW)
    assert not traces(path, ANN, NAMES[ANN])


async def test_erasing_a_stranger_writes_nothing(store, path):
    await play(store)
    size = log_size(path)
    await store.privacy.erase_person(DAN, NOW)
    assert log_size(path) == size > 0


async def test_erasure_outwaits_a_reader_while_play_goes_on(store, path):
    await play(store)
    with closing(sqlite3.connect(path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM people")
        erasing = asyncio.create_task(store.privacy.erase_person(ANN, NOW))
        while await store.rankings.stats(GUILD, ANN):
            await store.tables.save(table())
        await store.tables.save(table(revision=2))
        await store.tables.save(table(revision=3))
        assert not erasing.done()
    await erasing
    assert not traces(path, ANN, NAMES[ANN])


@pytest.mark.parametrize(
    ("erase", "secret", "step"),
    [
        ("erase_person(ANN, NOW)", ANN, "database.Database.empty_log"),
        ("erase_server(GUILD)", GUILD, "database.Database.empty_log"),
        ("erase_server(GUILD)", GUILD, "connection.Writer.repeat"),
        ("erase_server(GUILD)", GUILD, "erasure._leave_mark"),
    ],
)
async def test_an_erasure_cut_short_is_finished_at_the_next_start(path, erase, secret, step):
    async with opened(path) as store:
        await play(store)
    killed_after(path, f"import storage; storage.{step} = die; await store.privacy.{erase}")
    assert traces(path, secret, NAMES[ANN]) == {secret, NAMES[ANN]}
    async with opened(path):
        assert traces(path, secret, NAMES[ANN], CAT) == {CAT}


async def test_an_erasure_that_finds_no_room_is_refused_for_good(path):
    async with opened(path) as store:
        await play(store)
        with full_disk(log_size(path) + 20_000), pytest.raises(WriteFailed):
            await store.privacy.erase_person(ANN, NOW)
    async with opened(path) as store:
        assert await store.rankings.stats(GUILD, ANN)
        await store.privacy.erase_person(ANN, NOW)
        assert not traces(path, ANN)


async def test_an_erasure_whose_old_pages_cannot_be_wiped_says_so_and_a_restart_wipes_them(path):
    async with opened(path) as store:
        await play(store)
        await finish(store, seat(BOB, 1), setup="x" * 2_000_000)
    async with opened(path) as store:
        await finish(store, seat(BOB, 1), setup="x" * 20_000)  # the file has yet to grow for this
        with full_disk(1_000_000):
            assert not await store.privacy.erase_person(ANN, NOW)
        assert not await store.rankings.stats(GUILD, ANN)
    async with opened(path):
        assert not traces(path, ANN, NAMES[ANN])


async def test_a_server_is_erased_with_the_people_known_only_from_it(store, path):
    lobby, seated = ANN + 1, ANN + 2
    await play(store)
    await finish(store, seat(DAN, 1), seat(BOB, 2))
    await store.people.set_dms(DAN, "en", False)
    for id, person, guild in [(1, lobby, GUILD), (2, seated, OTHER_GUILD)]:
        await store.people.enrol(person, "en")
        await store.tables.save(table(id, guild=guild, snapshot=f"[{person}]"))
        await store.tables.save_posts(id, f"[{person}]")
    await store.servers.removed(GUILD, NOW)
    elsewhere = await store.rankings.leaderboard(OTHER_GUILD, GAME, None, 0, 9, ANN)

    await store.privacy.erase_server(GUILD)

    assert await store.servers.known() == {OTHER_GUILD}
    assert await store.servers.removed_before(NOW + 1) == []
    assert await store.rankings.leaderboard(OTHER_GUILD, GAME, None, 0, 9, ANN) == elsewhere
    assert await store.people.get(BOB) is None
    assert await store.people.get(seated)
    assert execute(path, "SELECT count(*) FROM seats") == [(2,)]
    assert execute(path, "PRAGMA foreign_key_check") == []
    gone = GUILD, CHANNEL, BOB, lobby, NAMES[ANN], NAMES[BOB], NAMES[DAN]
    assert traces(path, *gone, ANN, DAN, seated) == {ANN, DAN, seated}


async def test_erasures_at_the_same_time_are_each_whole_and_games_go_on(store, path):
    await play(store)
    erasures, games = [], 0
    for person in (ANN, CAT):
        erasures.append(asyncio.create_task(store.privacy.erase_person(person, NOW)))
        for _ in range(8):
            games += 1
            await finish(store, seat(BOB, 2), seat(DAN + games, 1))
    assert await asyncio.gather(*erasures) == [True, True]
    assert (await store.rankings.stats(GUILD, BOB))[GAME].games == games + 1
    assert len(await store.rankings.members(GUILD)) == games + 1
    assert execute(path, "PRAGMA foreign_key_check") == []
    assert not traces(path, ANN, NAMES[ANN], CAT, NAMES[CAT])


@pytest.mark.parametrize("kind", ["person", "server"])
async def test_an_erasure_that_schema_1_began_is_finished(path, kind):
    guild, people = released(path, 1)
    subject = people["Ann"] if kind == "person" else guild
    execute(path, "DELETE FROM tables")
    execute(path, "INSERT INTO erasures VALUES (?, ?)", kind, subject)
    async with opened(path):
        left = traces(path, subject, people["Bo"])
    assert left == ({people["Bo"]} if kind == "person" else set())


HIDE_ANN = """UPDATE members SET person = -id, name = '', unlisted = 'erased' WHERE name = 'Ann';"""
STAGES_OF_SCHEMA_6 = {
    "hidden": HIDE_ANN,
    "copying": f"""{HIDE_ANN} CREATE TABLE scrub_new (person);
        CREATE TRIGGER scrub_INSERT AFTER INSERT ON people
        BEGIN INSERT INTO scrub_new VALUES (NEW.person); END;""",
    "swapped": f"CREATE TABLE scrub_old AS SELECT * FROM members; {HIDE_ANN}",
}


@pytest.mark.parametrize("stage", STAGES_OF_SCHEMA_6.values(), ids=STAGES_OF_SCHEMA_6)
async def test_a_persons_erasure_that_schema_6_began_is_finished(path, stage):
    guild, people = released(path, 6)
    with closing(sqlite3.connect(path)) as old:
        old.executescript(
            f"""PRAGMA secure_delete = ON; DELETE FROM tables; DELETE FROM tournaments;
            DELETE FROM people WHERE person = {people["Ann"]};
            INSERT INTO erasures VALUES ('sweep', 1); {stage}"""
        )
    async with opened(path) as store:
        await store.people.enrol(DAN, "en")
        assert [member.name for member in await store.rankings.members(guild)] == ["Bo", "Cy"]
        assert all("" in game.names for game in await store.results.recent(guild, 9))
        assert execute(path, "SELECT name FROM sqlite_master WHERE name GLOB 'scrub*'") == []
        assert execute(path, "SELECT * FROM erasures") == []
        assert traces(path, people["Ann"], people["Bo"]) == {people["Bo"]}


async def test_a_servers_erasure_that_schema_6_began_is_finished(path):
    guild, people = released(path, 6)
    with closing(sqlite3.connect(path)) as old:
        old.executescript(
            """PRAGMA secure_delete = ON; DELETE FROM tables; DELETE FROM tournaments;
            UPDATE servers SET guild = -id; INSERT INTO erasures VALUES ('sweep', 1)"""
        )
    async with opened(path):
        assert execute(path, "SELECT count(*) FROM results") == [(0,)]
        assert not traces(path, guild, people["Ann"], people["Cy"])
