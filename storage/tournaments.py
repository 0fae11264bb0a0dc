"""Tournaments: those that are being played, and the final standings of past ones."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from games.seasons import Season
from storage.connection import Sql
from storage.database import Database
from storage.members import Unlisted, add_member
from storage.personal import SERVER, MemberKey, PersonalData, iso_time, json_rows

_ROOM = f"(SELECT id FROM rooms WHERE server = {SERVER} AND channel = :channel)"
_MENTIONS = "instr(CAST(snapshot || ' ' || ifnull(posts, '') AS BLOB), CAST(:person AS BLOB))"


class SavedTournament(NamedTuple):
    id: int
    guild: int
    snapshot: str


class Standing(NamedTuple):
    """One entrant's line in a tournament's standings."""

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
    withdrew: bool = False
    in_final: bool = False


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
    name: str = ""
    league: int | None = None
    """For a weekly tournament, the id of its first night."""


class Champions(NamedTuple):
    """One tournament's entry in the hall of fame."""

    id: int
    game: str
    finished_at: float
    people: int
    name: str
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
        await self._database.writer.transact(save_tournament, row, result)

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
        """The final standings of a server's tournament: with no `id`, of a channel's latest."""
        latest = f"SELECT id FROM tournament_results WHERE room = {_ROOM} ORDER BY finished_at DESC"
        which = f"result.id = ifnull(:id, ({latest}, id DESC LIMIT 1))"
        return next(iter(await self._results(guild, which, channel=channel, id=id)), None)

    async def nights(self, guild: int, league: int, season: Season) -> list[TournamentResult]:
        """Those of a league that were played to their end in a season, oldest first."""
        which = "league = :league AND is_complete AND finished_at >= :start AND finished_at < :end"
        start = Season(season - 1).ends_at
        return await self._results(guild, which, league=league, start=start, end=season.ends_at)

    async def _results(self, guild: int, which: str, **asked: object) -> list[TournamentResult]:
        """Someone whom a moderator has unlisted has no id or name in them."""
        rows = await self._database.reports.run(
            f"""SELECT result.id, channel, game, finished_at, rounds, is_complete, heading,
                league, entrant, person, ifnull(name, ''), place, points, wins, share,
                line.has_title, withdrew, in_final
            FROM tournament_results result JOIN rooms ON rooms.id = room
            JOIN tournament_places line ON line.tournament = result.id
            LEFT JOIN members ON members.id = line.member AND unlisted IS NOT :hidden
            WHERE {which} AND +result.server = {SERVER}
            ORDER BY finished_at, result.id, place, entrant""",
            {"guild": guild, "hidden": Unlisted.MODERATOR, **asked},
        )
        found = []
        for about, own in groupby(rows, key=lambda row: row[:8]):
            id, channel, game, at, rounds, is_complete, name, league = about
            lines = tuple(Standing._make((*row[8:15], *map(bool, row[15:]))) for row in own)
            found.append(
                TournamentResult(
                    id, guild, channel, game, at, rounds, bool(is_complete), lines, name, league
                )
            )
        return found

    async def champions(self, guild: int, limit: int, offset: int = 0) -> list[Champions]:
        """The tournaments that gave a title, newest first. `winners` leaves out the unlisted."""
        rows = await self._database.reports.run(
            f"""SELECT result.id, game, finished_at,
                (SELECT count(*) FROM tournament_places WHERE tournament = result.id),
                heading, person, ifnull(name, ''), unlisted
            FROM (
                SELECT * FROM tournament_results WHERE server = {SERVER} AND has_title = 1
                ORDER BY finished_at DESC, id DESC LIMIT :limit OFFSET :offset
            ) result
            JOIN tournament_places line ON line.tournament = result.id AND place = 1
            LEFT JOIN members ON members.id = line.member
            ORDER BY finished_at DESC, result.id DESC, entrant""",
            {"guild": guild, "limit": limit, "offset": offset},
        )
        return [
            Champions._make((*about, tuple(row[5:7] for row in winners if not row[7])))
            for about, winners in groupby(rows, key=lambda row: row[:5])
        ]

    async def titles(self, guild: int, person: int) -> list[Title]:
        """The tournaments that a person has won in a server, newest first."""
        rows = await self._database.reports.run(
            """SELECT game, finished_at FROM tournament_places line
            JOIN tournament_results result ON result.id = line.tournament
            WHERE line.has_title = 1 AND member =
                (SELECT member FROM memberships WHERE guild = :guild AND person = :person)
            ORDER BY finished_at DESC""",
            {"guild": guild, "person": person},
        )
        return [Title(*row) for row in rows]


def save_tournament(sql: Sql, row: SavedTournament, result: TournamentResult | None = None) -> None:
    # Having a row makes the server's data due for erasure if it removes the bot.
    sql.run("INSERT OR IGNORE INTO servers (guild) VALUES (?)", (row.guild,))
    sql.run(
        """INSERT INTO tournaments (id, guild, snapshot) VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET snapshot = excluded.snapshot""",
        row,
    )
    if result:
        _add_result(sql, result)


def tournaments_holding(sql: Sql, person: int) -> list[SavedTournament]:
    query = f"SELECT id, guild, snapshot FROM tournaments WHERE NOT aside AND {_MENTIONS}"
    return [SavedTournament(*row) for row in sql.run(query, {"person": person})]


def _add_result(sql: Sql, result: TournamentResult) -> None:
    """Stores the final standings, unless they are stored already."""
    if sql.run("SELECT 1 FROM tournament_results WHERE id = ?", (result.id,)):
        return
    about = vars(result) | {"has_title": any(line.has_title for line in result.standings)}
    sql.run(f"INSERT OR IGNORE INTO rooms (server, channel) VALUES ({SERVER}, :channel)", about)
    sql.run(
        f"""INSERT INTO tournament_results
        VALUES (
            :id, {SERVER}, {_ROOM}, :game, :finished_at, :rounds, :is_complete, :has_title,
            :name, :league
        )""",
        about,
    )
    for line in result.standings:
        member = line.person and add_member(sql, result.guild, line.person, line.name, rename=False)
        sql.run(
            """INSERT INTO tournament_places
            VALUES (
                :id, :place, :entrant, :member, :points, :wins, :share, :has_title,
                :withdrew, :in_final
            )""",
            line._asdict() | {"id": result.id, "member": member},
        )


def _copy_live(sql: Sql, person: int) -> dict[str, Any]:
    query = f"SELECT id, guild AS server FROM tournaments WHERE {_MENTIONS}"
    return {"tournaments": json_rows(sql, query, {"person": person}, id=str, server=str)}


def _copy_places(sql: Sql, who: MemberKey) -> dict[str, Any]:
    query = """SELECT event.id, channel, finished_at, game, place, points, wins, share,
        own.has_title AS won, withdrew, in_final
    FROM tournament_places own JOIN tournament_results event ON event.id = tournament
    JOIN rooms ON rooms.id = room WHERE member = :member ORDER BY finished_at"""
    flags = dict.fromkeys(("won", "withdrew", "in_final"), bool)
    places = json_rows(sql, query, who, id=str, channel=str, finished_at=iso_time, **flags)
    return {"tournaments": places}


PERSONAL_DATA = PersonalData(
    identifying=("tournaments",),
    copy_person=_copy_live,
    copy_member=_copy_places,
    # Nobody can be taken out of a save that cannot be read, so it is deleted.
    erase_person=(f"DELETE FROM tournaments WHERE aside AND {_MENTIONS}",),
    erase_member=("UPDATE tournament_places SET member = NULL WHERE member = :member",),
    erase_server=(
        "DELETE FROM tournaments WHERE guild = :guild",
        f"""DELETE FROM tournament_places
        WHERE tournament IN (SELECT id FROM tournament_results WHERE server = {SERVER})""",
        f"DELETE FROM tournament_results WHERE server = {SERVER}",
    ),
)
