"""Finished games: storing one, and finding it again for a replay."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from games.ratings import Finisher, Practice
from storage.accuracies import add_unjudged
from storage.connection import Sql
from storage.database import Database
from storage.members import NO_SERVER, add_member, add_server, json_id, set_present
from storage.personal import SERVER, MemberKey, PersonalData, iso_time, json_rows
from storage.ratings import RatingChange, Tally

__all__ = [
    "FinishedGame",
    "Finisher",
    "Practice",
    "RatingChange",
    "Result",
    "Results",
    "Summary",
    "add_result",
]


@dataclass(frozen=True)
class Result:
    """A game as it ended."""

    id: int
    """The table's id."""
    guild: int
    channel: int
    audience: int
    """The channel whose viewers may see the game."""
    game: str
    finished_at: float
    setup: str
    steps: str
    """Neither this nor `setup` may hold an id or a name: erasure does not look inside them."""
    seats: tuple[Finisher, ...]
    stand_ins: tuple[int, ...] = ()
    """The index among the steps of each move that a computer made in a person's seat."""
    played_out: bool = False
    """The game could not go on, so computers finished it."""


@dataclass(frozen=True)
class FinishedGame:
    """A stored result, with how it was counted."""

    result: Result
    practice: Practice | None
    ratings: tuple[RatingChange | None, ...]
    """By seat."""


@dataclass(frozen=True)
class Summary:
    """A finished game as a list of replays shows it."""

    id: int
    channel: int
    audience: int
    game: str
    finished_at: float
    names: tuple[str, ...]
    """By seat. An erased person's is empty."""
    people: tuple[int, ...]
    """The ids of the people who played."""


_NAME = "coalesce(name, computer_name, '')"
_WITH_SEATS = """
JOIN rooms room ON room.id = results.room
JOIN rooms audience ON audience.id = results.audience
JOIN seats ON seats.result = results.id
LEFT JOIN members ON members.id = seats.member
"""


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild: int, id: int) -> FinishedGame | None:
        """A game of that server, with each person under the name they last played by there."""
        rows = await self._database.play.run(
            f"""SELECT room.channel, audience.channel, game, results.finished_at, setup, steps,
                stand_ins, played_out, practice,
                rating_before, rating_after, provisional,
                person, {_NAME}, score, own_moves, moves, quit, erased, stopped, excused, gone
            FROM results {_WITH_SEATS}
            WHERE results.id = :id AND results.server = {SERVER} ORDER BY seat""",
            {"guild": guild, "id": id},
        )
        if not rows:
            return None
        channel, audience, game, at, setup, packed, stand_ins, played_out, practice = rows[0][:9]
        steps = zlib.decompress(packed).decode()
        seats = tuple(_finisher(row[12:]) for row in rows)
        by_computers = tuple(json.loads(stand_ins)), bool(played_out)
        return FinishedGame(
            Result(id, guild, channel, audience, game, at, setup, steps, seats, *by_computers),
            Practice(practice) if practice else None,
            tuple(_change(*row[9:12]) for row in rows),
        )

    async def recent(
        self, guild: int, limit: int, *, channel: int | None = None, person: int | None = None
    ) -> list[Summary]:
        """A server's games, newest first: all, or only those of a channel, a person or both."""
        room = f"(SELECT id FROM rooms WHERE server = {SERVER} AND channel = :channel)"
        if person is not None:
            chosen = f"""SELECT result FROM seats WHERE member =
                (SELECT member FROM memberships WHERE guild = :guild AND person = :person)
                AND (:channel IS NULL OR (SELECT room FROM results WHERE id = result) = {room})"""
        elif channel is not None:
            chosen = f"SELECT id FROM results WHERE room = {room}"
        else:
            chosen = f"SELECT id FROM results WHERE server = {SERVER}"
        rows = await self._database.reports.run(
            f"""SELECT results.id, room.channel, audience.channel, game, results.finished_at,
                {_NAME}, person
            FROM results {_WITH_SEATS}
            WHERE results.id IN ({chosen} ORDER BY finished_at DESC, 1 DESC LIMIT :limit)
            ORDER BY results.finished_at DESC, results.id DESC, seat""",
            {"guild": guild, "channel": channel, "person": person, "limit": limit},
        )
        return [_summary(list(seats)) for _, seats in groupby(rows, key=lambda row: row[0])]


def add_result(sql: Sql, result: Result) -> None:
    """Stores a result and counts it, unless it is stored already."""
    if sql.run("SELECT 1 FROM results WHERE id = ?", (result.id,)):
        return
    server = add_server(sql, result.guild)
    rooms = dict(
        sql.run(
            """INSERT INTO rooms (server, channel) VALUES (?, ?), (?, ?)
            ON CONFLICT DO UPDATE SET channel = channel RETURNING channel, id""",
            (server, result.channel, server, result.audience),
        )
    )
    members = [_member(sql, result.guild, seat) for seat in result.seats]
    seats = list(zip(members, result.seats, strict=True))
    practice, changes = Tally(sql, server, result.game, result.finished_at, seats).count(result.id)
    sql.run(
        """INSERT INTO results VALUES (
            :id, :server, :room, :seen_from, :game, :finished_at, :practice, :setup, :packed,
            :stand_ins, :played_out
        )""",
        vars(result)
        | {
            "server": server,
            "room": rooms[result.channel],
            "seen_from": rooms[result.audience],
            "practice": practice,
            "stand_ins": json.dumps(result.stand_ins),
            "packed": zlib.compress(result.steps.encode()),
        },
    )
    unrated = {"before": None, "after": None, "provisional": None}
    sql.run_many(
        """INSERT INTO seats VALUES (
            :result, :seat, :member, iif(:member OR :erased, NULL, :name), :erased, :finished_at,
            :score, :own_moves, :moves, :quit, :before, :after, :provisional,
            :stopped, :excused, :gone
        )""",
        [
            {"result": result.id, "seat": seat, "member": member, "finished_at": result.finished_at}
            | vars(finisher)
            | (vars(changes[member]) if member in changes else unrated)
            for seat, (member, finisher) in enumerate(seats)
        ],
    )
    add_unjudged(sql, result.id)


def _member(sql: Sql, guild: int, seat: Finisher) -> int | None:
    """Stores the person in a seat, if there is one, and gives their number as a member."""
    if seat.person is None:
        return None
    # Someone who was not there at the end may since have changed their name, or left the server.
    member = add_member(sql, guild, seat.person, seat.name, rename=not seat.quit)
    if seat.gone or not seat.quit:
        set_present(sql, guild, seat.person, not seat.gone)
    return member


def _finisher(row: Sequence[Any]) -> Finisher:
    person, name, score, own_moves, moves, quit, erased, stopped, excused, gone = row
    absence = bool(quit), bool(erased), stopped, bool(excused), bool(gone)
    return Finisher(person, name, score, own_moves, moves, *absence)


def _change(before: int | None, after: int, provisional: int) -> RatingChange | None:
    return None if before is None else RatingChange(before, after, bool(provisional))


def _summary(seats: list[Any]) -> Summary:
    id, channel, audience, game, finished_at, _, _ = seats[0]
    names = tuple(name for *_, name, _ in seats)
    people = tuple(person for *_, person in seats if person is not None)
    return Summary(id, channel, audience, game, finished_at, names, people)


def _copy(sql: Sql, who: MemberKey) -> dict[str, Any]:
    own = "WHERE server = :server AND member = :member GROUP BY result"
    games = json_rows(
        sql,
        f"""SELECT results.id, channel, seats.finished_at, game, practice, seat, score, place,
            own_moves, moves, quit, excused, gone AS left_server, rating_before, rating_after,
            accuracy, steps AS moves_of_seat
        FROM seats JOIN results ON results.id = result JOIN rooms ON rooms.id = room
        LEFT JOIN (SELECT result, place FROM placings {own}) USING (result)
        LEFT JOIN (SELECT result, accuracy FROM accuracies {own}) USING (result)
        WHERE member = :member ORDER BY seats.finished_at""",
        who,
        id=str,
        channel=json_id,
        finished_at=iso_time,
        quit=bool,
        excused=bool,
        left_server=bool,
    )
    for game in games:
        # Only a move has a seat. The other steps are outcomes of chance, such as everyone's cards.
        steps = map(json.loads, zlib.decompress(game["moves_of_seat"]).splitlines())
        game["moves_of_seat"] = [s for s in steps if "seat" in s and s["seat"] == game["seat"]]
    return {"games": games}


_SOME_RESULTS = f"(SELECT id FROM results WHERE server = {SERVER} ORDER BY finished_at LIMIT 2000)"
_IN_DMS = f":server = (SELECT id FROM servers WHERE guild = {NO_SERVER})"
PERSONAL_DATA = PersonalData(
    copy_member=_copy,
    erase_member=(
        # A game in a DM is nobody else's, so it goes whole.
        f"""DELETE FROM seats
        WHERE {_IN_DMS} AND result IN (SELECT result FROM seats WHERE member = :member)""",
        f"""DELETE FROM results WHERE {_IN_DMS} AND server = :server
        AND NOT EXISTS (SELECT 1 FROM seats WHERE result = results.id)""",
        """UPDATE seats SET member = NULL, erased = 1, gone = 0,
            rating_before = NULL, rating_after = NULL, provisional = NULL
        WHERE member = :member""",
    ),
    erase_history=(
        f"DELETE FROM seats WHERE result IN {_SOME_RESULTS}",
        f"DELETE FROM results WHERE id IN {_SOME_RESULTS}",
    ),
)
