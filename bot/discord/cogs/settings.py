"""/settings, whose options depend on which games are installed."""

from typing import Any

from discord import Interaction, app_commands

from bot.discord.cogs.choices import Seconds, with_options
from bot.discord.routes import Routes
from bot.ui.look import Looks
from bot.ui.settings import server_options


def add_settings(tree: app_commands.CommandTree, routes: Routes, looks: Looks) -> None:
    @app_commands.default_permissions(manage_guild=True)
    async def settings(
        interaction: Interaction,
        /,
        language: str | None = None,
        clock: Seconds | None = None,
        **chosen: Any,
    ) -> None:
        given = {name: value for name, value in chosen.items() if value is not None}
        await routes.run(interaction, routes.settings.show, language, clock, given)

    tree.command()(with_options(settings, (option for _, option in server_options(looks))))
