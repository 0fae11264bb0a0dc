"""The people whom each server knows: their names, who is listed, and whom its lobbies call."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from storage.connection import Sql
from storage.personal import SERVER, MemberKey, PersonalData, json_rows

NO_SERVER = 0
"""Stands where a server's id would, for the games that are played in DMs."""
_MEMBER = f"server = {SERVER} AND person = :person"


class Unlisted(StrEnum):
    """Why someone is left off a leaderboard. Their games are rated all the same."""

    GONE = "gone"
    """They are not in the server. Being seen there lists them again."""
    MODERATOR = "moderator"


def add_server(sql: Sql, guild: int) -> int:
    """Gives our own number for a server, adding it if it is new."""
    [(server,)] = sql.run(
        """INSERT INTO servers (guild) VALUES (?)
        ON CONFLICT DO UPDATE SET guild = guild RETURNING id""",
        (guild,),
    )
    return int(server)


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


def set_called_for(sql: Sql, guild: int, person: int, name: str, games: Sequence[str]) -> None:
    """Sets the games whose lobbies call someone. Asking for none stores nobody new."""
    if games:
        add_server(sql, guild)
        add_member(sql, guild, person, name, rename=False)
    sql.run(
        f"UPDATE members SET called_for = :games WHERE {_MEMBER}",
        {"guild": guild, "person": person, "games": " ".join(games)},
    )


def called_for(sql: Sql, guild: int) -> dict[int, list[str]]:
    query = f"SELECT person, called_for FROM members WHERE server = {SERVER} AND called_for != ''"
    return {person: games.split() for person, games in sql.run(query, {"guild": guild})}


def _copy(sql: Sql, who: MemberKey) -> dict[str, Any]:
    query = """SELECT guild AS id, name AS name_shown, unlisted AS left_off_leaderboard, called_for
    FROM members JOIN servers ON servers.id = server WHERE members.id = :member"""
    return json_rows(sql, query, who, id=json_id, called_for=str.split)[0]


def json_id(id: int) -> str | None:
    """A server's or a channel's id for a person's copy. A game in a DM is stored with neither."""
    return str(id) if id else None


PERSONAL_DATA = PersonalData(
    identifying=("members",),
    copy_member=_copy,
    erase_member=("DELETE FROM members WHERE id = :member",),
    erase_server=(f"DELETE FROM members WHERE server = {SERVER}",),
)
