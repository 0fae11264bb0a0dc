"""Erasing a person or a server, down to the bytes of the database's files.

An erasure has two parts, so that it is immediate and yet holds up no game. One short transaction
takes away the name and Discord's id, leaving a negative number in its place, after which nothing
can find or show them. A *sweep* then deletes their history in slices, scrubs the tables that held
the id and name, and empties the log, which keeps old pages whole. A restart finishes a sweep.
"""

import asyncio
import logging
import re
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from games.seasons import Season
from storage.connection import Transaction
from storage.database import Database
from storage.errors import WriteFailed
from storage.export import HOLDING_BY_TABLE, export
from storage.people import People
from storage.scrub import scrub
from storage.seasons import commas
from storage.slices import Slices, in_slices
from storage.standings import LEADERBOARD_TABLES, Unlisted, update_listing

log = logging.getLogger(__name__)

BY_PERSON = ("people", "puzzle_answers")
"""The tables whose rows belong to one `person`, in no one server."""
IDENTIFYING = (
    *BY_PERSON,
    "meta",
    "tables",
    "deliveries",
    "tournaments",
    "servers",
    "rooms",
    "members",
    "erasures",
)
"""Every table that may hold one of Discord's ids or a person's name."""
SHARED = {
    "seats": """erased = 1, gone = 0,
        rating_before = NULL, rating_after = NULL, provisional = NULL""",
    "season_leaders": "",
    "tournament_places": "",
}
"""The tables whose rows outlast their `member`, with anything else that an erasure changes."""
_EVENTS = (
    ("results", "seats", "result"),
    ("tournament_results", "tournament_places", "tournament"),
)
"""A server's tables that have rows of their own in another, and the column that points back."""
_EVENTS_AT_ONCE = 10
_DELETE_ANSWER_OF_ONE_SERVER = """DELETE FROM puzzle_answers
WHERE person = (SELECT person FROM members WHERE id = ?)
    AND (SELECT count(*) FROM members WHERE person = puzzle_answers.person) = 1"""
_SWEEPS = "FROM erasures WHERE kind = 'sweep'"
"""Each erasure adds a numbered row, which stays until a sweep that began after it has ended."""


class Privacy:
    def __init__(self, database: Database, people: People) -> None:
        self._database = database
        self._people = people
        self._sweeping = asyncio.Lock()

    async def export(self, person: int) -> dict[str, Any]:
        async with self._database.reports.transaction() as sql:
            return await export(sql, person)

    async def erase_person(self, person: int, now: float) -> bool:
        """The caller must take them out of live tables and tournaments first.

        Returns True once no trace is left, or False if they are hidden but the sweep has failed.
        After `WriteFailed`, nothing has changed.
        """
        unreadable = await self._unreadable(person)
        traces = (f"SELECT 1 FROM {name} WHERE person = :id" for name in (*BY_PERSON, "members"))
        is_known = await self._database.play.run(" UNION ".join(traces), {"id": person})
        if is_known or any(unreadable.values()):
            try:
                async with self._database.writer.transaction() as sql:
                    await _hide_person(sql, person, now, unreadable)
            finally:
                self._people.clear_cache()
        return await self._sweep(wait=True)

    async def erase_server(self, guild: int) -> bool:
        """As `erase_person`, for a server and the people who are known only from it."""
        async with self._database.writer.transaction() as sql:
            await _hide_server(sql, guild)
        return await self._sweep(wait=True)

    async def finish_erasures(self) -> None:
        """Completes any erasure that a crash cut short."""
        with suppress(WriteFailed):  # A full disk must not keep the bot from starting.
            await self._hide_those_noted()
        await self._sweep(wait=False)
        await self._database.empty_log(wait=False)

    async def _hide_those_noted(self) -> None:
        """A database of schema 1 names whom it was erasing when it crashed."""
        noted = "FROM erasures WHERE kind IN ('person', 'server')"
        for kind, subject in await self._database.play.run(f"SELECT kind, subject {noted}"):
            unreadable = await self._unreadable(subject)
            async with self._database.writer.transaction() as sql:
                if kind == "person":
                    await _hide_person(sql, subject, time.time(), unreadable)
                else:
                    await _hide_server(sql, subject)
                await sql.run(f"DELETE {noted} AND subject = ?", (subject,))

    async def _sweep(self, *, wait: bool) -> bool:
        async with self._sweeping:
            # An erasure that begins after this line gets a sweep of its own.
            [(last,)] = await self._database.play.run(f"SELECT max(subject) {_SWEEPS}")
            if last is None:
                return True
            try:
                await self._delete_hidden()
                await self._scrub()
                await self._database.writer.run(f"DELETE {_SWEEPS} AND subject <= ?", (last,))
            except WriteFailed as error:
                log.error("An erasure is unfinished. The next start will finish it: %s", error)
                return False
            await self._database.empty_log(wait=wait)
            return True

    async def _delete_hidden(self) -> None:
        reports = self._database.reports
        for server, member in await reports.run("SELECT server, id FROM members WHERE person < 0"):
            # No index finds these, so a reader looks for them while play goes on.
            rivals = await reports.run(
                "SELECT server, member, other FROM rivals WHERE server = ? AND other = ?",
                (server, member),
            )
            async with in_slices(self._database.writer) as sql:
                await _delete_member(sql, server, member, rivals)
        for (server,) in await reports.run("SELECT id FROM servers WHERE guild < 0"):
            members = await reports.run("SELECT id FROM members WHERE server = ?", (server,))
            async with in_slices(self._database.writer) as sql:
                await _delete_history(sql, server)
                await sql.run_in_turn(_DELETE_ANSWER_OF_ONE_SERVER, members)
                await sql.run_in_turn("DELETE FROM members WHERE id = ?", members)
            await self._delete_people_without_games()
            await self._database.writer.run("DELETE FROM servers WHERE id = ?", (server,))

    async def _scrub(self) -> None:
        async with in_slices(self._database.writer) as sql:
            await sql.run("DELETE FROM deliveries WHERE id NOT IN (SELECT id FROM tables)")
            for table in IDENTIFYING:
                await scrub(sql, table)
                await sql.give_way()

    async def _delete_people_without_games(self) -> None:
        """Keeps anyone who turned DMs or alerts off, or the bot would start sending them again."""
        is_unused = "dms AND alerts != 'none' AND person NOT IN (SELECT person FROM members)"
        rows = await self._database.reports.run(f"SELECT person FROM people WHERE {is_unused}")
        if not rows:
            return
        texts = await self._database.reports.run(
            """SELECT CAST(snapshot || ' ' || ifnull(posts, '') AS BLOB)
            FROM tables LEFT JOIN deliveries USING (id)
            UNION ALL SELECT CAST(snapshot AS BLOB) FROM tournaments"""
        )
        unseated = await asyncio.to_thread(_unmentioned, {person for (person,) in rows}, texts)
        try:
            async with in_slices(self._database.writer) as sql:
                await sql.run_in_turn(
                    f"DELETE FROM people WHERE person = ? AND {is_unused}", list(zip(unseated))
                )
        finally:
            self._people.clear_cache()

    async def _unreadable(self, person: int) -> dict[str, list[int]]:
        """By SQL table, the saves that mention a person and have been set aside."""
        found = {}
        for table, holding in HOLDING_BY_TABLE.items():
            rows = await self._database.reports.run(holding, {"person": person})
            found[table] = [id for id, *_, aside in rows if aside]
        return found


async def _hide_person(
    sql: Transaction, person: int, now: float, unreadable: Mapping[str, list[int]]
) -> None:
    for server, member in await sql.run(
        "UPDATE members SET person = -id, name = '', unlisted = ? WHERE person = ? "
        "RETURNING server, id",
        (Unlisted.ERASED, person),
    ):
        await update_listing(sql, server, Season.at(now), [member])
    for table in BY_PERSON:
        await sql.run(f"DELETE FROM {table} WHERE person = ?", (person,))
    # The person cannot be taken out of a save that cannot be read, so it is deleted.
    for table, ids in unreadable.items():
        await sql.run(f"DELETE FROM {table} WHERE id IN ({commas(ids)})")
    await _ask_for_sweep(sql)


async def _hide_server(sql: Transaction, guild: int) -> None:
    for table in HOLDING_BY_TABLE:
        await sql.run(f"DELETE FROM {table} WHERE guild = ?", (guild,))
    # A server with no results has no row yet, but its lobbies may have brought in people.
    await sql.run("INSERT OR IGNORE INTO servers (guild) VALUES (?)", (guild,))
    await sql.run("UPDATE servers SET guild = -id, removed_at = NULL WHERE guild = ?", (guild,))
    await _ask_for_sweep(sql)


async def _ask_for_sweep(sql: Transaction) -> None:
    await sql.run(f"INSERT INTO erasures SELECT 'sweep', 1 + ifnull(max(subject), 0) {_SWEEPS}")


async def _delete_member(sql: Slices, server: int, member: int, rivals: list[Any]) -> None:
    who = {"server": server, "member": member}
    for table in LEADERBOARD_TABLES:
        await sql.delete(table, "server = :server AND member = :member", who)
    await sql.run_in_turn("DELETE FROM rivals WHERE (server, member, other) = (?, ?, ?)", rivals)
    for table, more in SHARED.items():
        await sql.update(table, f"member = NULL{more and ', '}{more}", "member = :member", who)
    await sql.run("DELETE FROM members WHERE id = :member", who)


async def _delete_history(sql: Slices, server: int) -> None:
    for table in (*LEADERBOARD_TABLES, "season_leaders"):
        await sql.delete(table, "server = :server", {"server": server})
    for events, lines, column in _EVENTS:
        some = f"SELECT id FROM {events} WHERE server = ? LIMIT {_EVENTS_AT_ONCE}"
        while ids := commas([id for (id,) in await sql.run(some, (server,))]):
            await sql.run(f"DELETE FROM {lines} WHERE {column} IN ({ids})")
            await sql.run(f"DELETE FROM {events} WHERE id IN ({ids})")
            await sql.give_way()
    await sql.delete("rooms", "server = :server", {"server": server})


def _unmentioned(people: set[int], texts: Iterable[tuple[bytes]]) -> set[int]:
    numbers = re.compile(rb"\d{%d,19}" % len(str(min(people))))
    return people - {int(number) for (text,) in texts for number in numbers.findall(text)}
