"""Small notes that the bot keeps for itself."""

from storage.database import Database


class Meta:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: str) -> str | None:
        rows = await self._database.play.run("SELECT value FROM meta WHERE key = ?", (key,))
        return rows[0][0] if rows else None

    async def set(self, key: str, value: str) -> None:
        """Stores a note. Storing the same value again does not touch the disk."""
        await self._database.writer.run(
            """INSERT INTO meta VALUES (?, ?)
            ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value""",
            (key, value),
        )
