"""How accurately each person played each game, and which games have yet to be judged."""

from typing import NamedTuple

from storage.connection import Sql
from storage.database import Database
from storage.personal import PersonalData, delete_some

LATEST_GAMES = 20
_MEMBERSHIP = """(server, member) =
    (SELECT server, member FROM memberships WHERE guild = :guild AND person = :person)"""


class Unjudged(NamedTuple):
    guild: int
    person: int
    result: int


class Trend(NamedTuple):
    """One person's latest games of one kind in a server."""

    accuracies: tuple[float, ...]
    """Oldest first."""
    unjudged: int


class Accuracies:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def next_to_judge(self) -> Unjudged | None:
        """The newest game with no accuracy yet, so that those who have just played come first."""
        rows = await self._database.reports.run(
            """SELECT guild, person, result FROM accuracies JOIN memberships USING (member)
            WHERE NOT judged ORDER BY finished_at DESC LIMIT 1"""
        )
        return next(map(Unjudged._make, rows), None)

    async def set(self, guild: int, person: int, result: int, accuracy: float | None) -> None:
        """Stores a game's accuracy, unless it has one already or its player has been erased."""
        await self._database.writer.run(
            f"""UPDATE accuracies SET judged = 1, accuracy = :accuracy
            WHERE {_MEMBERSHIP} AND result = :result AND NOT judged""",
            {"guild": guild, "person": person, "result": result, "accuracy": accuracy},
        )

    async def trend(self, guild: int, person: int, game: str) -> Trend:
        rows = await self._database.reports.run(
            f"""SELECT judged, accuracy FROM accuracies WHERE {_MEMBERSHIP} AND game = :game
            ORDER BY finished_at DESC LIMIT {LATEST_GAMES}""",
            {"guild": guild, "person": person, "game": game},
        )
        accuracies = tuple(accuracy for _, accuracy in reversed(rows) if accuracy is not None)
        return Trend(accuracies, sum(not judged for judged, _ in rows))


def add_unjudged(sql: Sql, result: int) -> None:
    """Notes each person who made a move in a result that has just been stored."""
    sql.run(
        """INSERT INTO accuracies (server, member, game, finished_at, result)
        SELECT server, member, game, results.finished_at, result
        FROM seats JOIN results ON results.id = result
        WHERE result = ? AND member IS NOT NULL AND own_moves""",
        (result,),
    )


# A person's copy has each accuracy beside its game: see `storage.results`.
PERSONAL_DATA = PersonalData(
    erase_member=("DELETE FROM accuracies WHERE server = :server AND member = :member",),
    erase_history=(delete_some("accuracies"),),
)
