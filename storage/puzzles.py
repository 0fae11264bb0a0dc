"""Each day's puzzle, and people's answers."""

from typing import NamedTuple

from storage.database import Database
from storage.servers import SERVER

_DAYS_KEPT = 3


class Answer(NamedTuple):
    day: int
    move: str
    streak: int
    """The days in a row that they have solved, up to `day`."""
    best_streak: int

    @property
    def is_right(self) -> bool:
        return self.streak > 0


class Puzzles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, day: int) -> str | None:
        rows = await self._database.play.run("SELECT puzzle FROM puzzles WHERE day = ?", (day,))
        return rows[0][0] if rows else None

    async def add(self, day: int, puzzle: str) -> str:
        """Gives the day's puzzle, which is the first one that was added for it."""
        async with self._database.writer.transaction() as sql:
            await sql.run("DELETE FROM puzzles WHERE day <= ?", (day - _DAYS_KEPT,))
            [(kept,)] = await sql.run(
                """INSERT INTO puzzles VALUES (?, ?)
                ON CONFLICT DO UPDATE SET day = day RETURNING puzzle""",
                (day, puzzle),
            )
        return str(kept)

    async def latest_answer(self, person: int) -> Answer | None:
        rows = await self._database.play.run(
            "SELECT day, move, streak, best_streak FROM puzzle_answers WHERE person = ?", (person,)
        )
        return next(map(Answer._make, rows), None)

    async def answer(self, person: int, day: int, move: str, is_right: bool) -> None:
        """Only a person's first answer of a day counts."""
        streak = "iif(:is_right, iif(day = :day - 1, streak, 0) + 1, 0)"
        await self._database.writer.run(
            f"""INSERT INTO puzzle_answers VALUES (:person, :day, :move, :is_right, :is_right)
            ON CONFLICT DO UPDATE SET day = :day, move = :move,
                streak = {streak}, best_streak = max(best_streak, {streak})
            WHERE day < :day""",
            {"person": person, "day": day, "move": move, "is_right": is_right},
        )

    async def join_server(self, guild: int, person: int, name: str) -> None:
        """Lets someone who has answered be named among that server's solvers."""
        async with self._database.writer.transaction() as sql:
            if await sql.run("SELECT 1 FROM puzzle_answers WHERE person = ?", (person,)):
                await sql.run("INSERT OR IGNORE INTO servers (guild) VALUES (?)", (guild,))
                await sql.run(
                    f"""INSERT INTO members (server, person, name) VALUES ({SERVER}, :person, :name)
                    ON CONFLICT DO UPDATE SET name = :name""",
                    {"guild": guild, "person": person, "name": name},
                )

    async def solvers(self, guild: int, day: int) -> dict[int, str]:
        """Names by id, longest streak first, but for anyone who is off the leaderboard."""
        rows = await self._database.reports.run(
            f"""SELECT person, name FROM puzzle_answers CROSS JOIN members USING (person)
            WHERE day = :day AND streak AND server = {SERVER} AND unlisted IS NULL
            ORDER BY streak DESC, name""",
            {"guild": guild, "day": day},
        )
        return dict(rows)
