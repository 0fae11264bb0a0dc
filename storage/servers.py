"""Each server's settings, and when the bot was removed from it."""

import json
from dataclasses import dataclass, field

from storage.database import Database
from storage.personal import SERVER, PersonalData


@dataclass(frozen=True)
class ServerSettings:
    language: str | None = None
    clock: int | None = None
    options: dict[str, dict[str, bool | int | str]] = field(default_factory=dict)
    """For each game, the defaults that the server has set for the game's own options."""


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild: int) -> ServerSettings:
        rows = await self._database.play.run(
            "SELECT language, clock, options FROM servers WHERE guild = ?", (guild,)
        )
        [(language, clock, options)] = rows or [(None, None, "{}")]
        return ServerSettings(language, clock, json.loads(options))

    async def configure(self, guild: int, settings: ServerSettings) -> None:
        await self._database.writer.run(
            """INSERT INTO servers (guild, language, clock, options) VALUES (?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET
                language = excluded.language, clock = excluded.clock, options = excluded.options""",
            (guild, settings.language, settings.clock, json.dumps(settings.options)),
        )

    async def known(self) -> set[int]:
        """The servers of which anything is stored."""
        rows = await self._database.reports.run(
            "SELECT guild FROM servers UNION SELECT guild FROM tables"
        )
        return {guild for (guild,) in rows}

    async def removed(self, guild: int, at: float) -> None:
        """Notes that the bot is no longer in a server. The earliest time stands."""
        await self._database.writer.run(
            """INSERT INTO servers (guild, removed_at) VALUES (:guild, :at)
            ON CONFLICT DO UPDATE SET removed_at = :at
            WHERE removed_at IS NULL OR removed_at > :at""",
            {"guild": guild, "at": at},
        )

    async def returned(self, guild: int) -> None:
        await self._database.writer.run(
            "UPDATE servers SET removed_at = NULL WHERE guild = ? AND removed_at IS NOT NULL",
            (guild,),
        )

    async def removed_before(self, at: float) -> list[int]:
        rows = await self._database.reports.run(
            "SELECT guild FROM servers WHERE removed_at < ? ORDER BY removed_at", (at,)
        )
        return [guild for (guild,) in rows]


PERSONAL_DATA = PersonalData(
    identifying=("servers", "rooms"),
    erase_server=(
        f"DELETE FROM rooms WHERE server = {SERVER}",
        "DELETE FROM servers WHERE guild = :guild",
    ),
)
