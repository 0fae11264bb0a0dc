"""Routes every press by its `custom_id`, so that controls work with nothing held in memory."""

from collections.abc import Mapping
from typing import Any

from discord import Interaction, InteractionType
from discord.ext import commands

from bot.discord.context import InteractionContext, Press
from bot.discord.routes import Routes
from bot.tables.reasons import TableReason
from bot.ui.controls import Control, read_control
from games.engine import Refusal


class PressCog(commands.Cog):
    def __init__(self, routes: Routes, games_own: Mapping[str, Press]) -> None:
        self._run = routes.run
        self.presses = {**routes.presses(), **games_own}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is InteractionType.component:
            data: Any = interaction.data
            control = read_control(":".join((data["custom_id"], *data.get("values", ()))))
            control = control or Control("")
            action = self.presses.get(control.verb, unknown)
            await self._run(interaction, action, control, control=control)


async def unknown(ctx: InteractionContext, control: Control | None = None) -> None:
    raise Refusal(TableReason.STALE)
