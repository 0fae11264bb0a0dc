"""A copy of everything that is stored about one person, with nothing of anyone else's."""

from datetime import UTC, datetime
from typing import Any

from storage.connection import Transaction
from storage.tables import HOLDING

_STANDING = ("game", "rating", "games", "wins", "best_score", "practice_games", "practice_wins")
_SEAT = ("game", "practice", "seat", "score", "own_moves", "moves", "rating_before", "rating_after")


async def export(sql: Transaction, person: int) -> dict[str, Any]:
    """Ids are strings, as in Discord's own JSON: many readers would round numbers so large."""
    preferences = await sql.run(
        "SELECT language, dms, alerts FROM people WHERE person = ?", (person,)
    )
    memberships = await sql.run(
        """SELECT guild, name, unlisted, server, members.id
        FROM members JOIN servers ON servers.id = server WHERE person = ?""",
        (person,),
    )
    return {
        "id": str(person),
        "preferences": next(
            ({"language": code, "dms": bool(dms), "alerts": how} for code, dms, how in preferences),
            None,
        ),
        "tables": [
            {"id": str(id), "server": str(guild), "channel": str(channel)}
            for id, guild, channel, _ in await sql.run(HOLDING, {"person": person})
        ],
        "servers": [
            {
                "id": str(guild),
                "name_shown": name,
                "left_off_leaderboard": unlisted,
                "standings": await _standings(sql, server, member),
                "games": await _games(sql, member),
            }
            for guild, name, unlisted, server, member in memberships
        ],
    }


async def _standings(sql: Transaction, server: int, member: int) -> list[dict[str, Any]]:
    rows = await sql.run(
        f"SELECT {', '.join(_STANDING)} FROM standings WHERE server = ? AND member = ?",
        (server, member),
    )
    return [dict(zip(_STANDING, row, strict=True)) for row in rows]


async def _games(sql: Transaction, member: int) -> list[dict[str, Any]]:
    rows = await sql.run(
        f"""SELECT result, channel, seats.finished_at, quit, gone, {", ".join(_SEAT)}
        FROM seats JOIN results ON results.id = result JOIN rooms ON rooms.id = room
        WHERE member = ? ORDER BY seats.finished_at""",
        (member,),
    )
    return [
        {
            "id": str(id),
            "channel": str(channel),
            "finished_at": datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds"),
            "quit": bool(quit),
            "left_server": bool(gone),
        }
        | dict(zip(_SEAT, seat, strict=True))
        for id, channel, at, quit, gone, *seat in rows
    ]
