"""The Discord bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from random import Random, SystemRandom
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.clock import Clock
from bot.discord import registration
from bot.discord.chat import ChatCog
from bot.discord.context import Action, Context
from bot.discord.gateway import GatewayCog
from bot.discord.runtime import Runtime
from bot.discord.slash import slash
from bot.discord.supervisor import SupervisedBot
from bot.discord.transport.rate_limits import RateLimits
from bot.tables.table import TableReason
from bot.timers import Background
from bot.ui.controls import Control, read_control
from bot.ui.look import AnyLook
from bot.words import Catalogues
from games.engine import Refusal
from storage.store import Store

log = logging.getLogger(__name__)
LONGEST_PAUSE = 2
"""Seconds. A process that stands still for longer loses presses, so nobody is charged for it."""
SECONDS_TO_REGISTER = 3
"""How long the start waits for the commands. After that, games go on without waiting."""
AddToBot: TypeAlias = Callable[["Paddock"], Awaitable[None]]
"""Adds a game's or a feature's commands, controls, listeners and timers to the bot."""


class Paddock(SupervisedBot):
    """Runs once. One that takes over from another goes on from the store, as after a restart."""

    def __init__(
        self,
        store: Store,
        rate_limits: RateLimits,
        looks: Sequence[AnyLook],
        setups: Sequence[AddToBot],
        catalogues: Catalogues,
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
        self.runtime = Runtime(
            self,
            store,
            looks,
            catalogues,
            clock or Clock(longest_gap=LONGEST_PAUSE),
            rng or SystemRandom(),
        )
        self.controls: dict[str, Action] = {}
        """The action for each control's verb. Posted messages hold these, so none may go."""
        self._setups = setups
        self._opened = AsyncExitStack()
        self._closing: asyncio.Task[None] | None = None
        self.tree.error(self._on_command_error)

    def add_slash(
        self, action: Callable[..., Awaitable[object]], name: str = "", **how: Any
    ) -> None:
        """Adds a command that belongs to no group. `how` is as for `slash`."""
        self.tree.add_command(slash(self.runtime, action, name, **how))

    async def login(self, token: str) -> None:
        """Also sets the bot up. `setup_hook` would do so within the login's time limit."""
        await super().login(token)
        runtime = self.runtime
        for cog in (GatewayCog(self, runtime), ChatCog(self, runtime)):
            await self.add_cog(cog)
        for setup in self._setups:
            await setup(self)
        await runtime.open()
        self._opened.push_async_callback(runtime.close)
        for look in runtime.looks.values():
            runtime.background.start(asyncio.to_thread(look.warm))
        registering = Background()
        self._opened.push_async_callback(registering.cancel)
        registering.start(registration.register(self.tree, runtime.catalogues, runtime.store.meta))
        await asyncio.wait(registering.tasks, timeout=SECONDS_TO_REGISTER)

    async def close(self) -> None:
        """discord.py calls it too when it gives up, from a task that may then be cancelled."""
        self._closing = self._closing or asyncio.create_task(self._close())
        await asyncio.shield(self._closing)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Routes a press by its `custom_id`, so that controls work with nothing held in memory."""
        if interaction.type is discord.InteractionType.component:
            data: Any = interaction.data
            control = read_control(":".join((data["custom_id"], *data.get("values", ()))))
            ctx = Context(self.runtime, interaction, control=control or Control(""))
            await ctx.run(self.controls.get(ctx.control.verb, _unknown))
            interaction.message = None  # it is kept for its token, and this is most of its size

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
        await Context(self.runtime, interaction).run(_unknown)


async def _unknown(ctx: Context) -> None:
    raise Refusal(TableReason.STALE)
