"""The Discord bot."""

import asyncio
import logging
from collections.abc import Sequence
from random import Random, SystemRandom

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord.cogs import registration
from bot.discord.cogs.game import GameCog
from bot.discord.cogs.gateway import GatewayCog
from bot.discord.cogs.presses import unknown
from bot.discord.cogs.shared import shared_cogs
from bot.discord.routes import Routes
from bot.discord.runtime import Runtime
from bot.tables.clock import Clock
from bot.words import Catalogues
from storage.store import Store

log = logging.getLogger(__name__)


class Paddock(commands.AutoShardedBot):
    def __init__(
        self,
        store: Store,
        cogs: Sequence[type[GameCog]],
        catalogues: Catalogues,
        clock: Clock | None = None,
        rng: Random | None = None,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Messages are only counted, to tell when chat has buried a board. `moderation`
            # tells of bans. None of the three is a privileged intent.
            intents=discord.Intents(guilds=True, guild_messages=True, moderation=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        looks = [cog.look for cog in cogs]
        self.runtime = Runtime(
            self, store, looks, catalogues, clock or Clock(), rng or SystemRandom()
        )
        self._routes = Routes(self.runtime)
        self._game_cogs = cogs
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        runtime, routes = self.runtime, self._routes
        games = [cog(routes, runtime) for cog in self._game_cogs]
        presses = {verb: press for game in games for verb, press in game.presses().items()}
        shared = shared_cogs(self, runtime, routes, presses)
        for cog in (*games, *shared, GatewayCog(self, runtime)):
            await self.add_cog(cog)
        await runtime.open()
        for look in runtime.looks.values():
            runtime.background.start(asyncio.to_thread(look.warm))
        await registration.register(
            self.tree, runtime.catalogues, runtime.looks, runtime.store.meta
        )

    async def close(self) -> None:
        if not self.is_closed():
            for shard in self.shards.values():
                await shard.disconnect()  # nothing new comes in while the last messages go out
            await self.runtime.close()
        await super().close()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Actions answer for their own errors, so this is a command that a client still caches."""
        log.warning("A command could not be run", exc_info=error)
        await self._routes.run(interaction, unknown)
