"""Leaderboards and each person's figures. No query grows with the number of games played."""

from dataclasses import dataclass
from math import ceil, inf
from typing import NamedTuple

from games.ratings import is_provisional
from storage.database import Database
from storage.servers import SERVER
from storage.standings import Unlisted, update_listing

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


_LISTED = """standings INDEXED BY standings_by_rating
WHERE server = :server AND game = :game AND rated_at >= :since"""

_FIRST_OF_PERIOD = """placings
WHERE server = :server AND member = own.member AND game = :game AND rated_at >= :since
ORDER BY rated_at, games_before LIMIT 1"""

_ROWS = f"""
SELECT 1 + (SELECT count(*) FROM {_LISTED} AND rating > own.rating), person, name, rating, games,
    wins - (SELECT wins_before FROM {_FIRST_OF_PERIOD}),
    games - (SELECT games_before FROM {_FIRST_OF_PERIOD})
FROM members CROSS JOIN standings own ON own.server = members.server AND own.member = members.id
WHERE members.id IN ({{members}}) AND game = :game AND rated_at >= :since
ORDER BY rating DESC, members.id
"""
_ON_PAGE = f"SELECT member FROM {_LISTED} ORDER BY rating DESC, member LIMIT :size OFFSET :skip"
_CALLER = "SELECT id FROM members WHERE server = :server AND person = :caller"


class Rankings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(
        self, guild: int, game: str, since: float | None, page: int, size: int, caller: int
    ) -> Page:
        """People by rating. With `since`, only those rated since then, and what they did since."""
        async with self._database.reports.transaction() as sql:
            [(server,)] = await sql.run("SELECT max(id) FROM servers WHERE guild = ?", (guild,))
            board = {"server": server, "game": game, "since": -inf if since is None else since}
            [(total,)] = await sql.run(f"SELECT count(*) FROM {_LISTED}", board)
            page = max(0, min(page, ceil(total / size) - 1))
            rows = await sql.run(
                _ROWS.format(members=_ON_PAGE), board | {"size": size, "skip": page * size}
            )
            own = await sql.run(_ROWS.format(members=_CALLER), board | {"caller": caller})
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
        """Everyone who has a rating in a server, listed or not."""
        rows = await self._database.reports.run(
            f"""SELECT person, name FROM members
            WHERE id IN (SELECT member FROM standings WHERE server = {SERVER} AND games)
            ORDER BY name, person""",
            {"guild": guild},
        )
        return [Member(*row) for row in rows]

    async def set_unlisted(self, guild: int, person: int, why: Unlisted | None) -> None:
        """Takes someone off a server's leaderboards or, with None, puts them back."""
        async with self._database.writer.transaction() as sql:
            for server, member in await sql.run(
                f"""UPDATE members SET unlisted = :why WHERE server = {SERVER} AND person = :person
                    AND (unlisted IS NULL OR :why IS NOT '{Unlisted.GONE}') RETURNING server, id""",
                {"guild": guild, "person": person, "why": why},
            ):
                await update_listing(sql, server, [member])


def _row(
    rank: int, person: int, name: str, rating: int, all_games: int, wins: int, games: int
) -> Row:
    return Row(rank, person, name, rating, is_provisional(all_games), wins, games)
