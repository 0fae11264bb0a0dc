"""Each player's language, the games that they know, and how and when they want to be called."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from cachetools import LRUCache

from storage import members
from storage.database import Database
from storage.errors import WriteFailed

_REMEMBERED = 20_000


class Alerts(StrEnum):
    MENTION = "mention"
    DM = "dm"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Person:
    language: str
    dms: bool
    alerts: Alerts = Alerts.MENTION
    dm_channel: int | None = None
    played: tuple[str, ...] = ()
    """The games in which they have ever made a move."""

    @property
    def way(self) -> Alerts:
        """How they are called, given whether they take DMs."""
        return Alerts.MENTION if self.alerts is Alerts.DM and not self.dms else self.alerts


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[int, Person | None] = LRUCache(_REMEMBERED)
        self._changes = 0

    async def get(self, person: int) -> Person | None:
        if person in self._cache:
            return self._cache[person]
        changes = self._changes
        rows = await self._database.play.run(
            "SELECT language, dms, alerts, dm_channel, played FROM people WHERE person = ?",
            (person,),
        )
        people = (
            Person(code, bool(dms), Alerts(how), dm, tuple(played.split()))
            for code, dms, how, dm, played in rows
        )
        found = next(people, None)
        if changes == self._changes:  # Otherwise what was read may be out of date already.
            self._cache[person] = found
        return found

    async def enrol(self, person: int, language: str) -> None:
        """Stores someone who sits down to play."""
        known = await self.get(person)
        if not known or known.language != language:
            await self._change(
                """INSERT INTO people (person, language) VALUES (:person, :language)
                ON CONFLICT DO UPDATE SET language = excluded.language""",
                person,
                language=language,
            )

    async def seen(self, person: int, language: str) -> None:
        """Follows a stored person's language. Stores nobody new."""
        known = await self.get(person)
        if known and known.language != language:
            with suppress(WriteFailed):  # Not worth failing an interaction: the next one retries.
                await self._change(
                    "UPDATE people SET language = :language WHERE person = :person",
                    person,
                    language=language,
                )

    async def set_dms(self, person: int, language: str, on: bool) -> None:
        await self._change(
            """INSERT INTO people (person, language, dms) VALUES (:person, :language, :dms)
            ON CONFLICT DO UPDATE SET language = :language, dms = :dms,
                alerts = iif(alerts = 'dm' AND NOT :dms, 'mention', alerts)""",
            person,
            language=language,
            dms=on,
        )

    async def set_alerts(self, person: int, language: str, alerts: Alerts) -> None:
        """Asking for alerts by DM turns DMs on, and turning DMs off brings mentions back."""
        await self._change(
            """INSERT INTO people (person, language, alerts) VALUES (:person, :language, :alerts)
            ON CONFLICT DO UPDATE SET
                language = :language, alerts = :alerts, dms = dms OR :alerts = 'dm'""",
            person,
            language=language,
            alerts=alerts,
        )

    async def set_dm_channel(self, person: int, channel: int | None) -> None:
        """Stores nobody new, so someone who was erased while their DM was opened stays erased."""
        with suppress(WriteFailed):  # The DM is then opened again when it is next needed.
            await self._change(
                "UPDATE people SET dm_channel = :channel WHERE person = :person",
                person,
                channel=channel,
            )

    async def is_new_to(self, person: int, game: str) -> bool:
        known = await self.get(person)
        return known is None or game not in known.played

    async def note_played(self, person: int, game: str) -> None:
        """Stores nobody new."""
        with suppress(WriteFailed):  # Their next move tries again.
            await self._change(
                "UPDATE people SET played = ltrim(played || ' ' || :game) WHERE person = :person",
                person,
                game=game,
            )

    async def called_for(self, guild: int) -> dict[int, list[str]]:
        """Those who have asked to be called to a server's lobbies, and for which games."""
        return await self._database.reports.transact(members.called_for, guild)

    async def set_called_for(
        self, guild: int, person: int, name: str, games: Sequence[str]
    ) -> None:
        await self._database.writer.transact(members.set_called_for, guild, person, name, games)

    def clear_cache(self) -> None:
        """For whoever else changes the `people` table."""
        self._changes += 1
        self._cache.clear()

    async def _change(self, sql: str, person: int, **values: object) -> None:
        try:
            await self._database.writer.run(sql, {"person": person} | values)
        finally:
            self._changes += 1
            self._cache.pop(person, None)
