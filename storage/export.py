"""A copy of everything that is stored about one person, with nothing of anyone else's."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any

from games.ratings import DAY
from games.seasons import Season
from storage.connection import Transaction
from storage.saved_tables import HOLDING

HOLDING_BY_TABLE = {
    "tables": HOLDING,
    "tournaments": """SELECT id, guild, aside FROM tournaments
        WHERE instr(CAST(snapshot || ' ' || ifnull(posts, '') AS BLOB), CAST(:person AS BLOB))""",
}
"""Finds the saves that mention a `:person`. Each row begins `id, guild`, and ends with `aside`."""

_READABLE: Mapping[str, Callable[[Any], object]] = {
    "id": str,
    "channel": str,
    "finished_at": lambda at: datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds"),
    "day": lambda day: datetime.fromtimestamp(day * DAY, UTC).date().isoformat(),
    "season": lambda number: f"{Season(number).year}-Q{Season(number).quarter}",
    "won": bool,
    "quit": bool,
    "excused": bool,
    "left_server": bool,
}
"""How a column of each of these names is written."""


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
    answers = await _rows(
        sql, "day, move, streak, best_streak", "puzzle_answers WHERE person = :id", {"id": person}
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
        "tournaments": [
            {"id": str(id), "server": str(guild)}
            for id, guild, _ in await sql.run(HOLDING_BY_TABLE["tournaments"], {"person": person})
        ],
        "puzzle": next(iter(answers), None),
        "servers": [
            {
                "id": str(guild),
                "name_shown": name,
                "left_off_leaderboard": unlisted,
                **await _in_server(sql, {"server": server, "member": member}),
            }
            for guild, name, unlisted, server, member in memberships
        ],
    }


async def _in_server(sql: Transaction, who: Mapping[str, int]) -> dict[str, Any]:
    async def rows(columns: str, source: str) -> list[dict[str, Any]]:
        return await _rows(sql, columns, source, who)

    def of_each_game(column: str, table: str) -> str:
        return f"SELECT result, max({column}) AS {column} FROM {table} WHERE {own} GROUP BY result"

    own = "server = :server AND member = :member"
    return {
        "standings": await rows(
            "game, rating, games, wins, best_score, practice_games, practice_wins",
            f"standings WHERE {own}",
        ),
        "seasons": await rows("season, game, rating, games, wins", f"season_standings WHERE {own}"),
        "seasons_led": await rows("season, game", "season_leaders WHERE member = :member"),
        "tournaments": await rows(
            """event.id, channel, finished_at, game, place, points, wins, share,
            own.has_title AS won""",
            """tournament_places own JOIN tournament_results event ON event.id = tournament
            JOIN rooms ON rooms.id = room WHERE member = :member ORDER BY finished_at""",
        ),
        "against_each_rival": await rows(
            "game, ahead, behind, level",
            f"""(SELECT game, ahead, behind, level FROM rivals WHERE {own} UNION ALL
            SELECT game, behind, ahead, level FROM rivals
            WHERE server = :server AND other = :member)""",
        ),
        "games": await rows(
            """results.id, channel, seats.finished_at, game, practice, seat, score, place,
            own_moves, moves, quit, excused, gone AS left_server, rating_before, rating_after,
            accuracy""",
            f"""seats JOIN results ON results.id = result JOIN rooms ON rooms.id = room
            LEFT JOIN ({of_each_game("place", "placings")}) USING (result)
            LEFT JOIN ({of_each_game("accuracy", "accuracies")}) USING (result)
            WHERE member = :member ORDER BY seats.finished_at""",
        ),
    }


async def _rows(
    sql: Transaction, columns: str, source: str, values: Mapping[str, int]
) -> list[dict[str, Any]]:
    names = [column.split()[-1].split(".")[-1] for column in columns.split(",")]
    return [
        {
            name: _READABLE[name](value) if name in _READABLE else value
            for name, value in zip(names, row, strict=True)
        }
        for row in await sql.run(f"SELECT {columns} FROM {source}", values)
    ]
