"""What people can ask of their data: a copy of it, and its erasure."""

import asyncio
import logging
import time
from typing import Any

from storage import erasure
from storage.connection import Sql
from storage.database import Database
from storage.erasure import FEATURES, Kind
from storage.errors import WriteFailed
from storage.people import People

log = logging.getLogger(__name__)
_RETRY_SECONDS = 0.25


class Privacy:
    def __init__(self, database: Database, people: People) -> None:
        self._database = database
        self._people = people

    async def export(self, person: int) -> dict[str, Any]:
        """All that is stored about one person, ready for JSON, with nothing of anyone else's."""
        return await self._database.reports.transact(_export, person)

    async def erase_person(self, person: int, now: float) -> None:
        """Returns once no file holds a trace of them. After `WriteFailed`, nothing has changed.

        The caller must take them out of live tables and tournaments first.
        """
        if await self._erase(Kind.PERSON, person, now):
            await self._empty_log()

    async def erase_server(self, guild: int) -> None:
        """Erases a server, and the people who are known only from it.

        A long history takes several transactions, so a note lets the next start finish the job.
        """
        await self._database.writer.run("REPLACE INTO erasures VALUES (?, ?)", (Kind.SERVER, guild))
        await self._erase(Kind.SERVER, guild, time.time())
        await self._empty_log()

    async def finish_erasures(self) -> None:
        """Completes any erasure that a crash cut short."""
        try:
            for kind, subject in await self._database.play.run("SELECT * FROM erasures"):
                await self._erase(Kind(kind), subject, time.time())
        except WriteFailed as error:  # a full disk must not keep the bot from starting
            log.error("An erasure is unfinished. The next start will finish it: %s", error)
        await self._database.empty_log()

    async def _erase(self, kind: Kind, subject: int, now: float) -> bool:
        if kind is Kind.SERVER:
            await self._database.writer.repeat(erasure.HISTORY, {"guild": subject})
        try:
            return await self._database.writer.transact(erasure.erase, kind, subject, now)
        finally:
            self._people.clear_cache()

    async def _empty_log(self) -> None:
        """The log keeps old pages whole. A backup can hold this up, and gives no sign when done."""
        while not await self._database.empty_log():  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)


def _export(sql: Sql, person: int) -> dict[str, Any]:
    copy: dict[str, Any] = {"id": str(person)}
    for feature in FEATURES:
        copy |= feature.copy_person(sql, person)
    copy["servers"] = [
        # In reverse, so that the server's id and the person's name come first.
        {k: v for feature in reversed(FEATURES) for k, v in feature.copy_member(sql, who).items()}
        for who in erasure.memberships(sql, person)
    ]
    return copy
