"""Counts a finished game towards its server's leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, groupby

from games import ratings
from games.ratings import Finisher, Practice, Skill
from games.seasons import Season
from storage import seasons
from storage.connection import Transaction
from storage.seasons import Entrants, commas

LONG_TABLES = ("rivals", "placings", "accuracies")
LEADERBOARD_TABLES = (*LONG_TABLES, "season_standings", "standings")
"""All that a reset clears. Each row is one member's, and its key begins `server, member`."""

_LAST_RATED = """(SELECT max(rated_at) FROM placings
    WHERE server = standings.server AND member = standings.member AND game = standings.game)"""


class Unlisted(StrEnum):
    """Why someone is left off a leaderboard. Their games are rated all the same."""

    GONE = "gone"
    """They are not in the server. Finishing another game there lists them again."""
    MODERATOR = "moderator"
    ERASED = "erased"
    """Their history is about to be deleted."""


@dataclass(frozen=True)
class RatingChange:
    before: int
    after: int
    provisional: bool


@dataclass(frozen=True)
class Tally:
    """One game's entry in the leaderboard, made inside the transaction that stores its result."""

    sql: Transaction
    server: int
    game: str
    result: int
    finished_at: float
    seats: Sequence[Finisher]
    members: Sequence[int | None]
    """By seat. None for a computer, and for someone who has been erased."""

    async def count(self) -> tuple[Practice | None, dict[int, RatingChange]]:
        """Why the game is practice, or else each member's change of rating."""
        new = Skill()
        await self.sql.run_many(
            "INSERT OR IGNORE INTO standings VALUES (?, ?, ?, ?, ?, ?, 0, 0, NULL, NULL, 0, 0)",
            [(*self._key(member), new.mu, new.sigma, new.rating) for member in self._known],
        )
        people = [seat for _, seat in self._people]
        practice = ratings.why_practice(people, await self._rated_today())
        season, changes = Season.at(self.finished_at), {}
        if practice:
            await self._count_practice()
        else:
            changes = await self._count_rated()
            await seasons.count_game(self.sql, self.server, season, self.game, self._people)
        await update_listing(self.sql, self.server, season, self._known)
        return practice, changes

    def _key(self, member: int) -> tuple[int, int, str]:
        return self.server, member, self.game

    @property
    def _people(self) -> Entrants:
        return [pair for pair in zip(self.members, self.seats, strict=True) if pair[1].is_person]

    @property
    def _known(self) -> list[int]:
        return [member for member in self.members if member is not None]

    async def _rated_today(self) -> int:
        """The rated games of these same people within a day of this one."""
        movers = [(member, seat) for member, seat in self._people if seat.own_moves]
        if len(movers) < 2:
            return 0
        group, order = [member for member, _ in movers], ratings.places([s for _, s in movers])
        winners = [member for member, place in zip(group, order, strict=True) if place == 1]
        rows = await self.sql.run(
            f"""SELECT result, member FROM seats WHERE own_moves AND result IN (
                SELECT result FROM placings WHERE server = ? AND game = ? AND rated_at > ?
                    AND member IN ({commas(self._known)})
            ) ORDER BY result""",
            (self.server, self.game, self.finished_at - ratings.DAY),
        )
        earlier = ([row[1] for row in seats] for _, seats in groupby(rows, key=lambda row: row[0]))
        return ratings.games_of_group(group, winners, earlier)

    async def _count_practice(self) -> None:
        """The computers count here, or someone playing alone would always win."""
        await self.sql.run_many(
            """UPDATE standings
            SET practice_games = practice_games + 1, practice_wins = practice_wins + ?
            WHERE server = ? AND member = ? AND game = ?""",
            [
                (place == 1, *self._key(member))
                for member, place in zip(self.members, ratings.places(self.seats), strict=True)
                if member is not None
            ],
        )

    async def _count_rated(self) -> dict[int, RatingChange]:
        rows = await self.sql.run(
            f"""SELECT member, mu, sigma, games, wins, {_LAST_RATED} FROM standings
            WHERE server = ? AND game = ? AND member IN ({commas(self._known)})""",
            (self.server, self.game),
        )
        skills = {member: Skill(mu, sigma) for member, mu, sigma, *_ in rows}
        totals = {member: rest for member, _, _, *rest in rows}
        people = [seat for _, seat in self._people]
        # An erased person's rating is gone, so the others are rated as if against a newcomer.
        before = [skills.get(member, Skill()) for member, _ in self._people]
        outcomes = zip(before, ratings.rate(before, people), ratings.places(people), strict=True)
        placings, standings, places, changes = [], [], {}, {}
        for (member, seat), (old, new, place) in zip(self._people, outcomes, strict=True):
            if member is None:
                continue
            games, wins, last = totals[member]
            # Running totals need times in order, even if the machine's clock steps back.
            at = max(self.finished_at, last or self.finished_at)
            key, score = self._key(member), seat.score if seat.saw_it_through else None
            placings.append((*key, at, games, wins, place, self.result))
            standings.append((new.mu, new.sigma, new.rating, place == 1, score, score, *key))
            places[member] = place
            changes[member] = RatingChange(
                old.rating, new.rating, ratings.is_provisional(games + 1)
            )
        await self.sql.run_many("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", placings)
        await self.sql.run_many(
            """UPDATE standings SET mu = ?, sigma = ?, rating = ?, games = games + 1,
                wins = wins + ?, best_score = coalesce(max(best_score, ?), best_score, ?)
            WHERE server = ? AND member = ? AND game = ?""",
            standings,
        )
        await self.sql.run_many(
            """INSERT INTO rivals VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            ahead = ahead + excluded.ahead,
            behind = behind + excluded.behind,
            level = level + excluded.level""",
            [
                (self.server, member, other, self.game, own < theirs, own > theirs, own == theirs)
                for (member, own), (other, theirs) in combinations(sorted(places.items()), 2)
            ],
        )
        return changes


async def update_listing(
    sql: Transaction, server: int, season: Season, members: Sequence[int]
) -> None:
    """Puts members on the leaderboards of all time and of the present season, or takes them off.

    The first finds its people by `rated_at`, which is NULL for the unlisted.
    """
    await sql.run(
        f"""UPDATE standings SET rated_at =
            (SELECT {_LAST_RATED} FROM members WHERE id = standings.member AND unlisted IS NULL)
        WHERE server = ? AND member IN ({commas(members)})""",
        (server,),
    )
    await seasons.update_leaders(sql, server, season, members)
