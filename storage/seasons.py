"""Who wins each season.

When a season ends, the established ratings on each of its leaderboards are copied, in order, as
its *contenders*. Nothing that happens later changes that order. The title is *settled* by going
down it until someone is still in the server.
"""

from collections.abc import Awaitable, Callable, Mapping
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from games.seasons import Season
from storage.connection import Sql
from storage.database import Database
from storage.members import Unlisted, set_present
from storage.personal import SERVER, MemberKey, PersonalData, json_rows

IsMember: TypeAlias = Callable[[int, int], Awaitable[bool | None]]
"""Says whether a guild has a person as a member, or gives None if that cannot be known now."""

_ENDED = "NOT is_closed AND season < :season"
_FOR_TITLE = f"season_contenders.server = {SERVER} AND season = :season AND game = :game"


class SeasonWinners(NamedTuple):
    season: Season
    game: str
    winners: tuple[tuple[int | None, str], ...]
    """Each one's id and name. Someone who has been erased or unlisted has neither."""


class Seasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def winners(self, guild: int, now: float, limit: int, skip: int) -> list[SeasonWinners]:
        """For each game in `limit` past seasons that have a winner, newest first."""
        rows = await self._database.reports.run(
            """SELECT season, game, person, ifnull(name, '')
            FROM servers CROSS JOIN season_winners winners
            LEFT JOIN members ON members.id = member AND unlisted IS NULL
            WHERE guild = :guild AND winners.server = servers.id AND season IN (
                SELECT DISTINCT season FROM season_winners
                WHERE server = servers.id AND season < :season
                ORDER BY season DESC LIMIT :limit OFFSET :skip
            ) ORDER BY season DESC, game, person IS NULL, name""",
            {"guild": guild, "season": Season.at(now), "limit": limit, "skip": skip},
        )
        return [
            SeasonWinners(Season(season), game, tuple(row[2:] for row in winners))
            for (season, game), winners in groupby(rows, key=lambda row: row[:2])
        ]

    async def titles(self, guild: int, person: int, now: float) -> list[tuple[str, Season]]:
        """The game and season of each that a person has won, newest first."""
        rows = await self._database.reports.run(
            """SELECT game, season FROM memberships CROSS JOIN season_winners USING (member)
            WHERE guild = ? AND person = ? AND season < ? ORDER BY season DESC""",
            (guild, person, Season.at(now)),
        )
        return [(game, Season(season)) for game, season in rows]

    async def settled(self, guild: int, season: Season) -> list[str]:
        """The games whose title in a season has been decided, even if nobody won it."""
        rows = await self._database.reports.run(
            f"""SELECT game FROM season_titles
            WHERE server = {SERVER} AND season = :season AND is_closed AND game NOT IN (
                SELECT game FROM season_contenders WHERE server = {SERVER} AND season = :season
            )""",
            {"guild": guild, "season": season},
        )
        return [game for (game,) in rows]

    async def settle(self, now: float, is_member: IsMember) -> None:
        """Decides the titles of the seasons that have ended. With none to decide, it only reads.

        A title waits for a later call if `is_member` cannot answer for someone in line for it.
        """
        reports, present = self._database.reports, {"season": Season.at(now)}
        if await reports.run(f"SELECT 1 FROM season_titles WHERE {_ENDED} LIMIT 1", present):
            await self._database.writer.transact(close_ended, now)
        for guild, season, game in await reports.run(
            """SELECT DISTINCT guild, season, game
            FROM season_contenders CROSS JOIN servers ON servers.id = server"""
        ):
            await self._settle_title({"guild": guild, "season": season, "game": game}, is_member)

    async def _settle_title(self, title: Mapping[str, Any], is_member: IsMember) -> None:
        while leaders := await self._database.reports.run(
            f"""SELECT place, person FROM season_contenders LEFT JOIN members ON id = member
            WHERE {_FOR_TITLE}
                AND place = (SELECT min(place) FROM season_contenders WHERE {_FOR_TITLE})""",
            title,
        ):
            answers = {}
            for person in (person for _, person in leaders if person is not None):
                if (answer := await is_member(title["guild"], person)) is None:
                    return
                answers[person] = answer
            await self._database.writer.transact(_award, {**title, "place": leaders[0][0]}, answers)


def open_title(sql: Sql, server: int, season: Season, game: str) -> None:
    """Notes that a game has a leaderboard in a season, and so a title to settle."""
    sql.run("INSERT OR IGNORE INTO season_titles VALUES (?, ?, ?, 0)", (server, season, game))


def close_ended(sql: Sql, now: float) -> None:
    """Fixes the contenders of each season that has ended. Call it before deleting standings."""
    statements = (
        f"""INSERT INTO season_contenders
        SELECT server, season, game,
            rank() OVER (PARTITION BY server, season, game ORDER BY rating DESC), member
        FROM season_titles CROSS JOIN standings USING (server, season, game)
        WHERE {_ENDED} AND established""",
        f"UPDATE season_titles SET is_closed = 1 WHERE {_ENDED}",
    )
    sql.run_each(statements, {"season": Season.at(now)})


def _award(sql: Sql, place: Mapping[str, Any], is_present: Mapping[int, bool]) -> None:
    """Of those who are next in line for a title, passes over any who have gone. The rest win."""
    for person, answer in is_present.items():
        set_present(sql, place["guild"], person, answer)
        if not answer:
            sql.run(
                f"""DELETE FROM season_contenders WHERE {_FOR_TITLE}
                AND member IN (SELECT id FROM members WHERE person = :person)""",
                {**place, "person": person},
            )
    if sql.run(
        f"""INSERT INTO season_winners SELECT server, season, game, member FROM season_contenders
        WHERE {_FOR_TITLE} AND place = :place RETURNING 1""",
        place,
    ):
        sql.run(f"DELETE FROM season_contenders WHERE {_FOR_TITLE}", place)


def label(season: int) -> str:
    """How the copy of a person's data writes a season."""
    return f"{Season(season).year}-Q{Season(season).quarter}"


def _copy(sql: Sql, who: MemberKey) -> dict[str, Any]:
    won = "SELECT season, game FROM season_winners WHERE member = :member"
    unsettled = "SELECT season, game, place FROM season_contenders WHERE member = :member"
    return {
        "seasons_won": json_rows(sql, won, who, season=label),
        "seasons_being_settled": json_rows(sql, unsettled, who, season=label),
    }


PERSONAL_DATA = PersonalData(
    copy_member=_copy,
    # A title, or a place in line for one, stays without a name, so that nobody inherits it.
    # Someone known to have gone would have been passed over, and can no longer be asked about.
    erase_member=(
        f"""DELETE FROM season_contenders WHERE member =
            (SELECT id FROM members WHERE id = :member AND unlisted = '{Unlisted.GONE}')""",
        "UPDATE season_contenders SET member = NULL WHERE member = :member",
        "UPDATE season_winners SET member = NULL WHERE member = :member",
    ),
    erase_server=tuple(
        f"DELETE FROM {table} WHERE server = {SERVER}"
        for table in ("season_titles", "season_contenders", "season_winners")
    ),
)
