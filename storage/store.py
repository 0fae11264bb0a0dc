"""Everything that Paddock keeps.

Usage:
    store = await Store.open(Path("paddock.db"))
    await store.tables.save(row)
    await store.close()
"""

from pathlib import Path
from typing import Self

from storage import daily_backups, ratings
from storage.accuracies import Accuracies
from storage.club_channels import ClubChannels
from storage.database import Database, Meta
from storage.people import People
from storage.privacy import Privacy
from storage.puzzles import Puzzles
from storage.rankings import Rankings
from storage.results import Results
from storage.saved_tables import SavedTables
from storage.seasons import Seasons
from storage.servers import Servers
from storage.tournaments import Tournaments


class Store:
    def __init__(self, database: Database, path: Path) -> None:
        self._database = database
        self._path = path
        self.is_new = False
        """Whether the database held nothing when it was opened."""
        self.tables = SavedTables(database)
        self.results = Results(database)
        self.rankings = Rankings(database)
        self.seasons = Seasons(database)
        self.tournaments = Tournaments(database)
        self.people = People(database)
        self.servers = Servers(database)
        self.club_channels = ClubChannels(database)
        self.accuracies = Accuracies(database)
        self.puzzles = Puzzles(database)
        self.meta = Meta(database)
        self.privacy = Privacy(database, self.people)

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Creates or upgrades the database. Raises `CannotOpen`, `NewerVersion` or `InUse`."""
        database = await Database.open(path)
        store = cls(database, path)
        try:
            anything = "SELECT 1 FROM meta UNION ALL SELECT 1 FROM tables LIMIT 1"
            store.is_new = not await database.play.run(anything)
            await store.privacy.finish_erasures()
            await database.writer.transact(ratings.count_backlog)
        except BaseException:
            await store.close()
            raise
        return store

    async def keep_house(self, now: float) -> None:
        """Call it every few seconds while the bot is online. It writes only when it has to."""
        await self.puzzles.note_online(now)
        await ratings.forget_old_tags(self._database, now)

    async def keep_backups(self, now: float) -> None:
        await self._database.reports.transact(daily_backups.keep_up, self._path, now)

    async def close(self) -> None:
        await self._database.close()
