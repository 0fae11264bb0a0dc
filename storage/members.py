"""The people whom each server knows: their names, and whether its leaderboards list them."""

from enum import StrEnum
from typing import Any

from storage.connection import Sql
from storage.personal import SERVER, MemberKey, PersonalData, json_rows

_MEMBER = f"server = {SERVER} AND person = :person"


class Unlisted(StrEnum):
    """Why someone is left off a leaderboard. Their games are rated all the same."""

    GONE = "gone"
    """They are not in the server. Being seen there lists them again."""
    MODERATOR = "moderator"


def add_member(sql: Sql, guild: int, person: int, name: str, *, rename: bool) -> int:
    """Gives a person's number as a member of a stored server, adding them if they are new."""
    [(member,)] = sql.run(
        f"""INSERT INTO members (server, person, name) VALUES ({SERVER}, :person, :name)
        ON CONFLICT DO UPDATE SET name = iif(:rename, :name, name) RETURNING id""",
        {"guild": guild, "person": person, "name": name, "rename": rename},
    )
    return int(member)


def unlisted(sql: Sql, guild: int, person: int) -> Unlisted | None:
    who = {"guild": guild, "person": person}
    rows = sql.run(f"SELECT unlisted FROM members WHERE {_MEMBER} AND unlisted NOT NULL", who)
    return Unlisted(rows[0][0]) if rows else None


def set_unlisted(sql: Sql, guild: int, person: int, why: Unlisted | None) -> None:
    """Unlists someone, or with None lists them. Going does not replace a moderator's reason."""
    for server, member in sql.run(
        f"""UPDATE members SET unlisted = :why WHERE {_MEMBER} AND unlisted IS NOT :why
            AND (unlisted IS NULL OR :why IS NOT '{Unlisted.GONE}') RETURNING server, id""",
        {"guild": guild, "person": person, "why": why},
    ):
        sql.run(
            "UPDATE standings SET listed = ? WHERE server = ? AND member = ? AND games",
            (why is None, server, member),
        )


def set_present(sql: Sql, guild: int, person: int, is_present: bool) -> None:
    """Lists someone, or marks them as gone, unless a moderator has unlisted them."""
    if unlisted(sql, guild, person) is not Unlisted.MODERATOR:
        set_unlisted(sql, guild, person, None if is_present else Unlisted.GONE)


def _copy(sql: Sql, who: MemberKey) -> dict[str, Any]:
    query = """SELECT guild AS id, name AS name_shown, unlisted AS left_off_leaderboard
    FROM members JOIN servers ON servers.id = server WHERE members.id = :member"""
    return json_rows(sql, query, who, id=str)[0]


PERSONAL_DATA = PersonalData(
    identifying=("members",),
    copy_member=_copy,
    erase_member=("DELETE FROM members WHERE id = :member",),
    erase_server=(f"DELETE FROM members WHERE server = {SERVER}",),
)
