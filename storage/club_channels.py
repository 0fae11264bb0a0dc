"""The channel that each server has named for the bot's own posts, and what has been posted."""

from typing import Any, NamedTuple

from storage.connection import Sql
from storage.database import Database
from storage.personal import PersonalData, iso_time, json_rows

_COLUMNS = "guild, channel, person, language, named_at"
_HOLDS_THEIR_DM = "instr(posts, (SELECT dm_channel FROM people WHERE person = :person))"


class ClubChannel(NamedTuple):
    guild: int
    channel: int
    person: int | None
    """Who named it, and is told if the bot cannot post there."""
    language: str
    """That person's, for a server that has fixed none."""
    named_at: float


class Issue(NamedTuple):
    """One post of a series, such as the puzzle of one day. The numbers of a topic only rise."""

    guild: int
    topic: str
    number: int


class ClubChannels:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild: int) -> ClubChannel | None:
        query = f"SELECT {_COLUMNS} FROM club_channels WHERE guild = ?"
        return next(map(ClubChannel._make, await self._database.play.run(query, (guild,))), None)

    async def all(self) -> list[ClubChannel]:
        rows = await self._database.reports.run(f"SELECT {_COLUMNS} FROM club_channels")
        return [ClubChannel(*row) for row in rows]

    async def name(self, club: ClubChannel) -> None:
        """A post that had failed in another channel starts afresh."""
        statements = (
            "INSERT OR IGNORE INTO servers (guild) VALUES (:guild)",
            """DELETE FROM club_posts WHERE guild = :guild AND NOT is_done
            AND :channel IS NOT (SELECT channel FROM club_channels WHERE guild = :guild)""",
            "REPLACE INTO club_channels VALUES (:guild, :channel, :person, :language, :named_at)",
        )
        await self._database.writer.transact(Sql.run_each, statements, club._asdict())

    async def clear(self, guild: int) -> None:
        await self._database.writer.run("DELETE FROM club_channels WHERE guild = ?", (guild,))

    async def is_done(self, issue: Issue) -> bool:
        return bool(
            await self._database.reports.run(
                """SELECT 1 FROM club_posts
                WHERE guild = ? AND topic = ? AND (number, is_done) > (?, 0)""",
                issue,
            )
        )

    async def load_posts(self, issue: Issue) -> str | None:
        query = "SELECT posts FROM club_posts WHERE (guild, topic, number) = (?, ?, ?)"
        rows = await self._database.play.run(query, issue)
        return rows[0][0] if rows else None

    async def save_posts(self, issue: Issue, text: str) -> None:
        query = "REPLACE INTO club_posts VALUES (?, ?, ?, 0, ?)"
        await self._database.writer.run(query, (*issue, text))

    async def finish(self, issue: Issue) -> None:
        await self._database.writer.run("REPLACE INTO club_posts VALUES (?, ?, ?, 1, NULL)", issue)

    async def forget(self, guild: int, topic: str) -> None:
        query = "DELETE FROM club_posts WHERE guild = ? AND topic = ?"
        await self._database.writer.run(query, (guild, topic))


def _copy(sql: Sql, person: int) -> dict[str, Any]:
    named = "SELECT guild AS server, channel, named_at FROM club_channels WHERE person = :person"
    sending = f"SELECT guild AS server, topic FROM club_posts WHERE {_HOLDS_THEIR_DM}"
    who = {"person": person}
    return {
        "club_channels_named": json_rows(
            sql, named, who, server=str, channel=str, named_at=iso_time
        ),
        "club_news_being_sent": json_rows(sql, sending, who, server=str),
    }


PERSONAL_DATA = PersonalData(
    identifying=("club_channels", "club_posts"),
    copy_person=_copy,
    erase_person=(
        "UPDATE club_channels SET person = NULL WHERE person = :person",
        f"UPDATE club_posts SET is_done = 1, posts = NULL WHERE {_HOLDS_THEIR_DM}",
    ),
    erase_server=(
        "DELETE FROM club_channels WHERE guild = :guild",
        "DELETE FROM club_posts WHERE guild = :guild",
    ),
)
