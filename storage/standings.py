"""Counts a finished game towards its server's leaderboard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from storage import ratings
from storage.connection import Transaction
from storage.ratings import Finisher, Practice, Skill

LEADERBOARD_TABLES = ("standings", "placings", "rivals")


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
    people: Mapping[int, Finisher]
    """By member."""

    async def count(self) -> tuple[Practice | None, dict[int, RatingChange]]:
        """Why the game is practice, or else each member's change of rating."""
        new = Skill()
        await self.sql.run_many(
            "INSERT OR IGNORE INTO standings VALUES (?, ?, ?, ?, ?, ?, 0, 0, NULL, NULL, 0, 0)",
            [(*self._key(member), new.mu, new.sigma, new.rating) for member in self.people],
        )
        practice = ratings.why_practice(list(self.people.values()), await self._rated_today())
        if practice:
            await self._count_practice()
            return practice, {}
        places = dict(zip(self.people, ratings.places(list(self.people.values())), strict=True))
        await self._count_rivals(places)
        return None, await self._count_rated(places)

    def _key(self, member: int) -> tuple[int, int, str]:
        return self.server, member, self.game

    @property
    def _members(self) -> str:
        return ", ".join(map(str, self.people))

    async def _rated_today(self) -> int:
        """The rated games of exactly these people within a day of this one."""
        if len(self.people) < 2:
            return 0
        [(games,)] = await self.sql.run(
            f"""SELECT count(*) FROM placings
            WHERE server = ? AND member = ? AND game = ? AND rated_at > ? AND (
                SELECT count(*) = {len(self.people)} AND sum(member IN ({self._members})) = count(*)
                FROM seats WHERE seats.result = placings.result AND computer_name IS NULL
            )""",
            (*self._key(min(self.people)), self.finished_at - ratings.DAY),
        )
        return int(games)

    async def _count_practice(self) -> None:
        await self.sql.run_many(
            """UPDATE standings
            SET practice_games = practice_games + 1, practice_wins = practice_wins + ?
            WHERE server = ? AND member = ? AND game = ?""",
            [
                (ratings.won_practice(person, self.seats), *self._key(member))
                for member, person in self.people.items()
            ],
        )

    async def _count_rivals(self, places: Mapping[int, int]) -> None:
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

    async def _count_rated(self, places: Mapping[int, int]) -> dict[int, RatingChange]:
        rows = await self.sql.run(
            f"""SELECT member, mu, sigma, games, wins, rated_at FROM standings
            WHERE server = ? AND game = ? AND member IN ({self._members})""",
            (self.server, self.game),
        )
        before = [Skill(mu, sigma) for _, mu, sigma, *_ in rows]
        after = ratings.rate(before, [places[member] for member, *_ in rows])
        placings, standings, changes = [], [], {}
        for (member, _, _, games, wins, last), old, new in zip(rows, before, after, strict=True):
            # Running totals need times in order, even if the machine's clock steps back.
            at = max(self.finished_at, last or self.finished_at)
            key, place, score = self._key(member), places[member], self.people[member].score
            placings.append((*key, at, games, wins, place, self.result))
            standings.append((new.mu, new.sigma, new.rating, place == 1, at, score, score, *key))
            changes[member] = RatingChange(
                old.rating, new.rating, ratings.is_provisional(games + 1)
            )
        await self.sql.run_many("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", placings)
        await self.sql.run_many(
            """UPDATE standings SET mu = ?, sigma = ?, rating = ?, games = games + 1,
                wins = wins + ?, rated_at = ?, best_score = max(ifnull(best_score, ?), ?)
            WHERE server = ? AND member = ? AND game = ?""",
            standings,
        )
        return changes
