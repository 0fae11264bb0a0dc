"""The installed bot and the floor bot on the loopback, and people to play at its tables."""

import asyncio
import gc
import sqlite3
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from typing import Any

from rich.console import Console
from rich.table import Table

from tests import loopback
from tests.loopback import GUILD, Discord, Interaction, controls, text_of

PADDOCK = str(Path(sys.executable).with_name("paddock"))
Json = dict[str, Any]


@asynccontextmanager
async def launched(*argv: str) -> AsyncIterator[Discord]:
    async with Discord(check_bodies=False) as d:
        await d.launch(*argv)
        await idle(d)
        gc.disable()  # the loopback's own pauses would be counted against the bot
        try:
            yield d
        finally:
            gc.enable()
        assert not d.faults, d.faults[:5]
        errors = [line for line in d.log().splitlines() if " ERROR " in line]
        assert not errors, errors[:5]


async def idle(d: Discord) -> None:
    """Waits until the bot makes no calls and spends next to no CPU."""
    while True:
        before, _ = d.usage(children=True)
        await d.quiet(0.5)
        if d.usage(children=True)[0] - before < 0.02:
            return


class Floor:
    """The least that discord.py can do for a press."""

    argv = (sys.executable, str(Path(loopback.__file__).with_name("floor_bot.py")))

    def __init__(self, d: Discord) -> None:
        self.d, self.who, self.channel = d, d.add_user("Ann"), d.add_channel()

    async def press(self) -> Interaction:
        if not self.d.visible(self.channel):
            await self.d.slash(self.who, self.channel, "start")
        [board] = self.d.visible(self.channel)
        return await self.d.press(self.who, board, controls(board)[0])


class Party:
    """People at one table, who know only what Discord shows them."""

    def __init__(
        self,
        d: Discord,
        game: str,
        rng: Random,
        people: int = 2,
        options: str = "",
        guild: str = GUILD,
    ) -> None:
        self.d, self.game, self.rng, self.options = d, game, rng, options
        self.channel = d.add_channel(guild)
        self.people = [d.add_user(f"Player{self.channel[-6:]}x{n}") for n in range(people)]
        remember_dms(d, self.people)
        self.uses_dms = game == "royalturtle" and rng.random() < 0.5
        self.panel: tuple[Json, Json] | None = None
        self._board: Json | None = None

    @property
    def board(self) -> Json | None:
        """None once the game is over, and for a moment after a payout."""
        if not (self._board and self._board["id"] in self.d.messages and controls(self._board)):
            live = (m for m in self.d.visible(self.channel) if offered(m, "hand", "begin"))
            self._board = next(live, None)
        return self._board

    @property
    def is_playing(self) -> bool:
        """From the lobby until the result is posted."""
        shown = self.d.visible(self.channel)
        return bool(shown) and not offered(shown[-1], "rematch")

    def due(self) -> Json | None:
        if self.uses_dms:
            return next((who for who in self.people if offered(self.hand(who), "move")), None)
        turn = board["content"] if (board := self.board) else ""
        return next((w for w in self.people if w["username"] in turn or "Everyone" in turn), None)

    async def begin(self) -> Interaction:
        d, (host, *guests) = self.d, self.people
        await d.slash(host, self.channel, f"{self.game} start {self.options}")
        while not (lobby := self.board):  # under load it follows the answer
            await d.changed(self.channel)
        for guest in guests:
            await d.press(guest, lobby, offered(lobby, "join")[0])
            while guest["username"] not in text_of(lobby):  # under load the answer is deferred
                await d.changed(self.channel)
        return await d.press(host, lobby, offered(lobby, "begin")[0])

    async def press(self) -> Interaction | None:
        """The next press of a game, if a person can make one."""
        who, board = self.due(), self.board
        if not (who and board):
            return None
        if self.game == "camelup":
            roll, *bets = offered(board, "move")
            bets_now = bets and self.rng.random() < 0.5
            return await self.d.press(who, board, self.rng.choice(bets) if bets_now else roll)
        if self.uses_dms:
            hand = self.hand(who)
        elif self.panel:
            (who, hand), self.panel = self.panel, None
        else:
            opened = await self.d.press(who, board, offered(board, "hand")[0])
            self.panel = who, opened.original
            return opened
        plays = offered(hand, "move")
        return await self.d.press(who, hand, self.rng.choice(plays)) if plays else None

    def hand(self, who: Json | None) -> Json | None:
        return next(reversed(self.d.visible(self.d.dm_of(who))), None)


def remember_dms(d: Discord, people: Sequence[Json]) -> None:
    """Stores them as people who have played before. The bot opens only a few new DMs a minute."""
    rows = [(int(who["id"]), int(d.dm_of(who))) for who in people]
    with closing(sqlite3.connect(d.home / "games.db")) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        database.executemany(
            "INSERT INTO people (person, language, dm_channel) VALUES (?, 'en', ?)", rows
        )


def offered(message: Json | None, *verbs: str) -> list[Json]:
    found = controls(message) if message else []
    return [c for c in found if c["custom_id"].partition(":")[0] in verbs]


async def gathered(work: Sequence[Any], at_once: int) -> None:
    for start in range(0, len(work), at_once):
        await asyncio.gather(*work[start : start + at_once])


def report(headers: Sequence[str], rows: Sequence[Sequence[str]], caption: str = "") -> None:
    table = Table(*headers, caption=caption)
    for row in rows:
        table.add_row(*row)
    Console(width=140).print(table)
