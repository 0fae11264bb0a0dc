"""A full disk, a damaged save, and errors that nobody expected."""

import sqlite3
import threading
from contextlib import closing

import pytest

from bot.discord import logs
from bot.tables import deadlines, thinking, turns
from games.record import Record
from tests.bot.club import private, read
from tests.storage.helpers import full_disk, log_size


def no_room(club):
    return full_disk(log_size(club.database))


def sql(club, statement, *parameters):
    with closing(sqlite3.connect(club.database)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


async def test_on_a_full_disk_a_move_is_refused_and_play_goes_on_once_there_is_room(club):
    club.expected_errors = 1
    table = await club.begin("camelup start", club.bo)
    due, screen = await club.due(), club.d.screen(club.channel)
    with no_room(club):
        assert "disk may be full" in private(await club.press(due, club.board(), "Roll"))
    assert await club.table() is table
    assert club.d.screen(club.channel) == screen
    await club.press(due, club.board(), "Roll")
    await club.restart()
    assert sum(seat.moves for seat in (await club.table()).seats) == 1


async def test_a_computer_that_found_no_room_moves_once_there_is(club):
    club.expected_errors = 1
    await club.begin("royalturtle start computers:1")
    with no_room(club):
        await club.wait(deadlines.PACE + 0.01)
    await club.wait(5)
    await club.wait(deadlines.PACE + 0.01)
    assert sum(seat.moves for seat in (await club.table()).seats) == 1


async def test_nobody_misses_a_deadline_that_passed_on_a_full_disk(club):
    club.expected_errors = 1
    await club.begin("camelup start clock:30", club.bo)
    with no_room(club):
        await club.wait(30)
        await club.wait(5)
    await club.wait(5)
    assert not any(seat.moves for seat in (await club.table()).seats)
    assert f"<t:{int(club.wall + 30)}:R>" in read(club.board())


async def test_a_board_posted_on_a_full_disk_is_remembered_once_there_is_room(club):
    await club.begin("camelup start", club.bo)
    with no_room(club):
        await club.slash(club.ann, "camelup board")
    board = club.board()
    await club.wait(1)
    await club.restart()
    await club.move()
    assert club.board() is board


@pytest.mark.parametrize(
    "damage",
    [
        "snapshot = substr(snapshot, 1, 99)",
        "snapshot = json_set(snapshot, '$.version', 99)",
        "snapshot = json_set(snapshot, '$.game', json('[]'))",
        "snapshot = json_set(snapshot, '$.state', json('{}'))",
        "steps = CAST(x'ff' AS TEXT)",
    ],
)
async def test_an_unreadable_game_is_set_aside_kept_and_reported_and_others_resume(
    club, caplog, damage
):
    club.expected_errors = 1
    other = club.d.add_channel()
    table = await club.begin("camelup start", club.bo)
    await club.begin("royalturtle start", club.bo, channel=other)
    await club.close()
    sql(club, f"UPDATE tables SET {damage} WHERE id = ?", table.id)
    kept = "SELECT snapshot, hex(steps) FROM tables WHERE id = ?"
    damaged = sql(club, kept, table.id)
    await club.open()

    assert f"Table {table.id} cannot be read" in caplog.text, "before anyone touches it"
    assert "set aside" in private(await club.press(club.ann, club.board(), "Roll"))
    await club.move(other)
    assert any(seat.moves for seat in (await club.table(other)).seats)
    await club.slash(club.ann, "camelup start")
    assert (await club.table()).id != table.id
    assert sql(club, kept, table.id) == damaged


async def test_start_up_reads_the_saved_games_a_few_at_a_time(club, caplog):
    club.expected_errors = 14
    for _ in range(14):
        await club.slash(club.ann, "camelup start", club.d.add_channel())
    await club.close()
    sql(club, "UPDATE tables SET snapshot = ''")
    await club.open()
    assert caplog.text.count("cannot be read") < 14
    await club.wait(4)


def fail_with_secret(*_):
    raise RuntimeError("-".join(("a", "secret")))


async def test_an_unexpected_error_gets_an_apology_and_a_traceback_without_secrets(
    club, caplog, monkeypatch
):
    club.expected_errors = 1
    await club.begin("camelup start", club.bo)
    with monkeypatch.context() as patch:
        patch.setattr(turns, "advance", fail_with_secret)
        assert "Sorry" in private(await club.move())
    logged = logs.FORMATTER.formatException(caplog.records[-1].exc_info)
    assert "in fail_with_secret" in logged
    assert "a-secret" not in logged
    await club.move()
    assert sum(seat.moves for seat in (await club.table()).seats) == 1


async def test_a_computer_that_cannot_think_still_moves(club, monkeypatch):
    club.expected_errors = 1
    monkeypatch.setattr(Record, "advise", fail_with_secret)
    await club.begin("royalturtle start computers:1")
    await club.wait(deadlines.PACE + 0.01)
    assert sum(seat.moves for seat in (await club.table()).seats) == 1


async def test_a_locked_database_is_named_and_costs_the_player_no_time(club, monkeypatch):
    monkeypatch.setattr("storage.connection.LOCK_PATIENCE", 0)
    club.expected_errors = 1
    await club.begin("camelup start clock:30", club.bo)
    with closing(sqlite3.connect(club.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = private(await club.press(await club.due(), club.board(), "Roll"))
        await club.wait(29)
    assert "locked" in answer
    assert "disk" not in answer
    await club.wait(1)
    assert not any(seat.moves for seat in (await club.table()).seats)


async def test_no_move_is_lost_when_the_database_is_deleted(club):
    await club.begin("camelup start", club.bo)
    await club.move()
    for file in club.database.parent.glob("games.db*"):
        file.unlink()
    await club.move()
    await club.restart()
    assert sum(seat.moves for seat in (await club.table()).seats) == 2


async def test_a_frozen_thinker_holds_up_neither_its_table_nor_another_tables_deadline(
    club, monkeypatch, caplog
):
    other, thaw = club.d.add_channel(), threading.Event()
    await club.begin("camelup start clock:30", club.bo, channel=other)
    monkeypatch.setattr(thinking, "advise", lambda *_: thaw.wait(30))
    monkeypatch.setattr("bot.tables.computers.SECONDS_TO_THINK", 0.05)
    await club.begin("royalturtle start computers:1")
    await club.move()
    before = sum(seat.moves for seat in (await club.table()).seats)
    club.expected_errors = 2
    await club.wait(30)
    thaw.set()
    assert sum(seat.moves for seat in (await club.table()).seats) == before + 1
    assert any(seat.moves for seat in (await club.table(other)).seats)
    assert "gave no answer" in caplog.text
