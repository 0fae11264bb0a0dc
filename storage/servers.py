"""Each server's settings, and when the bot was removed from it."""

import json
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from games.ratings import DAY
from storage.database import Database
from storage.personal import SERVER, PersonalData

_DAY_ZERO = date(1970, 1, 1)


@dataclass(frozen=True)
class ServerSettings:
    language: str | None = None
    clock: int | None = None
    options: dict[str, dict[str, bool | int | str]] = field(default_factory=dict)
    """For each game, the defaults that the server has set for the game's own options."""
    timezone: str | None = None

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone or "UTC")

    def day_at(self, timestamp: float) -> int:
        """The number of the server's date. One date has the same number everywhere."""
        return (datetime.fromtimestamp(timestamp, self.zone).date() - _DAY_ZERO).days

    def start_of(self, day: int) -> int:
        """The server's midnight, as a Unix time."""
        return int(datetime.combine(date_of(day), time(), self.zone).timestamp())

    def shift_on(self, day: int) -> int:
        """The seconds by which a day starts later than in UTC."""
        return self.start_of(day) - day * DAY


def date_of(day: int) -> date:
    return _DAY_ZERO + timedelta(day)


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild: int) -> ServerSettings:
        rows = await self._database.play.run(
            "SELECT language, clock, options, timezone FROM servers WHERE guild = ?", (guild,)
        )
        [(language, clock, options, timezone)] = rows or [(None, None, "{}", None)]
        return ServerSettings(language, clock, json.loads(options), timezone)

    async def timezone_of(self, person: int) -> str | None:
        """For a DM: that of the newest of a person's servers to have one."""
        rows = await self._database.play.run(
            """SELECT timezone FROM members CROSS JOIN servers ON servers.id = server
            WHERE person = ? AND timezone NOT NULL ORDER BY members.id DESC LIMIT 1""",
            (person,),
        )
        return rows[0][0] if rows else None

    async def configure(self, guild: int, settings: ServerSettings) -> None:
        await self._database.writer.run(
            """INSERT INTO servers (guild, language, clock, options, timezone)
            VALUES (:guild, :language, :clock, :options, :timezone) ON CONFLICT DO UPDATE
            SET language = :language, clock = :clock, options = :options, timezone = :timezone""",
            vars(settings) | {"guild": guild, "options": json.dumps(settings.options)},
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
