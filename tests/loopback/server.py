"""The loopback as a test holds it."""

import asyncio
import math
import tempfile
import time
from pathlib import Path

from aiohttp import web

from .calls import busiest_second
from .guild import Guild
from .hosting import Hosting
from .payloads import APP, snowflake
from .people import People
from .rest import Rest
from .trouble import Trouble
from .uplink import Uplink


class Discord(People, Hosting):
    """Use as `async with Discord() as d`. The bot's mistakes collect in `d.faults`."""

    def __init__(self, check_bodies=True, history=False):
        super().__init__(history)
        self.check_bodies = check_bodies
        self.messages, self.files = self.store.by_id, self.store.files
        self.history = self.store.history
        self.online = self.gateway.online
        self.calls, self.troubles = [], []
        self.fail_next = []  # The statuses with which the coming channel calls are answered.
        self.last_call = time.perf_counter()
        self._rest = Rest(self)
        self._folder = tempfile.TemporaryDirectory(prefix="loopback-")
        self.home = Path(self._folder.name)

    def limit_uplink(self, bits_a_second):
        """Makes the bot's requests share a connection of that speed."""
        self._rest.uplink = Uplink(bits_a_second) if bits_a_second < math.inf else None

    async def __aenter__(self):
        # Roomier than Discord, so that an oversized upload gets Discord's own refusal.
        app = web.Application(client_max_size=64 << 20)
        app.add_routes(
            [
                web.get("/ws", self.gateway.serve),
                web.get("/ws/", self.gateway.serve),
                web.route("*", "/api/v10{path:.*}", self._rest.serve),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        with self._folder:
            await self.kill()
            await self._runner.cleanup()

    async def quiet(self, seconds=0.12):
        """Waits until the bot has made no call for `seconds`."""
        await asyncio.sleep(seconds / 2)
        while time.perf_counter() - self.last_call < seconds:  # noqa: ASYNC110 (silence has no event)
            await asyncio.sleep(seconds / 4)

    def _welcome(self, shard):
        """What a new session is told: the servers on its shard."""
        gateway = self.gateway
        joined = [g for g in self.guilds.values() if g.has_bot and gateway.shard_of(g.id) == shard]
        ready = {
            "v": 10,
            "user": self.me,
            "session_id": gateway.shards[shard].session.id,
            "shard": [shard, len(gateway.shards)],
            "resume_gateway_url": self.gateway_url,
            "application": {"id": APP, "flags": 0},
            "guilds": [{"id": guild.id, "unavailable": True} for guild in joined],
        }
        gateway.emit("READY", ready, shard=shard)
        for guild in joined:
            if guild.available:
                self._send_guild(guild, unavailable=False)

    def add_guild_on(self, shard):
        """A new server whose id puts it on a shard."""
        id = int(snowflake())
        while self.gateway.shard_of(id) != shard:
            id -= 1 << 22
        guild = Guild(str(id), "Far club")
        self.guilds[guild.id] = guild
        self._send_guild(guild)
        return guild.id

    # Trouble: `aim` takes the fields of `Trouble`.

    def fail(self, status, **aim):
        return self._plan(Trouble(status=status, **aim))

    def reset(self, **aim):
        return self._plan(Trouble(reset=True, **aim))

    def hold(self, **aim):
        return self._plan(Trouble(**aim))

    def _plan(self, trouble):
        self.troubles.append(trouble)
        return trouble

    def expire_tokens(self):
        """As if 15 minutes had passed."""
        for interaction in self.interactions.values():
            interaction.expired = True
        self._rest.channel_routes.nonces.clear()

    def disconnected(self, resume=True, shard=None):
        """Keeps the bot off the gateway for an `async with` block."""
        return self.gateway.disconnected(resume, shard)

    async def drop_connection(self, resume=True):
        async with self.disconnected(resume):
            pass

    # Load

    def busiest_second(self):
        """The most calls in any one second that count against Discord's 50."""
        return busiest_second(self.calls)

    def forget_channel(self, cid):
        """Frees a channel's messages and files, unannounced. The channel can be used again."""
        self.store.forget(cid)

    def forget_old(self, seconds=60):
        """Frees the calls and interactions older than `seconds`, whose tokens then expire."""
        limit = time.perf_counter() - seconds
        self.calls[:] = [call for call in self.calls if call.time > limit]
        self.interactions = {i: it for i, it in self.interactions.items() if it.sent > limit}
