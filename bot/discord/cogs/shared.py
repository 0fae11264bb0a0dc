"""The cogs that belong to no one game."""

from collections.abc import Mapping

from discord.ext import commands

from bot.discord.cogs.checkup import CheckupCog
from bot.discord.cogs.general import GeneralCog
from bot.discord.cogs.members import MembersCog
from bot.discord.cogs.messages import MessageCog
from bot.discord.cogs.presses import PressCog
from bot.discord.cogs.rankings import RankingsCog
from bot.discord.cogs.settings import add_settings
from bot.discord.cogs.tournament import TournamentCog
from bot.discord.context import Press
from bot.discord.routes import Routes
from bot.discord.runtime import Runtime


def shared_cogs(
    client: commands.AutoShardedBot, runtime: Runtime, routes: Routes, presses: Mapping[str, Press]
) -> list[commands.Cog]:
    """`presses` are the games' own verbs. It also adds /settings, which needs no cog."""
    add_settings(client.tree, routes, runtime.looks)
    return [
        GeneralCog(routes),
        CheckupCog(routes, runtime),
        RankingsCog(routes),
        MembersCog(routes),
        TournamentCog(routes, runtime),
        PressCog(routes, presses),
        MessageCog(client, runtime.tables, runtime.sync, runtime.channels),
    ]
