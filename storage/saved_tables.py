"""Lobbies and running games, saved at each change so that a restart can go on with them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from storage.connection import Batch, Sql, placeholders
from storage.database import Database
from storage.members import json_id
from storage.personal import PersonalData, json_rows
from storage.results import Result, add_result

# Compared as bytes, since a damaged row may not be text.
_MENTIONING = """tables LEFT JOIN deliveries USING (id)
WHERE instr(CAST(snapshot AS BLOB), CAST(:person AS BLOB))
    OR instr(CAST(posts AS BLOB), CAST(:person AS BLOB))"""
_DELETE_STRAY_POSTS = "DELETE FROM deliveries WHERE id NOT IN (SELECT id FROM tables)"

_SAVE = """
INSERT INTO tables (id, guild, channel, open, revision, saved_at, wake_at, snapshot, steps)
VALUES {rows} ON CONFLICT (id) DO UPDATE SET
    guild = excluded.guild, channel = excluded.channel, open = excluded.open,
    revision = excluded.revision, saved_at = excluded.saved_at, wake_at = excluded.wake_at,
    snapshot = excluded.snapshot, steps = excluded.steps
"""
_SAVE_POSTS = """
WITH new (id, posts) AS (VALUES {rows})
INSERT INTO deliveries (id, posts) SELECT id, posts FROM new WHERE id IN (SELECT id FROM tables)
ON CONFLICT DO UPDATE SET posts = excluded.posts, delivered = NULL
"""


@dataclass(frozen=True)
class SavedTable:
    id: int
    guild: int
    channel: int
    open: bool
    """An open table holds its channel: there is at most one in each."""
    revision: int
    saved_at: float
    wake_at: float | None
    snapshot: str
    steps: str


@dataclass(frozen=True, slots=True)
class Entry:
    """What a restart needs to know of a table before it is loaded."""

    id: int
    guild: int
    channel: int
    open: bool
    saved_at: float
    wake_at: float | None
    behind: bool
    """Discord has not been shown the saved revision."""


class SavedTables:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._moves = Batch(database.writer, _SAVE)
        self._posts = Batch(database.writer, _SAVE_POSTS)

    async def save(self, row: SavedTable, result: Result | None = None) -> None:
        """Makes a move durable, together with the game's result if it was the last."""
        if result is None:
            await self._moves.write(*vars(row).values())
        else:
            await self._database.writer.transact(save_table, row, result)

    async def load(self, id: int) -> SavedTable | None:
        """Raises `ValueError` if the row's text is damaged."""
        return await self._database.play.transact(load_table, id)

    async def index(self) -> list[Entry]:
        """Every table, oldest first, without its game."""
        rows = await self._database.play.run(
            """SELECT id, guild, channel, open, saved_at, wake_at, ifnull(delivered < revision, 1)
            FROM tables LEFT JOIN deliveries USING (id) WHERE NOT aside ORDER BY id"""
        )
        return [
            Entry(id, guild, channel, bool(is_open), saved_at, wake_at, bool(behind))
            for id, guild, channel, is_open, saved_at, wake_at, behind in rows
        ]

    async def last_id(self) -> int:
        """The highest id of any table or result."""
        [(last,)] = await self._database.play.run(
            """SELECT max(
                ifnull((SELECT max(id) FROM tables), 0), ifnull((SELECT max(id) FROM results), 0)
            )"""
        )
        return int(last)

    async def in_server(self, guild: int) -> list[int]:
        rows = await self._database.reports.run(
            "SELECT id FROM tables WHERE guild = ? AND NOT aside", (guild,)
        )
        return [id for (id,) in rows]

    async def lobbies(self, guild: int) -> list[int]:
        """A server's open tables whose games have not begun, newest first."""
        rows = await self._database.reports.run(
            """SELECT id FROM tables WHERE guild = ? AND open AND NOT aside AND steps = ''
            ORDER BY id DESC""",
            (guild,),
        )
        return [id for (id,) in rows]

    async def mark_delivered(self, revisions: Mapping[int, int]) -> None:
        """Notes, for each table's id, the revision that Discord has been shown."""
        await self._database.writer.transact(
            Sql.run_many,
            """INSERT INTO deliveries (id, delivered) SELECT id, ? FROM tables WHERE id = ?
            ON CONFLICT DO UPDATE SET delivered = excluded.delivered""",
            [(revision, id) for id, revision in revisions.items()],
        )

    async def load_posts(self, id: int) -> str | None:
        rows = await self._database.play.run("SELECT posts FROM deliveries WHERE id = ?", (id,))
        return rows[0][0] if rows else None

    async def save_posts(self, id: int, text: str) -> None:
        """Keeps the ids of a table's messages, unless the table is gone.

        Its messages are changing, so it counts as behind until it is marked delivered again.
        """
        await self._posts.write(id, text)

    async def delete(self, id: int) -> None:
        statements = "DELETE FROM tables WHERE id = ?", "DELETE FROM deliveries WHERE id = ?"
        await self._database.writer.transact(Sql.run_each, statements, (id,))

    async def set_aside(self, id: int) -> None:
        """Keeps an unreadable table for the host to look at, and frees its channel."""
        await self._database.writer.run("UPDATE tables SET aside = 1 WHERE id = ?", (id,))

    async def holding(self, person: int) -> list[int]:
        """The tables whose snapshot or posts mention a person. Reads every table."""
        return await self._database.reports.transact(tables_holding, person)


def save_table(sql: Sql, row: SavedTable, result: Result | None = None) -> None:
    values = tuple(vars(row).values())
    sql.run(_SAVE.format(rows=placeholders(values)), values)
    if result:
        add_result(sql, result)


def load_table(sql: Sql, id: int) -> SavedTable | None:
    rows = sql.run(
        """SELECT guild, channel, open, revision, saved_at, wake_at,
            CAST(snapshot AS BLOB), CAST(steps AS BLOB)
        FROM tables WHERE id = ? AND NOT aside""",
        (id,),
    )
    if not rows:
        return None
    [(guild, channel, is_open, revision, saved_at, wake_at, snapshot, steps)] = rows
    texts = snapshot.decode(), steps.decode()
    return SavedTable(id, guild, channel, bool(is_open), revision, saved_at, wake_at, *texts)


def tables_holding(sql: Sql, person: int) -> list[int]:
    rows = sql.run(f"SELECT id, aside FROM {_MENTIONING}", {"person": person})
    return [id for id, aside in rows if not aside]


def _copy(sql: Sql, person: int) -> dict[str, Any]:
    query = f"SELECT id, guild AS server, channel FROM {_MENTIONING}"
    rows = json_rows(sql, query, {"person": person}, id=str, server=json_id, channel=str)
    return {"tables": rows}


PERSONAL_DATA = PersonalData(
    identifying=("tables", "deliveries"),
    copy_person=_copy,
    # Nobody can be taken out of a save that cannot be read, so it is deleted.
    erase_person=(
        f"DELETE FROM tables WHERE aside AND id IN (SELECT id FROM {_MENTIONING})",
        _DELETE_STRAY_POSTS,
    ),
    erase_server=("DELETE FROM tables WHERE guild = :guild", _DELETE_STRAY_POSTS),
)
