"""Leaderboards and each person's figures. No query grows with the number of games played."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, inf
from typing import NamedTuple

from games.ratings import is_provisional
from games.seasons import Season
from storage import accuracies, members, ratings, seasons
from storage.connection import Sql
from storage.database import Database
from storage.members import Unlisted
from storage.personal import SERVER
from storage.ratings import ALL_TIME

FORM_GAMES = 5


@dataclass(frozen=True)
class Row:
    rank: int
    """From 1, with provisional ratings below all others. Equal ratings share a rank."""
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
    """One person's figures in one game. All but the last two come from rated games alone."""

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


_LISTED = """standings INDEXED BY standings_by_rating
WHERE server = :server AND season = :season AND game = :game AND listed AND rated_at >= :since"""
_FIRST_SINCE = """placings
WHERE server = :server AND member = own.member AND game = :game AND rated_at >= :since
ORDER BY rated_at, games_before LIMIT 1"""
_ROWS = f"""SELECT
    1 + (SELECT count(*) FROM {_LISTED} AND (established, rating) > (own.established, own.rating)),
    person, name, rating, NOT established,
    wins - ifnull((SELECT wins_before FROM {_FIRST_SINCE}), 0),
    games - ifnull((SELECT games_before FROM {_FIRST_SINCE}), 0)
FROM members CROSS JOIN standings own ON own.server = :server AND own.member = members.id
WHERE members.id IN ({{members}})
    AND season = :season AND game = :game AND listed AND rated_at >= :since
ORDER BY established DESC, rating DESC, members.id"""
_ON_PAGE = f"""SELECT member FROM {_LISTED}
ORDER BY established DESC, rating DESC, member LIMIT :skip, :size"""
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
        """One page of people by rating: a season's own, or else that of all time.

        If `period` is a time, it has only those rated since then, and what they did since.
        """
        season, since = (period, None) if isinstance(period, Season) else (ALL_TIME, period)

        def read(sql: Sql) -> Page:
            [(server,)] = sql.run(f"SELECT {SERVER}", {"guild": guild})
            board = {"server": server, "season": season, "game": game, "since": since or -inf}
            [(total,)] = sql.run(f"SELECT count(*) FROM {_LISTED}", board)
            shown = max(0, min(page, ceil(total / size) - 1))
            asked = board | {"size": size, "skip": shown * size, "caller": caller}
            own = _rows(sql, _CALLER, asked)
            return Page(_rows(sql, _ON_PAGE, asked), total, shown, own[0] if own else None)

        return await self._database.reports.transact(read)

    async def stats(self, guild: int, person: int) -> dict[str, Stats]:
        """A person's figures in a server, for each game that they have finished there."""
        return await self._database.reports.transact(_stats, guild, person)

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
            f"SELECT person, name FROM members WHERE server = {SERVER} ORDER BY name, person",
            {"guild": guild},
        )
        return [Member(*row) for row in rows]

    async def set_unlisted(self, guild: int, person: int, why: Unlisted | None) -> None:
        """Takes someone off a server's leaderboards or, with None, puts them back."""
        await self._database.writer.transact(members.set_unlisted, guild, person, why)

    async def relist_if_gone(self, guild: int, person: int) -> None:
        """Lists someone again who was marked as gone, and has been seen in the server.

        For anyone else it is one quick read, and a moderator's unlisting stays.
        """
        if await self._database.play.transact(members.unlisted, guild, person) is Unlisted.GONE:
            await self._database.writer.transact(members.set_present, guild, person, True)

    async def reset(self, guild: int, now: float) -> None:
        """Starts a server's ratings and stats afresh, the season's too. Replays and titles stay."""
        writer = self._database.writer
        await writer.transact(seasons.close_ended, now)
        history = *ratings.PERSONAL_DATA.erase_history, *accuracies.PERSONAL_DATA.erase_history
        await writer.repeat(history, {"guild": guild})


def _rows(sql: Sql, members: str, asked: Mapping[str, object]) -> tuple[Row, ...]:
    """The rows of those members, given as a query, who are on a leaderboard."""
    rows = sql.run(_ROWS.format(members=members), asked)
    return tuple(
        Row(rank, person, name, rating, bool(provisional), wins, games)
        for rank, person, name, rating, provisional, wins, games in rows
    )


def _stats(sql: Sql, guild: int, person: int) -> dict[str, Stats]:
    found = {}
    for server, member, game, rating, games, wins, best, *practice in sql.run(
        """SELECT server, member, game, iif(games, rating, NULL), games, wins, best_score,
            practice_games, practice_wins
        FROM memberships JOIN standings USING (server, member)
        WHERE guild = ? AND person = ? AND season = ?""",
        (guild, person, ALL_TIME),
    ):
        latest = sql.run(
            """SELECT place FROM placings WHERE server = ? AND member = ? AND game = ?
            ORDER BY rated_at DESC, games_before DESC LIMIT ?""",
            (server, member, game, FORM_GAMES),
        )
        form = tuple(place for (place,) in reversed(latest))
        found[game] = Stats(rating, is_provisional(games), games, wins, best, form, *practice)
    return found
