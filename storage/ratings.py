"""Counts a finished game towards its server's ratings, of all time and of the season."""

import json
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from games import ratings
from games.ratings import DAY, Finisher, Practice, Skill
from games.seasons import Season
from storage import seasons
from storage.connection import Sql
from storage.database import Database
from storage.personal import SERVER, MemberKey, PersonalData, delete_some, json_rows

log = logging.getLogger(__name__)

ALL_TIME = 0
"""The `season` of the standings that never start afresh."""
_STANDING = "server = :server AND member = :member AND season = :season AND game = :game"


@dataclass(frozen=True)
class RatingChange:
    before: int
    after: int
    provisional: bool


@dataclass(frozen=True)
class Tally:
    """One finished game, to be counted inside the transaction that stores its result."""

    sql: Sql
    server: int
    game: str
    finished_at: float
    seats: Sequence[tuple[int | None, Finisher]]
    """Each with its person's number as a member: None for a computer, or someone erased."""

    def count(self, result: int) -> tuple[Practice | None, dict[int, RatingChange]]:
        """Gives why the game is practice, or else each member's change of rating."""
        people = [seat for _, seat in self._people]
        group = self.server, self.game, json.dumps(ratings.group_of(people), separators=(",", ":"))
        [(rated_today,)] = self.sql.run(
            "SELECT count(*) FROM rated_today WHERE (server, game, tags) = (?, ?, ?) AND at > ?",
            (*group, self.finished_at - DAY),
        )
        if practice := ratings.why_practice(people, rated_today):
            self._count_practice()
            return practice, {}
        self.sql.run("INSERT INTO rated_today VALUES (?, ?, ?, ?)", (*group, self.finished_at))
        changes = self._rate(ALL_TIME)
        self._count_places(result)
        self.rate_for_season()
        return None, changes

    def rate_for_season(self) -> None:
        season = Season.at(self.finished_at)
        seasons.open_title(self.sql, self.server, season, self.game)
        self._rate(season)

    @property
    def _people(self) -> list[tuple[int | None, Finisher]]:
        return [(member, seat) for member, seat in self.seats if seat.is_person]

    def _key(self, member: int, season: int = ALL_TIME) -> dict[str, object]:
        return {"server": self.server, "member": member, "season": season, "game": self.game}

    def _standing(self, member: int | None, season: int) -> tuple[Skill, int]:
        """A member's skill and number of games, adding their row if they have none.

        An erased person's rating is gone, so they count as a newcomer.
        """
        new = Skill()
        if member is None:
            return new, 0
        [(mu, sigma, games)] = self.sql.run(
            """INSERT INTO standings (server, member, season, game, mu, sigma, rating)
            VALUES (:server, :member, :season, :game, :mu, :sigma, :rating)
            ON CONFLICT DO UPDATE SET games = games RETURNING mu, sigma, games""",
            self._key(member, season) | vars(new) | {"rating": new.rating},
        )
        return Skill(mu, sigma), games

    def _rate(self, season: int) -> dict[int, RatingChange]:
        people = [seat for _, seat in self._people]
        before = [self._standing(member, season) for member, _ in self._people]
        after = ratings.rate([skill for skill, _ in before], people)
        changes = {}
        for index, member, place in _places(self._people):
            (old, games), new, seat = before[index], after[index], people[index]
            change = RatingChange(old.rating, new.rating, ratings.is_provisional(games + 1))
            outcome = {"place": place, "score": seat.score if seat.saw_it_through else None}
            # `rated_at` never falls, as placings need times in order even if the clock steps back.
            self.sql.run(
                f"""UPDATE standings SET mu = :mu, sigma = :sigma, rating = :after,
                    established = NOT :provisional, games = games + 1, wins = wins + (:place = 1),
                    best_score = coalesce(max(best_score, :score), best_score, :score),
                    rated_at = max(rated_at, :at),
                    listed = (SELECT unlisted IS NULL FROM members WHERE id = :member)
                WHERE {_STANDING}""",
                self._key(member, season)
                | vars(new)
                | vars(change)
                | outcome
                | {"at": self.finished_at},
            )
            changes[member] = change
        return changes

    def _count_places(self, result: int) -> None:
        """Adds a game that has just been rated to each member's history, and to each rivalry."""
        places = sorted((member, place) for _, member, place in _places(self._people))
        self.sql.run_many(
            f"""INSERT INTO placings
            SELECT server, member, game, rated_at, games - 1, wins - (:place = 1), :place, :result
            FROM standings WHERE {_STANDING}""",
            [self._key(member) | {"place": place, "result": result} for member, place in places],
        )
        self.sql.run_many(
            """INSERT INTO rivals VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            ahead = ahead + excluded.ahead,
            behind = behind + excluded.behind,
            level = level + excluded.level""",
            [
                (self.server, member, other, self.game, own < theirs, own > theirs, own == theirs)
                for (member, own), (other, theirs) in combinations(places, 2)
            ],
        )

    def _count_practice(self) -> None:
        """The computers are placed too, or someone playing alone would always win."""
        for _, member, place in _places(self.seats):
            self._standing(member, ALL_TIME)
            self.sql.run(
                f"""UPDATE standings SET practice_games = practice_games + 1,
                    practice_wins = practice_wins + (:place = 1)
                WHERE {_STANDING}""",
                self._key(member) | {"place": place},
            )


def _places(seats: Sequence[tuple[int | None, Finisher]]) -> Iterator[tuple[int, int, int]]:
    """For each of these seats that has a member: its index, the member, and its place."""
    places = ratings.places([seat for _, seat in seats])
    for index, (member, _) in enumerate(seats):
        if member is not None:
            yield index, member, places[index]


async def forget_old_tags(database: Database, now: float) -> None:
    """Deletes what the daily limit no longer needs."""
    old, since = "FROM rated_today WHERE at <= ?", (now - DAY,)
    if await database.play.run(f"SELECT 1 {old} LIMIT 1", since):
        await database.writer.run(f"DELETE {old}", since)


def count_backlog(sql: Sql) -> None:
    """Counts the games that were rated before there were seasons, in the order of play."""
    games = sql.run(
        """SELECT result, server, game, backlog.finished_at
        FROM season_backlog backlog CROSS JOIN results ON id = result ORDER BY 4, 1"""
    )
    if games:
        log.info("Counting %d earlier games towards their seasons. This is done once.", len(games))
    for result, server, game, finished_at in games:
        rows = sql.run(
            """SELECT member, score, own_moves, moves, quit, erased, stopped, excused, gone
            FROM seats WHERE result = ? ORDER BY seat""",
            (result,),
        )
        seats = [(member, Finisher(member, "", *rest)) for member, *rest in rows]
        Tally(sql, server, game, finished_at, seats).rate_for_season()
    sql.run("DELETE FROM season_backlog WHERE true")  # without a WHERE, it writes even if empty


def _copy(sql: Sql, who: MemberKey) -> dict[str, Any]:
    own = "server = :server AND member = :member"
    all_time = f"""SELECT game, rating, games, wins, best_score, practice_games, practice_wins
    FROM standings WHERE {own} AND season = {ALL_TIME}"""
    by_season = f"""SELECT season, game, rating, games, wins, best_score
    FROM standings WHERE {own} AND season != {ALL_TIME}"""
    rivals = f"""SELECT game, ahead, behind, level FROM rivals WHERE {own} UNION ALL
    SELECT game, behind, ahead, level FROM rivals WHERE {_AS_OTHER}"""
    return {
        "standings": json_rows(sql, all_time, who),
        "seasons": json_rows(sql, by_season, who, season=seasons.label),
        "against_each_rival": json_rows(sql, rivals, who),
    }


# Naming the server's members lets SQLite use the table's key, where it would read every row.
_AS_OTHER = """server = :server AND other = :member
AND member IN (SELECT id FROM members WHERE server = :server)"""
_TABLES = ("standings", "placings", "rivals")
PERSONAL_DATA = PersonalData(
    copy_member=_copy,
    erase_member=(
        *(f"DELETE FROM {table} WHERE server = :server AND member = :member" for table in _TABLES),
        f"DELETE FROM rivals WHERE {_AS_OTHER}",
    ),
    erase_history=(*map(delete_some, _TABLES), f"DELETE FROM rated_today WHERE server = {SERVER}"),
)
