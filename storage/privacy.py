"""What people can ask of their data: a copy of it, and its erasure."""

import asyncio
import logging
import time
from typing import Any

from storage import erasure
from storage.connection import Sql
from storage.database import Database
from storage.erasure import FEATURES, SubjectKind
from storage.errors import WriteFailed
from storage.people import People

log = logging.getLogger(__name__)
_RETRY_SECONDS = 0.25
_UNFINISHED = "An erasure is unfinished. The next start will finish it: %s"


class Privacy:
    def __init__(self, database: Database, people: People) -> None:
        self._database = database
        self._people = people

    async def export(self, person: int) -> dict[str, Any]:
        """All that is stored about one person, ready for JSON, with nothing of anyone else's."""
        return await self._database.reports.transact(_export, person)

    async def erase_person(self, person: int, now: float) -> bool:
        """Erases a person, whom the caller has taken out of live tables and tournaments.

        Gives True once no file holds a trace of them, or False if a failing disk keeps their old
        pages until the next start. After `WriteFailed`, nothing has changed.
        """
        was_stored = await self._erase(SubjectKind.PERSON, person, now)
        return await self._empty_log() if was_stored else True

    async def erase_server(self, guild: int) -> None:
        """Erases a server, and the people who are known only from it.

        A long history takes several transactions, so a note lets the next start finish the job.
        """
        await self._database.writer.run(
            "REPLACE INTO erasures VALUES (?, ?)", (SubjectKind.SERVER, guild)
        )
        await self._erase(SubjectKind.SERVER, guild, time.time())
        await self._empty_log()

    async def finish_erasures(self) -> None:
        """Completes any erasure that a crash cut short."""
        try:
            for kind, subject in await self._database.play.run("SELECT * FROM erasures"):
                await self._erase(SubjectKind(kind), subject, time.time())
            await self._database.empty_log()
        except WriteFailed as error:  # a full disk must not keep the bot from starting
            log.error(_UNFINISHED, error)

    async def _erase(self, kind: SubjectKind, subject: int, now: float) -> bool:
        if kind is SubjectKind.SERVER:
            await self._database.writer.repeat(erasure.HISTORY, {"guild": subject})
        try:
            return await self._database.writer.transact(erasure.erase, kind, subject, now)
        finally:
            self._people.clear_cache()

    async def _empty_log(self) -> bool:
        try:
            # Whatever holds it up is another program, which gives no sign when it is done.
            while not await self._database.empty_log():  # noqa: ASYNC110
                await asyncio.sleep(_RETRY_SECONDS)
        except WriteFailed as error:
            log.error(_UNFINISHED, error)
            return False
        return True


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
