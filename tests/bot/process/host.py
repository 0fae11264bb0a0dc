"""The real `paddock` process on the loopback, and its database as seen from outside."""

import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from bot.games.registry import GAMES
from bot.tables import deadlines, saving
from storage.saved_tables import SavedTable
from tests.bot.club import typed, until
from tests.loopback import controls

PADDOCK = str(Path(sys.executable).with_name("paddock"))
_ROW = "id, guild, channel, open, revision, saved_at, wake_at, snapshot, steps"


class Host:
    def __init__(self, d):
        self.d = d
        self.database = d.home / "games.db"
        self.ann, self.bo = d.add_user("Ann"), d.add_user("Bo")

    async def launch(self, **settings):
        settings = {"DATABASE_PATH": str(self.database)} | settings
        await self.d.launch(PADDOCK, wait=False, own_group=True, **settings)

    async def start(self, **settings):
        await self.launch(**settings)
        await until(lambda: self.d.online.is_set() or self.d.process.returncode is not None, 120)
        assert self.d.process.returncode is None, self.d.log()
        await self.d.gateway.delivered()

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(query, parameters).fetchall()

    def table(self, channel):
        """The open table that is saved for a channel."""
        rows = self.sql(f"SELECT {_ROW} FROM tables WHERE channel = ? AND open", int(channel))
        return saving.from_row(SavedTable(*rows[0]), GAMES) if rows else None

    def saved(self, id):
        """A table by its id, even if it has closed."""
        rows = self.sql(f"SELECT {_ROW} FROM tables WHERE id = ?", id)
        return saving.from_row(SavedTable(*rows[0]), GAMES) if rows else None

    def children(self):
        """The ids of the bot's own processes, each with its command line."""
        found = {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                # By their folder, since a process that outlives the bot has a new parent.
                is_in_home = (process / "cwd").readlink() == self.d.home
                if is_in_home and int(process.name) != self.d.process.pid:
                    found[int(process.name)] = (process / "cmdline").read_text()
        return found

    def workers(self):
        return [pid for pid, command in self.children().items() if "bot.child_process" in command]

    async def begin(self, line, *others):
        """Gives the game's channel."""
        channel, game = self.d.add_channel(), line.split()[0]
        await self.slash(self.ann, channel, line)
        for who in others:
            await self.slash(who, channel, f"{game} join")
        await self.slash(self.ann, channel, f"{game} begin")
        return channel

    async def slash(self, who, channel, line, **extra):
        """Returns once the answer itself is there, however slow the machine."""
        it = await self.d.slash(who, channel, line, wait=False, **extra)
        await until(lambda: it.original and not it.original["loading"])
        return it

    def next_move(self, table):
        """A person who is due, and a command that they could type. None if it is a computer."""
        for seat in deadlines.awaited(table):
            moves = table.game.moves(table.play.view(seat))
            roll = [move for move in moves if move.type == "roll"]
            chosen = roll[0] if roll and table.revision % 4 else moves[-1]
            return self.d.users[str(table.seats[seat].person)], typed(table, chosen)
        return None

    async def play(self, channel, moves=10_000):
        """People make so many moves, or all that are left."""
        for _ in range(moves):
            await until(lambda: not (table := self.table(channel)) or self.next_move(table))
            if not (table := self.table(channel)):
                return
            who, line = self.next_move(table)
            await self.slash(who, channel, line)

    def boards(self, channel):
        return [
            message
            for message in self.d.visible(channel)
            if any(c["custom_id"].startswith(("begin:", "hand:")) for c in controls(message))
        ]

    def titled(self, channel, word):
        embedded = (message for message in self.d.visible(channel) if message["embeds"])
        return [message for message in embedded if word in message["embeds"][0]["title"]]
