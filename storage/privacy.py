"""Erasing a person or a server, down to the bytes of the database's files.

Deleting a row is not enough. SQLite zeroes the row and any page that it frees, but as it moves
rows between a table's pages it leaves stale copies in their unused space, and the log keeps old
pages whole. So the tables that hold ids and names are written afresh, and the log is emptied.
`VACUUM` would do the first too, but would hold up every game while it copied the whole history.
"""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from typing import Any

from storage.connection import Transaction
from storage.database import Database
from storage.errors import WriteFailed
from storage.export import export
from storage.people import People
from storage.servers import SERVER
from storage.standings import LEADERBOARD_TABLES
from storage.tables import HOLDING

IDENTIFYING = ("meta", "tables", "deliveries", "people", "servers", "rooms", "members", "erasures")
"""Every table that may hold one of Discord's ids or a person's name."""

_RESULTS_AT_ONCE = 200
_FORGET_ERASURE = "DELETE FROM erasures WHERE kind = ? AND subject = ?"


class _Kind(StrEnum):
    PERSON = "person"
    SERVER = "server"


class Privacy:
    def __init__(self, database: Database, people: People) -> None:
        self._database = database
        self._people = people

    async def export(self, person: int) -> dict[str, Any]:
        async with self._database.reports.transaction() as sql:
            return await export(sql, person)

    async def erase_person(self, person: int) -> None:
        """Returns once no trace is left. The caller must take them out of live tables first."""
        if await self._database.reports.run(
            f"""SELECT 1 FROM people WHERE person = :person
            UNION ALL SELECT 1 FROM members WHERE person = :person
            UNION ALL SELECT 1 FROM ({HOLDING}) WHERE aside LIMIT 1""",
            {"person": person},
        ):
            await self._begin(_Kind.PERSON, person)
            await self._database.empty_log(wait=True)

    async def erase_server(self, guild: int) -> None:
        """Returns once no trace is left, of the server or of people known only from it."""
        await self._begin(_Kind.SERVER, guild)
        await self._database.empty_log(wait=True)

    async def finish_erasures(self) -> None:
        """Completes any erasure that a crash cut short."""
        for kind, subject in await self._database.play.run("SELECT kind, subject FROM erasures"):
            with suppress(WriteFailed):  # A full disk must not keep the bot from starting.
                await self._erase(_Kind(kind), subject)
        await self._database.empty_log(wait=False)

    async def _begin(self, kind: _Kind, subject: int) -> None:
        await self._database.writer.run("REPLACE INTO erasures VALUES (?, ?)", (kind, subject))
        try:
            await self._erase(kind, subject)
        except WriteFailed:
            # The caller is told that nothing was erased, so the next start must not finish it.
            await self._database.writer.run(_FORGET_ERASURE, (kind, subject))
            raise

    async def _erase(self, kind: _Kind, subject: int) -> None:
        if kind is _Kind.SERVER:
            await self._delete_results(subject)
        delete = _delete_server if kind is _Kind.SERVER else _delete_person
        try:
            async with self._database.writer.transaction() as sql:
                await delete(sql, subject)
                await sql.run("DELETE FROM deliveries WHERE id NOT IN (SELECT id FROM tables)")
                await sql.run(_FORGET_ERASURE, (kind, subject))
                await _rewrite_identifying_tables(sql)
        finally:
            self._people.clear_cache()

    async def _delete_results(self, guild: int) -> None:
        """Deletes a few at a time, so that other servers' moves are saved in between."""
        more = True
        while more:
            async with self._database.writer.transaction() as sql:
                more = await _delete_some_results(sql, guild)


async def _delete_person(sql: Transaction, person: int) -> None:
    for server, member in await sql.run(
        "SELECT server, id FROM members WHERE person = ?", (person,)
    ):
        for table in LEADERBOARD_TABLES:
            await sql.run(f"DELETE FROM {table} WHERE server = ? AND member = ?", (server, member))
        await sql.run("DELETE FROM rivals WHERE server = ? AND other = ?", (server, member))
        await sql.run(
            """UPDATE seats SET member = NULL, erased = 1, gone = 0,
                rating_before = NULL, rating_after = NULL, provisional = NULL
            WHERE member = ?""",
            (member,),
        )
    for statement in (
        "DELETE FROM members WHERE person = :person",
        "DELETE FROM people WHERE person = :person",
        # The person cannot be taken out of a table that cannot be read, so it is deleted.
        f"DELETE FROM tables WHERE id IN (SELECT id FROM ({HOLDING}) WHERE aside)",
    ):
        await sql.run(statement, {"person": person})


async def _delete_some_results(sql: Transaction, guild: int) -> bool:
    ids = await sql.run(
        f"SELECT id FROM results WHERE server = {SERVER} LIMIT {_RESULTS_AT_ONCE}",
        {"guild": guild},
    )
    await sql.run_many("DELETE FROM seats WHERE result = ?", ids)
    await sql.run_many("DELETE FROM results WHERE id = ?", ids)
    return bool(ids)


async def _delete_server(sql: Transaction, guild: int) -> None:
    for table in (*LEADERBOARD_TABLES, "members", "rooms"):
        await sql.run(f"DELETE FROM {table} WHERE server = {SERVER}", {"guild": guild})
    while await _delete_some_results(sql, guild):  # Games that finished during the erasure.
        pass
    for table in ("servers", "tables"):
        await sql.run(f"DELETE FROM {table} WHERE guild = ?", (guild,))
    await _delete_people_without_games(sql)


async def _delete_people_without_games(sql: Transaction) -> None:
    """Keeps anyone who turned DMs or alerts off, or the bot would start sending them again."""
    rows = await sql.run(
        """SELECT person FROM people
        WHERE dms AND alerts != 'none' AND person NOT IN (SELECT person FROM members)"""
    )
    if rows:
        texts = await sql.run(
            """SELECT CAST(snapshot || ' ' || ifnull(posts, '') AS BLOB)
            FROM tables LEFT JOIN deliveries USING (id)"""
        )
        unseated = await asyncio.to_thread(_unmentioned, {person for (person,) in rows}, texts)
        await sql.run_many("DELETE FROM people WHERE person = ?", [(p,) for p in unseated])


def _unmentioned(people: set[int], texts: Iterable[tuple[bytes]]) -> set[int]:
    numbers = re.compile(rb"\d{%d,19}" % len(str(min(people))))
    return people - {int(number) for (text,) in texts for number in numbers.findall(text)}


async def _rewrite_identifying_tables(sql: Transaction) -> None:
    for table in IDENTIFYING:
        await sql.run(f"CREATE TABLE kept AS SELECT * FROM {table}")
        # With no WHERE, trigger or enforced foreign key, this zeroes every page of the table.
        await sql.run(f"DELETE FROM {table}")
        await sql.run(f"INSERT INTO {table} SELECT * FROM kept")
        await sql.run("DROP TABLE kept")
