"""Each day's puzzle, people's answers, and their streaks."""

from typing import Any, NamedTuple

from games.ratings import DAY
from storage.connection import Sql
from storage.database import Database
from storage.members import add_member
from storage.personal import SERVER, PersonalData, iso_time, json_rows

_DAYS_KEPT = 3
_SHORTEST_OUTAGE = 60 * 60
_NOTE_EVERY = 10 * 60
"""Seconds between the writes that note that the bot is still online."""


class PuzzleAnswer(NamedTuple):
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
        """Stores a day's puzzle unless it has one, and gives the one that is stored."""
        writer = self._database.writer
        await writer.run("DELETE FROM puzzles WHERE day <= ?", (day - _DAYS_KEPT,))
        [(kept,)] = await writer.run(
            """INSERT INTO puzzles VALUES (?, ?)
            ON CONFLICT DO UPDATE SET day = day RETURNING puzzle""",
            (day, puzzle),
        )
        return str(kept)

    async def latest_answer(self, person: int) -> PuzzleAnswer | None:
        rows = await self._database.play.run(
            "SELECT day, move, streak, best_streak FROM puzzle_answers WHERE person = ?", (person,)
        )
        return next(map(PuzzleAnswer._make, rows), None)

    async def streak(self, person: int, day: int) -> int:
        """The streak that a right answer on `day` would add to."""
        return await self._database.play.transact(_streak, person, day)

    async def answer(self, person: int, day: int, move: str, is_right: bool) -> bool:
        """Stores a person's first answer of a day. Gives False for any later one."""

        def write(sql: Sql) -> bool:
            streak = _streak(sql, person, day) + 1 if is_right else 0
            stored = sql.run(
                """INSERT INTO puzzle_answers VALUES (:person, :day, :move, :streak, :streak, 0)
                ON CONFLICT DO UPDATE SET day = :day, move = :move, in_server = 0,
                    streak = :streak, best_streak = max(best_streak, :streak)
                WHERE day < :day RETURNING 1""",
                {"person": person, "day": day, "move": move, "streak": streak},
            )
            return bool(stored)

        return await self._database.writer.transact(write)

    async def join_server(self, guild: int, person: int, name: str) -> None:
        """Notes that a person's latest answer was given in a server, which may then name them."""

        def write(sql: Sql) -> None:
            if sql.run_each(["UPDATE puzzle_answers SET in_server = 1 WHERE person = ?"], [person]):
                sql.run("INSERT OR IGNORE INTO servers (guild) VALUES (?)", (guild,))
                add_member(sql, guild, person, name, rename=True)

        await self._database.writer.transact(write)

    async def solvers(self, guild: int, day: int) -> dict[int, str]:
        """A day's solvers in a server: names by id, longest streak first, without the unlisted."""
        rows = await self._database.reports.run(
            f"""SELECT person, name FROM puzzle_answers CROSS JOIN members USING (person)
            WHERE day = :day AND streak AND server = {SERVER} AND unlisted IS NULL
            ORDER BY streak DESC, name""",
            {"guild": guild, "day": day},
        )
        return dict(rows)

    async def note_online(self, now: float) -> None:
        """Keeps track of when the bot is online, so that its downtime ends no streak."""
        rows = await self._database.play.run(
            "SELECT since, until FROM uptime WHERE since <= ? ORDER BY since DESC LIMIT 1", (now,)
        )
        # All time before the first note counts as online.
        since, until = rows[0] if rows else (0, now - _NOTE_EVERY)
        if now - until >= _NOTE_EVERY:
            since = now if now - until > _SHORTEST_OUTAGE else since
            await self._database.writer.run("REPLACE INTO uptime VALUES (?, ?)", (since, now))


def _streak(sql: Sql, person: int, day: int) -> int:
    for last_day, streak in sql.run(
        "SELECT day, streak FROM puzzle_answers WHERE person = ?", (person,)
    ):
        if not any(_was_online(sql, missed) for missed in range(last_day + 1, day)):
            return int(streak)
    return 0


def _was_online(sql: Sql, day: int) -> bool:
    """Whether the bot was online for at least half of a day. It was, if nothing has been noted."""
    [(seconds,)] = sql.run(
        "SELECT sum(max(0, min(until, :end) - max(since, :start))) FROM uptime",
        {"start": day * DAY, "end": (day + 1) * DAY},
    )
    return seconds is None or seconds >= DAY / 2


def _copy(sql: Sql, person: int) -> dict[str, Any]:
    answers = json_rows(
        sql,
        "SELECT day, move, streak, best_streak, in_server FROM puzzle_answers WHERE person = ?",
        (person,),
        day=lambda day: iso_time(day * DAY).partition("T")[0],
        in_server=bool,
    )
    return {"puzzle": answers[0] if answers else None}


PERSONAL_DATA = PersonalData(
    identifying=("puzzle_answers",),
    copy_person=_copy,
    erase_person=("DELETE FROM puzzle_answers WHERE person = :person",),
    # An answer stays if it was given by DM, or if another server knows the person.
    erase_server=(
        f"""DELETE FROM puzzle_answers WHERE in_server AND NOT EXISTS (
            SELECT 1 FROM members WHERE person = puzzle_answers.person AND server IS NOT {SERVER}
        )""",
    ),
)
