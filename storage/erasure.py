"""Erases a person or a server, down to the bytes of the database's pages.

SQLite zeroes a deleted row and any page that it frees. But as it moves rows between a table's
pages, it leaves stale copies in their unused space. So the small tables that hold ids and names
are written afresh. `VACUUM` would do as well, but would hold up play while it copied the history.
"""

import re
import secrets
from enum import StrEnum
from itertools import count
from typing import Any, NamedTuple

from games.ratings import TAGS
from storage import (
    accuracies,
    club_channels,
    members,
    puzzles,
    ratings,
    results,
    saved_tables,
    seasons,
    servers,
    tournaments,
)
from storage.connection import Sql
from storage.personal import MemberKey, PersonalData, json_rows

_FIRST_SCHEMA_WITH_MARKS = 7


class SubjectKind(StrEnum):
    PERSON = "person"
    SERVER = "server"


class Mark(NamedTuple):
    """All that an erasure leaves, so that it can be made again in a backup that is restored.

    The remainder is too short to give an id back. The divisor is chosen so that, of all the ids
    that were stored, only the erased one left that remainder.
    """

    id: int
    """Random. A backup that has the mark was made after the erasure."""
    kind: SubjectKind
    divisor: int
    remainder: int


class Evidence(NamedTuple):
    """What a database shows of the erasures that were made in it."""

    marks: list[Mark]
    seats: list[tuple[int, int, float]]
    """The result, number and time of each erased seat. These tell of erasures older than marks."""


def _copy_preferences(sql: Sql, person: int) -> dict[str, Any]:
    rows = json_rows(sql, "SELECT * FROM people WHERE person = ?", (person,), dms=bool)
    for row in rows:
        del row["person"]
    return {"preferences": rows[0] if rows else None}


_GENERAL = PersonalData(
    identifying=("people", "meta", "erasures"),
    copy_person=_copy_preferences,
    erase_person=("DELETE FROM people WHERE person = :person",),
)
FEATURES = (
    club_channels.PERSONAL_DATA,  # first, since it finds a person's DM through their preferences
    _GENERAL,
    saved_tables.PERSONAL_DATA,
    tournaments.PERSONAL_DATA,
    puzzles.PERSONAL_DATA,
    ratings.PERSONAL_DATA,
    seasons.PERSONAL_DATA,
    accuracies.PERSONAL_DATA,
    results.PERSONAL_DATA,
    # These come last, since the others find their rows through them.
    members.PERSONAL_DATA,
    servers.PERSONAL_DATA,
)
HISTORY = tuple(statement for feature in FEATURES for statement in feature.erase_history)
_STORED_IDS = {
    SubjectKind.PERSON: """SELECT person AS id FROM people UNION ALL SELECT person FROM members
        UNION ALL SELECT person FROM puzzle_answers
        UNION ALL SELECT person FROM club_channels""",
    SubjectKind.SERVER: "SELECT guild AS id FROM servers UNION ALL SELECT guild FROM tables",
}


def memberships(sql: Sql, person: int) -> list[MemberKey]:
    rows = sql.run("SELECT server, id FROM members WHERE person = ?", (person,))
    return [{"server": server, "member": member} for server, member in rows]


def erase(sql: Sql, kind: SubjectKind, subject: int, now: float) -> bool:
    """Deletes all that is stored of a person or a server. Gives whether there was anything."""
    if kind is SubjectKind.PERSON:
        had_rows = _delete_person(sql, subject, now)
    else:
        had_rows = _delete_server(sql, subject)
    had_note = sql.run(
        "DELETE FROM erasures WHERE (kind, subject) = (?, ?) RETURNING 1", (kind, subject)
    )
    if not (had_rows or had_note):
        return False
    _leave_mark(sql, kind, subject)
    for table in (table for feature in FEATURES for table in feature.identifying):
        sql.run(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        sql.run(f"DELETE FROM {table}")
        sql.run(f"INSERT INTO {table} SELECT * FROM kept")
        sql.run("DROP TABLE kept")
    return True


def _delete_person(sql: Sql, person: int, now: float) -> bool:
    known_in = memberships(sql, person)
    for who in known_in:
        seasons.close_ended(sql, now)
        sql.run_each((each for feature in FEATURES for each in feature.erase_member), who)
    statements = (each for feature in FEATURES for each in feature.erase_person)
    return sql.run_each(statements, {"person": person}) or bool(known_in)


def _delete_server(sql: Sql, guild: int) -> bool:
    while sql.run_each(HISTORY, {"guild": guild}):
        pass
    statements = (each for feature in FEATURES for each in feature.erase_server)
    had_rows = sql.run_each(statements, {"guild": guild})
    _delete_people_without_games(sql)
    return had_rows


def _delete_people_without_games(sql: Sql) -> None:
    """Keeps anyone who turned DMs or alerts off, or the bot would start sending them again."""
    idle = """SELECT person FROM people
    WHERE dms AND alerts != 'none' AND person NOT IN (SELECT person FROM members)"""
    people = {person for (person,) in sql.run(idle)}
    if not people:
        return
    long_number = re.compile(rb"\d{%d,19}" % len(str(min(people))))
    for (save,) in sql.run(
        """SELECT CAST(snapshot || ' ' || ifnull(posts, '') AS BLOB)
        FROM tables LEFT JOIN deliveries USING (id)
        UNION ALL SELECT CAST(snapshot AS BLOB) FROM tournaments"""
    ):
        people -= set(map(int, long_number.findall(save)))
    sql.run_many("DELETE FROM people WHERE person = ?", zip(people))


def _leave_mark(sql: Sql, kind: SubjectKind, subject: int) -> None:
    if subject < 0:  # an earlier version had already put a number of its own in the id's place
        return
    divisor = next(d for d in count(TAGS) if not _matching(sql, kind, d, subject % d))
    mark = Mark(secrets.randbits(63), kind, divisor, subject % divisor)
    sql.run("INSERT INTO erasure_marks VALUES (?, ?, ?, ?)", mark)


def _matching(sql: Sql, kind: SubjectKind, divisor: int, remainder: int) -> set[int]:
    rows = sql.run(f"SELECT id FROM ({_STORED_IDS[kind]}) WHERE id % ? = ?", (divisor, remainder))
    return {id for (id,) in rows}


def evidence_in(sql: Sql, version: int) -> Evidence:
    marks = sql.run("SELECT * FROM erasure_marks") if version >= _FIRST_SCHEMA_WITH_MARKS else []
    seats = sql.run("SELECT result, seat, finished_at FROM seats WHERE erased")
    return Evidence([Mark(id, SubjectKind(kind), *rest) for id, kind, *rest in marks], seats)


def adopt(sql: Sql, evidence: Evidence) -> set[tuple[SubjectKind, int]]:
    """Takes in another database's marks, and gives whom this one has yet to erase."""
    found = set()
    for mark in evidence.marks:
        if sql.run("INSERT OR IGNORE INTO erasure_marks VALUES (?, ?, ?, ?) RETURNING 1", mark):
            found |= {(mark.kind, id) for id in _matching(sql, *mark[1:])}
    for seat in evidence.seats:
        rows = sql.run(
            """SELECT person FROM seats JOIN members ON id = member
            WHERE (result, seat, finished_at) = (?, ?, ?)""",
            seat,
        )
        found |= {(SubjectKind.PERSON, person) for (person,) in rows}
    return found
