"""Each day's puzzle, people's answers, and their streaks."""

from typing import Any, NamedTuple

from games.ratings import DAY
from storage.connection import Sql
from storage.database import Database
from storage.members import add_member
from storage.personal import SERVER, PersonalData, iso_time, json_rows

_DAYS_KEPT = 6
"""From the day before the earliest date on earth, to the day after the latest."""
_ANSWERS_KEPT = 4
_ANSWER = "SELECT day, move, streak, best_streak FROM puzzle_answers WHERE person = ?"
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


class Solver(NamedTuple):
    name: str
    streak: int


class Puzzles:
    """A `shift` is as `ServerSettings.shift_on` gives it."""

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
        rows = await self._database.play.run(f"{_ANSWER} ORDER BY day DESC LIMIT 1", (person,))
        return next(map(PuzzleAnswer._make, rows), None)

    async def answer_of(self, person: int, day: int) -> PuzzleAnswer | None:
        rows = await self._database.play.run(f"{_ANSWER} AND day = ?", (person, day))
        return next(map(PuzzleAnswer._make, rows), None)

    async def streak(self, person: int, day: int, shift: int = 0) -> int:
        """The streak that a right answer on `day` would add to."""
        return await self._database.play.transact(_streak, person, day, shift)

    async def answer(
        self, person: int, day: int, move: str, is_right: bool, shift: int = 0
    ) -> bool:
        """Stores a person's first answer to a day's puzzle. Gives False for any later one."""

        def write(sql: Sql) -> bool:
            if not sql.run(
                "INSERT OR IGNORE INTO puzzle_answers VALUES (?, ?, ?, ?, 0, 0, 0) RETURNING 1",
                (person, day, move, is_right),
            ):
                return False
            _count_streaks(sql, person, day, shift)
            _note_days(sql, person, day)
            sql.run(
                """DELETE FROM puzzle_answers WHERE person = :person AND day NOT IN (
                    SELECT day FROM puzzle_answers WHERE person = :person
                    ORDER BY day DESC LIMIT :kept
                )""",
                {"person": person, "kept": _ANSWERS_KEPT},
            )
            return True

        return await self._database.writer.transact(write)

    async def join_server(self, guild: int, person: int, name: str) -> None:
        """Notes that a person's latest answer was given in a server, which may then name them."""

        def write(sql: Sql) -> None:
            for (day,) in sql.run(
                """UPDATE puzzle_answers SET in_server = 1 WHERE (person, day) =
                    (SELECT person, max(day) FROM puzzle_answers WHERE person = ?) RETURNING day""",
                (person,),
            ):
                sql.run("INSERT OR IGNORE INTO servers (guild) VALUES (?)", (guild,))
                add_member(sql, guild, person, name, rename=True)
                _note_days(sql, person, day)

        await self._database.writer.transact(write)

    async def set_shared(self, person: int, day: int, is_shared: bool) -> bool:
        """Gives whether that changed anything."""
        return bool(
            await self._database.writer.run(
                """UPDATE puzzle_answers SET is_shared = :is_shared
                WHERE person = :person AND day = :day AND is_shared != :is_shared RETURNING 1""",
                {"person": person, "day": day, "is_shared": is_shared},
            )
        )

    async def solvers(self, guild: int, day: int) -> dict[int, Solver]:
        """A day's solvers in a server: by id, longest streak first, without the unlisted."""
        rows = await self._database.reports.run(
            f"""SELECT person, name, streak FROM puzzle_answers CROSS JOIN members USING (person)
            WHERE day = :day AND streak AND server = {SERVER} AND unlisted IS NULL
            ORDER BY streak DESC, name""",
            {"guild": guild, "day": day},
        )
        return {person: Solver(*solver) for person, *solver in rows}

    async def is_listed(self, guild: int, person: int) -> bool:
        """Whether a server may be shown how a person has done."""
        query = f"""SELECT 1 FROM members
        WHERE server = {SERVER} AND person = :person AND unlisted IS NULL"""
        return bool(await self._database.reports.run(query, {"guild": guild, "person": person}))

    async def last_answered(self, guild: int) -> int:
        """The last day whose puzzle a member of the server answered, or 0."""
        query = f"SELECT ifnull(max(day), 0) FROM puzzle_days WHERE server = {SERVER}"
        [(day,)] = await self._database.reports.run(query, {"guild": guild})
        return int(day)

    async def server_streak(self, guild: int, day: int, shift: int) -> int:
        """The days in a row, before `day`, on which someone in a server solved the puzzle."""

        def read(sql: Sql) -> int:
            streak, later = 0, day
            for (solved,) in sql.run(
                f"""SELECT day FROM puzzle_days WHERE server = {SERVER} AND is_solved AND day < :day
                ORDER BY day DESC""",
                {"guild": guild, "day": day},
            ):
                if _has_missed(sql, solved, later, shift):
                    break
                streak, later = streak + 1, solved
            return streak

        return await self._database.reports.transact(read)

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


def _streak(sql: Sql, person: int, day: int, shift: int) -> int:
    for last_day, _, streak, _ in sql.run(
        f"{_ANSWER} AND day < ? ORDER BY day DESC LIMIT 1", (person, day)
    ):
        if not _has_missed(sql, last_day, day, shift):
            return int(streak)
    return 0


def _count_streaks(sql: Sql, person: int, since: int, shift: int) -> None:
    """Later days are counted again, since a server further east may have asked them already."""
    for day, _, is_right, _ in sql.run(f"{_ANSWER} AND day >= ? ORDER BY day", (person, since)):
        streak = _streak(sql, person, day, shift) + 1 if is_right else 0
        sql.run(
            """UPDATE puzzle_answers SET streak = :streak, best_streak =
                (SELECT max(max(best_streak), :streak) FROM puzzle_answers WHERE person = :person)
            WHERE person = :person AND day = :day""",
            {"person": person, "day": day, "streak": streak},
        )


def _note_days(sql: Sql, person: int, day: int) -> None:
    """An answer counts for each server that would name the person as a solver."""
    sql.run(
        """INSERT INTO puzzle_days
        SELECT server, day, streak > 0 FROM puzzle_answers CROSS JOIN members USING (person)
        WHERE person = ? AND day = ? AND unlisted IS NULL
        ON CONFLICT DO UPDATE SET is_solved = max(is_solved, excluded.is_solved)""",
        (person, day),
    )


def _has_missed(sql: Sql, earlier: int, later: int, shift: int) -> bool:
    return any(_was_online(sql, day * DAY + shift) for day in range(earlier + 1, later))


def _was_online(sql: Sql, midnight: int) -> bool:
    """Whether the bot was online for at least half of a day. It was, if nothing has been noted."""
    [(seconds,)] = sql.run(
        "SELECT sum(max(0, min(until, :end) - max(since, :start))) FROM uptime",
        {"start": midnight, "end": midnight + DAY},
    )
    return seconds is None or seconds >= DAY / 2


def _copy(sql: Sql, person: int) -> dict[str, Any]:
    answers = json_rows(
        sql,
        """SELECT day, move, streak, best_streak, in_server, is_shared FROM puzzle_answers
        WHERE person = ? ORDER BY day DESC""",
        (person,),
        day=lambda day: iso_time(day * DAY).partition("T")[0],
        in_server=bool,
        is_shared=bool,
    )
    return {"puzzle": answers[0] if answers else None, "earlier_puzzles": answers[1:]}


PERSONAL_DATA = PersonalData(
    identifying=("puzzle_answers",),
    copy_person=_copy,
    erase_person=("DELETE FROM puzzle_answers WHERE person = :person",),
    # Answers stay if the latest was given by DM, or if another server knows the person.
    erase_server=(
        f"""DELETE FROM puzzle_answers WHERE (
            SELECT in_server FROM puzzle_answers own WHERE own.person = puzzle_answers.person
            ORDER BY day DESC LIMIT 1
        ) AND NOT EXISTS (
            SELECT 1 FROM members WHERE person = puzzle_answers.person AND server IS NOT {SERVER}
        )""",
        f"DELETE FROM puzzle_days WHERE server = {SERVER}",
    ),
)
