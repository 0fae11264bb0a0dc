"""How a feature says what it stores about people and servers, beside the SQL that stores it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, TypeAlias

from storage.connection import Parameters, Sql

SERVER = "(SELECT id FROM servers WHERE guild = :guild)"
"""Our own number for the server that Discord calls `:guild`."""
MemberKey: TypeAlias = Mapping[str, int]
"""One person in one server, by our own numbers: `server` and `member`."""

_LARGEST_EXACT = 2**53
"""Many readers of JSON round any number above this."""


@dataclass(frozen=True)
class PersonalData:
    """A feature's part in copying and erasing. List it in `storage.erasure.FEATURES`."""

    identifying: tuple[str, ...] = ()
    """Its tables that may hold one of Discord's ids, or a person's name."""
    copy_person: Callable[[Sql, int], dict[str, Any]] = lambda sql, person: {}
    """Gives its part of the copy of a person's data."""
    copy_member: Callable[[Sql, MemberKey], dict[str, Any]] = lambda sql, who: {}
    """The same, for each server in which the person is known."""
    erase_person: tuple[str, ...] = ()
    """Statements that take a `:person`."""
    erase_member: tuple[str, ...] = ()
    """Statements that take a `:server` and a `:member`, for each server that knows the person."""
    erase_history: tuple[str, ...] = ()
    """Statements that delete some of a `:guild`'s rows from a long table. They are repeated."""
    erase_server: tuple[str, ...] = ()
    """Statements that delete the rest of a `:guild`'s rows."""


def delete_some(table: str) -> str:
    """A statement for `erase_history`, for a table whose key begins `server, member`."""
    return f"""DELETE FROM {table} WHERE server = {SERVER}
    AND member IN (SELECT member FROM {table} WHERE server = {SERVER} LIMIT 10000)"""


def json_rows(
    sql: Sql, query: str, parameters: Parameters, **writers: Callable[[Any], object]
) -> list[dict[str, Any]]:
    """A query's rows as JSON objects. `writers` says how to write the columns that it names."""
    rows = sql.sqlite.execute(query, parameters)
    names = [name for name, *_ in rows.description]
    return [
        {name: writers.get(name, _exact)(value) for name, value in zip(names, row, strict=True)}
        for row in rows
    ]


def iso_time(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def _exact(value: object) -> object:
    return str(value) if isinstance(value, int) and value > _LARGEST_EXACT else value
