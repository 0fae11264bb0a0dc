"""Tournaments: those that are being played, and the final standings of past ones."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from storage.connection import Transaction
from storage.database import Database
from storage.servers import SERVER

_ROOM = f"(SELECT id FROM rooms WHERE server = {SERVER} AND channel = :channel)"


class SavedTournament(NamedTuple):
    id: int
    guild: int
    snapshot: str


class Standing(NamedTuple):
    entrant: int
    """Numbers people in the order in which they joined, from 0."""
    person: int | None
    """None for someone who has been erased."""
    name: str
    place: int
    points: float
    wins: int
    share: float
    has_title: bool = False


@dataclass(frozen=True)
class TournamentResult:
    id: int
    guild: int
    channel: int
    game: str
    finished_at: float
    rounds: int
    is_complete: bool
    """False if it was stopped."""
    standings: tuple[Standing, ...]


class Champions(NamedTuple):
    id: int
    game: str
    finished_at: float
    people: int
    winners: tuple[tuple[int | None, str], ...]
    """Each one's id and name, or None and no name for someone who has been erased."""


class Title(NamedTuple):
    game: str
    finished_at: float


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, row: SavedTournament, result: TournamentResult | None = None) -> None:
        """Makes a change durable, together with the final standings if it ended the tournament."""
        async with self._database.writer.transaction() as sql:
            # Having a row makes the server's data due for erasure if it removes the bot.
            await sql.run("INSERT OR IGNORE INTO servers (guild) VALUES (?)", (row.guild,))
            await sql.run(
                """INSERT INTO tournaments (id, guild, snapshot) VALUES (?, ?, ?)
                ON CONFLICT DO UPDATE SET snapshot = excluded.snapshot""",
                row,
            )
            if result:
                await _add_result(sql, result)

    async def live(self) -> list[SavedTournament]:
        rows = await self._database.play.run(
            "SELECT id, guild, snapshot FROM tournaments WHERE NOT aside ORDER BY id"
        )
        return [SavedTournament(*row) for row in rows]

    async def last_id(self) -> int:
        [(last,)] = await self._database.play.run(
            """SELECT max(
                ifnull((SELECT max(id) FROM tournaments), 0),
                ifnull((SELECT max(id) FROM tournament_results), 0)
            )"""
        )
        return int(last)

    async def load_posts(self, id: int) -> str | None:
        rows = await self._database.play.run("SELECT posts FROM tournaments WHERE id = ?", (id,))
        return rows[0][0] if rows else None

    async def save_posts(self, id: int, text: str) -> None:
        await self._database.writer.run("UPDATE tournaments SET posts = ? WHERE id = ?", (text, id))

    async def set_aside(self, id: int) -> None:
        """Keeps an unreadable tournament for the host to look at, and frees its channel."""
        await self._database.writer.run("UPDATE tournaments SET aside = 1 WHERE id = ?", (id,))

    async def delete(self, id: int) -> None:
        await self._database.writer.run("DELETE FROM tournaments WHERE id = ?", (id,))

    async def result(self, guild: int, channel: int, id: int | None) -> TournamentResult | None:
        """The final standings of a tournament in a channel: with no `id`, of the latest."""
        latest = f"SELECT id FROM tournament_results WHERE room = {_ROOM} ORDER BY finished_at DESC"
        rows = await self._database.play.run(
            f"""SELECT result.id, game, finished_at, rounds, is_complete,
                entrant, person, ifnull(name, ''), place, points, wins, share, line.has_title
            FROM tournament_results result
            JOIN tournament_places line ON line.tournament = result.id
            LEFT JOIN members ON members.id = line.member AND person > 0
            WHERE result.id = ifnull(:id, ({latest}, id DESC LIMIT 1)) AND room = {_ROOM}
            ORDER BY place, entrant""",
            {"guild": guild, "channel": channel, "id": id},
        )
        if not rows:
            return None
        found, game, at, rounds, is_complete = rows[0][:5]
        lines = tuple(Standing(*row[5:12])._replace(has_title=bool(row[12])) for row in rows)
        return TournamentResult(found, guild, channel, game, at, rounds, bool(is_complete), lines)

    async def champions(self, guild: int, limit: int, offset: int = 0) -> list[Champions]:
        """Newest first. Anyone who is left off the leaderboard is left out of `winners`."""
        rows = await self._database.reports.run(
            f"""SELECT result.id, game, finished_at,
                (SELECT count(*) FROM tournament_places WHERE tournament = result.id),
                person, ifnull(name, ''), unlisted
            FROM (
                SELECT * FROM tournament_results WHERE server = {SERVER} AND has_title = 1
                ORDER BY finished_at DESC, id DESC LIMIT :limit OFFSET :offset
            ) result
            JOIN tournament_places line ON line.tournament = result.id AND place = 1
            LEFT JOIN members ON members.id = line.member AND person > 0
            ORDER BY finished_at DESC, result.id DESC, entrant""",
            {"guild": guild, "limit": limit, "offset": offset},
        )
        return [
            Champions._make((*about, tuple(row[4:6] for row in winners if not row[6])))
            for about, winners in groupby(rows, key=lambda row: row[:4])
        ]

    async def titles(self, guild: int, person: int) -> list[Title]:
        """Newest first."""
        rows = await self._database.reports.run(
            """SELECT game, finished_at FROM tournament_places line
            JOIN tournament_results result ON result.id = line.tournament
            WHERE line.has_title = 1 AND member =
                (SELECT member FROM memberships WHERE guild = :guild AND person = :person)
            ORDER BY finished_at DESC""",
            {"guild": guild, "person": person},
        )
        return [Title(*row) for row in rows]


async def _add_result(sql: Transaction, result: TournamentResult) -> None:
    """Stores the final standings, unless they are stored already."""
    if await sql.run("SELECT 1 FROM tournament_results WHERE id = ?", (result.id,)):
        return
    about = vars(result) | {"has_title": any(line.has_title for line in result.standings)}
    lines = [about | line._asdict() for line in result.standings]
    await sql.run(
        f"INSERT OR IGNORE INTO rooms (server, channel) VALUES ({SERVER}, :channel)", about
    )
    await sql.run(
        f"""INSERT INTO tournament_results
        VALUES (:id, {SERVER}, {_ROOM}, :game, :finished_at, :rounds, :is_complete, :has_title)""",
        about,
    )
    await sql.run_many(
        f"INSERT OR IGNORE INTO members (server, person, name) VALUES ({SERVER}, :person, :name)",
        [line for line in lines if line["person"]],
    )
    await sql.run_many(
        """INSERT INTO tournament_places VALUES (
            :id, :place, :entrant,
            (SELECT member FROM memberships WHERE guild = :guild AND person = :person),
            :points, :wins, :share, :has_title
        )""",
        lines,
    )
