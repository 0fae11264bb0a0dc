"""The whole bot in this process, on the loopback, with a clock that the test moves."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, ExitStack, closing, contextmanager, suppress
from functools import cache
from random import Random
from unittest.mock import patch

import discord

from bot.cli.serve import bot_maker
from bot.clock import Clock
from bot.discord.supervisor import supervise
from bot.discord.transport import payloads
from bot.discord.transport.rate_limits import RateLimits
from bot.games import registry
from bot.tables import deadlines
from bot.ui.board import board
from bot.words import Catalogues
from bot.worker import WorkerProcess
from storage.store import Store
from tests.loopback import TOKEN, controls

_catalogues = cache(Catalogues)
_PACES = (
    "CALLS_PER_SECOND",
    "ONLOOKER_CALLS_PER_SECOND",
    "QUIET_CALLS_PER_SECOND",
    "DMS_OPENED_A_MINUTE",
    "BUSY_WHEN_LATE_BY",
    "FULL_WHEN_LATE_BY",
)
_HANDLERS = ("discord.py: on_", "CommandTree-invoker")


def catalogues(*folders):
    return _catalogues(*registry.locale_folders(), *folders)


async def _identify_at_once(client, shard_id, *, initial=False):
    """Discord's five seconds between identifies mean nothing on the loopback."""


def _in_this_process(process, job):
    """Spares a test the start of a worker's process."""
    return asyncio.to_thread(job)


@contextmanager
def without_waits(paces=None):
    """The bot ticks only when told to, and its pacer has no limits but those in `paces`."""
    with ExitStack() as stack:
        stack.enter_context(patch.object(WorkerProcess, "submit", _in_this_process))
        for limit, value in (dict.fromkeys(_PACES, 1e9) | (paces or {})).items():
            stack.enter_context(patch(f"bot.discord.transport.pacer.{limit}", value))
        stack.enter_context(patch("bot.discord.transport.pacer.SHORTEST_GAP", 0))
        stack.enter_context(patch("bot.ui.drawing.compression.THOROUGH", 1))  # zlib's quickest
        stack.enter_context(patch("bot.timers.TICK_SECONDS", 1e9))
        stack.enter_context(patch("bot.features.coach.commands.REST_SECONDS", 1e9))
        yield


class Club:
    """`d` is the loopback. Every method returns once the bot has done all that follows from it."""

    def __init__(self, d, seed=0, locales=(), paces=None):
        self.d = d
        self._paces = paces
        self.wall = 1_800_000_000.0
        self.rng = Random(seed)
        self.database = d.home / "games.db"
        self.channel = d.add_channel()
        self.ann, self.bo, self.cy = (d.add_user(name) for name in ("Ann", "Bo", "Cy"))
        self._make_bot = bot_maker(catalogues(*locales))

    async def open(self, **options):
        """`options` are for discord.py's client."""
        self._options = {"guild_ready_timeout": 0.01} | options
        self._stack = stack = AsyncExitStack()
        stack.enter_context(without_waits(self._paces))
        self.store = await Store.open(self.database)
        stack.push_async_callback(self.store.close)
        stack.enter_context(patch.object(discord.Client, "before_identify_hook", _identify_at_once))
        stack.enter_context(self.d.patched())
        self._rate_limits = RateLimits(lambda: self.wall)
        self.online = asyncio.create_task(supervise(self._new_bot, TOKEN, lambda _: None))
        stack.push_async_callback(self._stop)
        await self.d.gateway.connected()
        await self.bot.wait_until_ready()
        await self.wait(0)

    def _new_bot(self):
        options = {"clock": Clock(lambda: self.wall), "rng": self.rng} | self._options
        self.bot = self._make_bot(self.store, self._rate_limits, **options)
        self.runtime = self.bot.runtime
        return self.bot

    async def _stop(self):
        self.online.cancel()
        with suppress(asyncio.CancelledError):
            await self.online
        self.d.gateway.detach()

    @property
    def coach(self):
        return self.bot.get_cog("Coach")

    @property
    def tournaments(self):
        return self.bot.get_cog("tournament").service

    def open_tables(self):
        return list(filter(None, map(self.runtime.tables.at, map(int, self.d.channels))))

    def damage(self, sql):
        """Changes the database behind the bot's back."""
        with closing(sqlite3.connect(self.database)) as connection, connection:
            connection.execute(sql)

    async def close(self):
        await self._stack.aclose()

    async def restart(self, down_for=0):
        await self.close()
        self.wall += down_for
        self.d.pass_time(down_for)
        await self.open()

    async def settle(self):
        while True:
            await self.d.gateway.delivered()
            handlers = {t for t in asyncio.all_tasks() if t.get_name().startswith(_HANDLERS)}
            if busy := handlers | self.runtime.background.tasks:
                _, stuck = await asyncio.wait(busy, timeout=20)
                assert not stuck
            else:
                return

    async def wait(self, seconds):
        """Lets time pass in one step, and does what is then due."""
        self.wall += seconds
        self.d.pass_time(seconds)
        await self.settle()
        self.runtime.timers.tick()
        await self.settle()

    async def slash(self, who, line, channel=None, **extra):
        it = await self.d.slash(who, channel or self.channel, line, **extra)
        await self.settle()
        return it

    async def press(self, who, message, label, value=None, **extra):
        """`label` is a control, or part of a button's label or a select's placeholder."""
        control = control_of(message, label) if isinstance(label, str) else label
        it = await self.d.press(who, message, control, value, **extra)
        await self.settle()
        return it

    async def table(self, channel=None):
        """The open table, as the bot holds it."""
        table_id = self.runtime.tables.at(int(channel or self.channel))
        return table_id and await self.runtime.tables.get(table_id)

    def boards(self, channel=None):
        """The public messages from which a table can be played."""
        verbs = ("begin:", "log:")
        return [
            message
            for message in self.d.visible(channel or self.channel)
            if any(control["custom_id"].startswith(verbs) for control in controls(message))
        ]

    def board(self, channel=None):
        [board] = self.boards(channel)
        return board

    def dms(self, who):
        return self.d.visible(self.d.dm_of(who), who)

    def find(self, text, channel=None):
        """The public messages that say something."""
        return [m for m in self.d.visible(channel or self.channel) if text in read(m)]

    def payouts(self, channel=None):
        """The messages that itemise a leg's or a race's payout in mid-game."""
        embedded = (m for m in self.d.visible(channel or self.channel) if m["embeds"])
        return [m for m in embedded if not m["components"] and "payout" in read(m).lower()]

    async def is_current(self, channel=None):
        """Whether the one live board shows the table as it is."""
        table, runtime = await self.table(channel), self.runtime
        look, words = runtime.looks[table.game.name], runtime.catalogues[table.language]
        wanted = board(table, look, words, runtime.tables.clock_of(table), ())
        shown = self.board(channel)
        return (shown["content"], shown["embeds"][0]["description"]) == (wanted.text, wanted.body)

    async def begin(self, line, *others, channel=None, **extra):
        """Ann starts a game, the others join, and she begins it."""
        game = line.split()[0]
        await self.slash(self.ann, line, channel, **extra)
        for who in others:
            await self.slash(who, f"{game} join", channel, **extra)
        await self.slash(self.ann, f"{game} begin", channel, **extra)
        return await self.table(channel)

    async def due(self, channel=None):
        """A person who is to move, after any computers have. None once the game is over."""
        while table := await self.table(channel):
            if seats := deadlines.awaited(table):
                return self.d.users[str(table.seats[seats[0]].person)]
            assert deadlines.is_running(table), "the game is paused"
            await self.wait(deadlines.PACE + 0.01)
        return None

    async def move(self, channel=None, kind=None, **extra):
        """Whoever is due types a legal move: the first on offer, or the first of a kind."""
        who, table = await self.due(channel), await self.table(channel)
        if who is None:
            return None
        moves = table.game.moves(table.play.view(table.player(int(who["id"]))))
        chosen = next(move for move in moves if kind in (None, move.type))
        return await self.slash(who, typed(table, chosen), channel, **extra)

    async def finish(self, channel=None, **extra):
        while await self.move(channel, **extra):
            pass


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (a condition has no event)
            await asyncio.sleep(0.005)


def typed(table, move):
    """The slash command for a move."""
    values = move.model_dump(exclude={"seat"}).values()
    return " ".join((table.game.name, *map(str, values)))


def as_json(message):
    """A `Message` as Discord would hold it."""
    parts = payloads.to_send(message)
    return {
        "content": parts["content"],
        "embeds": [embed.to_dict() for embed in parts["embeds"]],
        "components": parts["view"].to_components(),
        "attachments": [
            {"filename": file.filename, "description": file.description} for file in parts["files"]
        ],
        "flags": 0,
    }


def control_of(message, label):
    found = [c for c in controls(message) if label in c.get("label", c.get("placeholder"))]
    assert found, f"no {label!r} among {[c.get('label') for c in controls(message)]}"
    return found[0]


def read(message):
    """A message's words, as a person sees them."""
    embed = (message["embeds"] or [{}])[0]
    footer = embed.get("footer", {}).get("text")
    parts = (message["content"], embed.get("title"), embed.get("description"), footer)
    return "\n".join(filter(None, parts))


def private(it):
    """The words of an interaction's answer, which only the asker may see."""
    message = it.replies[-1] if it.replies else it.original
    assert message["only_for"] == it.who["id"]
    return read(message)
