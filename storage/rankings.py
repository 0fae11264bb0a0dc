"""Leaderboards and each person's figures. No query grows with the number of games played."""

from dataclasses import dataclass
from math import ceil, inf
from typing import NamedTuple

from games.ratings import is_provisional
from games.seasons import Season
from storage.database import Database
from storage.servers import SERVER
from storage.slices import in_slices
from storage.standings import LEADERBOARD_TABLES, LONG_TABLES, Unlisted, update_listing

FORM_GAMES = 5


@dataclass(frozen=True)
class Row:
    rank: int
    """From 1. Equal ratings share a rank."""
    person: int
    name: str
    rating: int
    provisional: bool
    wins: int
    games: int


@dataclass(frozen=True)
class Page:
    rows: tuple[Row, ...]
    total: int
    """The number of people on all pages."""
    page: int
    """From 0."""
    own: Row | None


@dataclass(frozen=True)
class Stats:
    """All but the last two come from rated games alone."""

    rating: int | None
    provisional: bool
    games: int
    wins: int
    best_score: int | None
    """From the games that they saw through."""
    form: tuple[int, ...]
    """The latest places among people, oldest first."""
    practice_games: int
    practice_wins: int


class Member(NamedTuple):
    person: int
    name: str


class HeadToHead(NamedTuple):
    ahead: int
    behind: int
    level: int


class _Board(NamedTuple):
    """The parts of a leaderboard's queries."""

    table: str
    holds: str
    """Which of the table's rows for one server and game are on it."""
    figures: str
    """From a row called `own`: the games that its rating rests on, then wins and games to show."""

    @property
    def listed(self) -> str:
        return f"""{self.table} INDEXED BY {self.table}_by_rating
        WHERE server = :server AND game = :game AND {self.holds}"""

    def rows(self, members: str) -> str:
        return f"""SELECT 1 + (SELECT count(*) FROM {self.listed} AND rating > own.rating),
            person, name, rating, {self.figures}
        FROM members CROSS JOIN {self.table} own ON own.server = :server AND own.member = members.id
        WHERE members.id IN ({members}) AND game = :game AND {self.holds}
        ORDER BY rating DESC, members.id"""


_FIRST_OF_PERIOD = """placings
WHERE server = :server AND member = own.member AND game = :game AND rated_at >= :period
ORDER BY rated_at, games_before LIMIT 1"""
_SINCE = _Board(
    "standings",
    "rated_at >= :period",
    f"""games, wins - ifnull((SELECT wins_before FROM {_FIRST_OF_PERIOD}), 0),
    games - ifnull((SELECT games_before FROM {_FIRST_OF_PERIOD}), 0)""",
)
_SEASON = _Board("season_standings", "season = :period AND listed", "games, wins, games")
_CALLER = "SELECT id FROM members WHERE server = :server AND person = :caller"


class Rankings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(
        self,
        guild: int,
        game: str,
        period: Season | float | None,
        page: int,
        size: int,
        caller: int,
    ) -> Page:
        """People by rating: a season's own, or else that of all time.

        If `period` is a time, it has only those rated since then, and what they did since.
        """
        board = _SEASON if isinstance(period, Season) else _SINCE
        on_page = (
            f"SELECT member FROM {board.listed} ORDER BY rating DESC, member LIMIT :skip, :size"
        )
        async with self._database.reports.transaction() as sql:
            [(server,)] = await sql.run("SELECT max(id) FROM servers WHERE guild = ?", (guild,))
            asked = {"server": server, "game": game, "period": -inf if period is None else period}
            [(total,)] = await sql.run(f"SELECT count(*) FROM {board.listed}", asked)
            page = max(0, min(page, ceil(total / size) - 1))
            rows = await sql.run(board.rows(on_page), asked | {"size": size, "skip": page * size})
            own = await sql.run(board.rows(_CALLER), asked | {"caller": caller})
        return Page(tuple(_row(*row) for row in rows), total, page, _row(*own[0]) if own else None)

    async def stats(self, guild: int, person: int) -> dict[str, Stats]:
        """By game, for the games that the person has finished in that server."""
        found = {}
        async with self._database.reports.transaction() as sql:
            standings = await sql.run(
                """SELECT server, member, game, iif(games, rating, NULL), games, wins, best_score,
                    practice_games, practice_wins
                FROM memberships JOIN standings USING (server, member)
                WHERE guild = ? AND person = ?""",
                (guild, person),
            )
            for server, member, game, rating, games, wins, best, *practice in standings:
                latest = await sql.run(
                    """SELECT place FROM placings WHERE server = ? AND member = ? AND game = ?
                    ORDER BY rated_at DESC, games_before DESC LIMIT ?""",
                    (server, member, game, FORM_GAMES),
                )
                form = tuple(place for (place,) in reversed(latest))
                found[game] = Stats(
                    rating, is_provisional(games), games, wins, best, form, *practice
                )
        return found

    async def head_to_head(self, guild: int, person: int, other: int) -> dict[str, HeadToHead]:
        """By game, how `person` has finished against `other` in rated games."""
        rows = await self._database.reports.run(
            """SELECT game, iif(own.member < their.id, ahead, behind),
                iif(own.member < their.id, behind, ahead), level
            FROM memberships own CROSS JOIN members their CROSS JOIN rivals
            WHERE own.guild = ? AND own.person = ?
                AND their.server = own.server AND their.person = ?
                AND rivals.server = own.server
                AND rivals.member = min(own.member, their.id)
                AND rivals.other = max(own.member, their.id)""",
            (guild, person, other),
        )
        return {game: HeadToHead(*record) for game, *record in rows}

    async def members(self, guild: int) -> list[Member]:
        """Everyone whom a server's lists could name, whether or not they are unlisted."""
        rows = await self._database.reports.run(
            f"""SELECT person, name FROM members WHERE server = {SERVER} AND person > 0
            ORDER BY name, person""",
            {"guild": guild},
        )
        return [Member(*row) for row in rows]

    async def set_unlisted(self, guild: int, person: int, why: Unlisted | None, now: float) -> None:
        """Takes someone off a server's leaderboards or, with None, puts them back."""
        async with self._database.writer.transaction() as sql:
            for server, member in await sql.run(
                f"""UPDATE members SET unlisted = :why WHERE server = {SERVER} AND person = :person
                    AND (unlisted IS NULL OR :why IS NOT '{Unlisted.GONE}') RETURNING server, id""",
                {"guild": guild, "person": person, "why": why},
            ):
                await update_listing(sql, server, Season.at(now), [member])

    async def reset(self, guild: int, now: float) -> None:
        """Ratings, wins and stats start afresh, the season's too. Replays and titles stay.

        The long tables are cleared in slices first, and then all of them in one step, which takes
        in any game that has finished meanwhile.
        """
        here, asked = f"server = {SERVER}", {"guild": guild, "season": Season.at(now)}
        async with in_slices(self._database.writer) as sql:
            await sql.delete("season_standings", f"{here} AND season < :season", asked)
            for table in LONG_TABLES:
                await sql.delete(table, here, asked)
            for table in LEADERBOARD_TABLES:
                await sql.run(f"DELETE FROM {table} WHERE {here}", asked)
            await sql.run(f"DELETE FROM season_leaders WHERE {here} AND season >= :season", asked)


def _row(
    rank: int, person: int, name: str, rating: int, all_games: int, wins: int, games: int
) -> Row:
    return Row(rank, person, name, rating, is_provisional(all_games), wins, games)
