"""Runs a bot against the loopback: as a process of its own, or inside the test's."""

import asyncio
import os
import signal
import threading
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from unittest.mock import patch

import discord
import yarl

from .payloads import TOKEN
from .usage import usage

_SITE = Path(__file__).parent / "site"


class Hosting:
    """The part of `Discord` that starts and stops the bot."""

    process = None

    @contextmanager
    def patched(self):
        """Points this process's discord.py at the loopback for the block."""
        gateway = discord.gateway.DiscordWebSocket
        with (
            patch.object(discord.http.Route, "BASE", f"http://127.0.0.1:{self.port}/api/v10"),
            patch.object(discord.Asset, "BASE", f"http://127.0.0.1:{self.port}/cdn"),
            # Each wait for delivery asks for a heartbeat, far more often than Discord would.
            patch.object(discord.gateway.GatewayRatelimiter, "get_delay", lambda _: 0),
            patch.object(gateway, "DEFAULT_GATEWAY", yarl.URL(self.gateway_url)),
        ):
            yield
        # A connection that was given up half made leaves its heartbeat, which outlives the loop.
        for thread in threading.enumerate():
            if isinstance(thread, discord.gateway.KeepAliveHandler):
                thread.stop()

    @asynccontextmanager
    async def running(self, client):
        """Runs a `discord.Client` for the block, which begins once it has read its servers."""
        with self.patched():
            async with client:
                await client.login(TOKEN)
                connection = asyncio.create_task(client.connect())
                try:
                    await self.gateway.connected()
                    yield client
                finally:
                    await client.close()
                    await connection
                    self.gateway.detach()

    async def launch(self, *argv, wait=True, own_group=False, **settings):
        """Starts a process with `settings` in its environment, and waits until it has settled.

        A setting of None is left out. With `own_group`, it leads a process group, as in a shell.
        """
        env = {k: v for k, v in os.environ.items() if "proxy" not in k.lower()} | {
            "LOOPBACK_PORT": str(self.port),
            "PYTHONPATH": str(_SITE),
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_PATH": str(self.home / "games.db"),
        }
        self.gateway.detach()
        with (self.home / "log").open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *argv,
                env={k: v for k, v in (env | settings).items() if v is not None},
                process_group=0 if own_group else None,
                cwd=self.home,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        if wait:
            await self._settled()

    async def _settled(self):
        for _ in range(400):
            if self.online.is_set() and self.commands:
                return await self.quiet(0.4)
            assert self.process.returncode is None, f"the bot exited: {self.log()[-600:]!r}"
            await asyncio.sleep(0.05)
        raise AssertionError("the bot did not come online with its commands in 20 s")

    async def terminate(self, signal=signal.SIGTERM):
        """Signals the process, and returns its exit status."""
        if self.process.returncode is None:
            self.process.send_signal(signal)
        async with asyncio.timeout(20):
            status = await self.process.wait()
        self.gateway.detach()
        return status

    async def kill(self):
        if self.process:
            await self.terminate(signal.SIGKILL)

    def log(self):
        return (self.home / "log").read_text()

    def usage(self, children=False, pss=False):
        """The process's CPU seconds and MiB."""
        return usage(self.process.pid, children, pss)
