import asyncio

import pytest

from storage.connection import Batch
from storage.database import Database
from storage.errors import WriteFailed


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "games.db")
    await database.writer.run("CREATE TABLE rows (number UNIQUE, write)")
    yield database
    await database.close()


def batch_of(database):
    """Each row notes how many there were before its statement."""
    sql = "INSERT INTO rows SELECT column1, (SELECT count(*) FROM rows) FROM (VALUES {rows})"
    return Batch(database.writer, sql)


async def test_rows_that_wait_together_are_written_together(database):
    batch = batch_of(database)
    await asyncio.gather(*map(batch.write, range(250)))
    rows = await database.play.run("SELECT write, count(*) FROM rows GROUP BY write")
    assert rows == [(0, 200), (200, 50)]


async def test_a_failed_write_is_reported_for_each_of_its_rows_and_the_next_goes_on(database):
    batch = batch_of(database)
    outcomes = await asyncio.gather(*map(batch.write, (1, 2, 2)), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [WriteFailed] * 3
    await batch.write(3)
    assert await database.play.run("SELECT number FROM rows") == [(3,)]


async def test_a_caller_who_gives_up_holds_up_nobody(database):
    batch = batch_of(database)
    first, second = (asyncio.create_task(batch.write(number)) for number in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert await database.play.run("SELECT number FROM rows") == [(2,)]
