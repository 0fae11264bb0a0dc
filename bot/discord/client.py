"""The Discord bot."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import AsyncExitStack
from random import Random, SystemRandom
from typing import Any

import discord
from discord import app_commands

from bot.background import Background
from bot.discord.cogs import registration
from bot.discord.cogs.game import GameCog
from bot.discord.cogs.gateway import GatewayCog
from bot.discord.cogs.presses import unknown
from bot.discord.cogs.shared import shared_cogs
from bot.discord.routes import Routes
from bot.discord.runtime import Runtime
from bot.discord.supervisor import SupervisedBot
from bot.discord.transport.rate_limits import RateLimits
from bot.tables.clock import Clock
from bot.words import Catalogues
from storage.store import Store

log = logging.getLogger(__name__)
LONGEST_PAUSE = 2
"""Seconds. A process that stands still for longer loses presses, so nobody is charged for it."""
SECONDS_TO_REGISTER = 3
"""How long the start waits for the commands. After that, games go on without waiting."""


class Paddock(SupervisedBot):
    """Runs once. One that takes over from another goes on from the store, as after a restart."""

    def __init__(
        self,
        store: Store,
        cogs: Sequence[type[GameCog]],
        catalogues: Catalogues,
        rate_limits: RateLimits,
        clock: Clock | None = None,
        rng: Random | None = None,
        **options: Any,
    ) -> None:
        super().__init__(
            rate_limits,
            command_prefix=(),
            help_command=None,
            # Messages are only counted, to tell when chat has buried a board. `moderation`
            # tells of bans. None of the three is a privileged intent.
            intents=discord.Intents(guilds=True, guild_messages=True, moderation=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **options,
        )
        looks = [cog.look for cog in cogs]
        self.runtime = Runtime(
            self,
            store,
            looks,
            catalogues,
            clock or Clock(longest_gap=LONGEST_PAUSE),
            rng or SystemRandom(),
        )
        self._routes = Routes(self.runtime)
        self._game_cogs = cogs
        self._opened = AsyncExitStack()
        self._closing: asyncio.Task[None] | None = None
        self.tree.error(self._on_command_error)

    async def login(self, token: str) -> None:
        """Also sets the bot up. `setup_hook` would do so within the login's time limit."""
        await super().login(token)
        runtime, routes = self.runtime, self._routes
        games = [cog(routes, runtime) for cog in self._game_cogs]
        presses = {verb: press for game in games for verb, press in game.presses().items()}
        shared = shared_cogs(self, runtime, routes, presses)
        for cog in (*games, *shared, GatewayCog(self, runtime)):
            await self.add_cog(cog)
        await runtime.open()
        self._opened.push_async_callback(runtime.close)
        runtime.connection.open()
        for look in runtime.looks.values():
            runtime.background.start(asyncio.to_thread(look.warm))
        registering = Background()
        self._opened.push_async_callback(registering.cancel)
        registering.start(
            registration.register(self.tree, runtime.catalogues, runtime.looks, runtime.store.meta)
        )
        await asyncio.wait(registering.tasks, timeout=SECONDS_TO_REGISTER)

    async def close(self) -> None:
        """discord.py calls it too when it gives up, from a task that may then be cancelled."""
        self._closing = self._closing or asyncio.create_task(self._close())
        await asyncio.shield(self._closing)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def _close(self) -> None:
        await self._opened.aclose()
        await super().close()

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Actions handle their own errors, so only a command that no longer exists ends up here."""
        log.warning("A command could not be run", exc_info=error)
        await self._routes.run(interaction, unknown)
