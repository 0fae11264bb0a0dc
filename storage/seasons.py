"""Each season's own ratings, and who has won it."""

import logging
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from games import ratings
from games.ratings import Finisher, Skill
from games.seasons import Season
from storage.connection import Transaction
from storage.database import Database
from storage.slices import in_slices

log = logging.getLogger(__name__)
Entrants: TypeAlias = Sequence[tuple[int | None, Finisher]]
"""The people of a game, each with their number as a member, or None if they have been erased."""


class SeasonWinners(NamedTuple):
    season: Season
    game: str
    winners: tuple[tuple[int | None, str], ...]
    """Each one's id and name. Someone who has been erased or unlisted has neither."""


class Seasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def winners(self, guild: int, now: float, limit: int, skip: int) -> list[SeasonWinners]:
        """For each game in `limit` past seasons, newest first."""
        rows = await self._database.reports.run(
            """SELECT season, game, person, ifnull(name, '')
            FROM servers CROSS JOIN season_leaders leaders
            LEFT JOIN members ON members.id = member AND unlisted IS NULL
            WHERE guild = :guild AND leaders.server = servers.id AND season IN (
                SELECT DISTINCT season FROM season_leaders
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
        """The game and season of each that they have won, newest first."""
        rows = await self._database.reports.run(
            """SELECT game, season FROM memberships CROSS JOIN season_leaders USING (member)
            WHERE guild = ? AND person = ? AND season < ? ORDER BY season DESC""",
            (guild, person, Season.at(now)),
        )
        return [(game, Season(season)) for game, season in rows]

    async def count_backlog(self) -> None:
        """Counts the games that were rated before there were seasons, in the order of play."""
        [(waiting,)] = await self._database.play.run("SELECT count(*) FROM season_backlog")
        if not waiting:
            return
        log.info("Counting %d earlier games towards their seasons. This is done once.", waiting)
        async with in_slices(self._database.writer, seconds=1) as sql:
            for _ in range(waiting):
                await _count_oldest(sql)
                await sql.give_way()


async def count_game(
    sql: Transaction, server: int, season: Season, game: str, entrants: Entrants
) -> None:
    """Rates a game for its season. Call `update_leaders` afterwards."""
    members = [member for member, _ in entrants if member is not None]
    rows = await sql.run(
        f"""SELECT member, mu, sigma FROM season_standings
        WHERE server = ? AND season = ? AND game = ? AND member IN ({commas(members)})""",
        (server, season, game),
    )
    skills = {member: Skill(mu, sigma) for member, mu, sigma in rows}
    people = [seat for _, seat in entrants]
    after = ratings.rate([skills.get(member, Skill()) for member, _ in entrants], people)
    await sql.run_many(
        """INSERT INTO season_standings VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, 1)
        ON CONFLICT DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma,
            rating = excluded.rating, games = games + 1, wins = wins + excluded.wins""",
        [
            (server, member, season, game, new.mu, new.sigma, new.rating, place == 1)
            for (member, _), new, place in zip(entrants, after, ratings.places(people), strict=True)
            if member is not None
        ],
    )


async def update_leaders(
    sql: Transaction, server: int, season: Season, members: Sequence[int]
) -> None:
    """For after a change to these members' ratings, or to whether they are listed."""
    board = {"server": server, "season": season}
    played = await sql.run(
        f"""UPDATE season_standings
        SET listed = (SELECT unlisted IS NULL FROM members WHERE id = member)
        WHERE server = :server AND season = :season AND member IN ({commas(members)})
        RETURNING game""",
        board,
    )
    here = "server = :server AND season = :season AND game = :game"
    listed = f"season_standings INDEXED BY season_standings_by_rating WHERE {here} AND listed"
    for (game,) in set(played):
        await sql.run(f"DELETE FROM season_leaders WHERE {here}", board | {"game": game})
        await sql.run(
            f"""INSERT INTO season_leaders SELECT server, season, game, member FROM {listed}
            AND rating = (SELECT max(rating) FROM {listed})""",
            board | {"game": game},
        )


def commas(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


async def _count_oldest(sql: Transaction) -> None:
    [(finished_at, result)] = await sql.run(
        """DELETE FROM season_backlog WHERE (finished_at, result) =
            (SELECT finished_at, result FROM season_backlog ORDER BY 1, 2 LIMIT 1) RETURNING *"""
    )
    seats = await sql.run(
        """SELECT server, game, member, score, own_moves, moves, quit, erased,
            stopped, excused, gone
        FROM results JOIN seats ON result = id WHERE id = ? AND (member OR erased) ORDER BY seat""",
        (result,),
    )
    if seats:  # there are none if its server has been erased since
        (server, game), season = seats[0][:2], Season.at(finished_at)
        entrants = [(member, Finisher(member, "", *rest)) for _, _, member, *rest in seats]
        await count_game(sql, server, season, game, entrants)
        await update_leaders(sql, server, season, [member for member, _ in entrants if member])
