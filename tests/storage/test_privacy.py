import asyncio
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from games.seasons import Season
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
    files,
    finish,
    full_disk,
    killed_after,
    log_size,
    opened,
    seat,
    table,
)

SEASON = Season.at(NOW)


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
    assert data["preferences"] == {"language": "en", "dms": True, "alerts": "mention"}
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
        "servers": [],
    }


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
    "step",
    [
        "privacy._delete_member = storage.privacy._delete_history",
        "scrub._copy",
        "database.Database._checkpoint",
    ],
)
@pytest.mark.parametrize(
    ("erase", "secret"), [("erase_person(ANN, NOW)", ANN), ("erase_server(GUILD)", GUILD)]
)
async def test_an_erasure_cut_short_is_finished_at_the_next_start(path, step, erase, secret):
    async with opened(path) as store:
        await play(store)
    # In one slice, or the checkpoints between slices might leave nothing to finish.
    setup = f"import storage; storage.slices.SLICE_SECONDS = 99; storage.{step} = die"
    killed_after(path, f"{setup}; await store.privacy.{erase}")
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


async def test_a_server_is_erased_with_the_people_known_only_from_it(store, path, monkeypatch):
    monkeypatch.setattr("storage.privacy._EVENTS_AT_ONCE", 1)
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


async def seen_by_others(store, game):
    return (
        await store.results.get(GUILD, game.result.id),
        await store.results.recent(GUILD, 9),
        [await store.rankings.leaderboard(GUILD, GAME, p, 0, 9, ANN) for p in (None, SEASON)],
        await store.rankings.stats(GUILD, ANN),
        await store.rankings.head_to_head(GUILD, BOB, ANN),
        await store.rankings.members(GUILD),
        await store.seasons.winners(GUILD, SEASON.ends_at, 9, 0),
        await store.privacy.export(ANN),
    )


async def test_an_erasure_looks_whole_at_once_even_if_its_sweep_fails(store, path, monkeypatch):
    async def fail(*_):
        raise WriteFailed("The disk is full.")

    game = await play(store)
    with monkeypatch.context() as patch:
        patch.setattr("storage.privacy._delete_member", fail)
        assert not await store.privacy.erase_person(ANN, NOW)
    at_once = await seen_by_others(store, game)
    assert await store.privacy.erase_person(ANN, NOW)
    assert await seen_by_others(store, game) == at_once
    assert not traces(path, ANN, NAMES[ANN])


async def test_erasures_at_the_same_time_are_each_whole_and_games_go_on(store, path, monkeypatch):
    monkeypatch.setattr("storage.slices.SLICE_SECONDS", 0)
    await play(store)
    erasures, games = [], 0
    for person in (ANN, CAT):
        erasures.append(asyncio.create_task(store.privacy.erase_person(person, NOW)))
        for _ in range(8):
            games += 1
            await finish(store, seat(BOB, 2), seat(DAN + games, 1))
    assert not erasures[0].done()
    assert await asyncio.gather(*erasures) == [True, True]
    assert (await store.rankings.stats(GUILD, BOB))[GAME].games == games + 1
    assert len(await store.rankings.members(GUILD)) == games + 1
    assert execute(path, "PRAGMA foreign_key_check") == []
    assert not traces(path, ANN, NAMES[ANN], CAT, NAMES[CAT])


@pytest.mark.parametrize(("kind", "subject"), [("person", ANN), ("server", GUILD)])
async def test_an_erasure_that_the_first_release_began_is_finished(path, kind, subject):
    async with opened(path) as store:
        await play(store)
    execute(path, "INSERT INTO erasures VALUES (?, ?)", kind, subject)
    async with opened(path):
        assert traces(path, subject, NAMES[ANN], CAT) == {CAT}
