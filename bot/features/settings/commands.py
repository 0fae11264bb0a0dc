"""Adds /settings, /privacy and /checkup to the bot."""

from functools import partial

from discord import Permissions

from bot.discord.client import Paddock
from bot.discord.slash import OptionExtras
from bot.features.settings import privacy, server, zones
from bot.features.settings.checkup import checkup

SECONDS_BETWEEN_ERASURES = 60


async def setup(bot: Paddock) -> None:
    runtime, managers = bot.runtime, Permissions(manage_guild=True)
    languages = OptionExtras(partial(server.language_names, runtime.catalogues.languages))
    options = [option for _, option in server.server_options(runtime.looks)]
    extras = {"language": languages, "timezone": OptionExtras(suggest=zones.suggest)}
    bot.add_slash(server.settings, needs=managers, game_options=options, extras=extras)
    bot.add_slash(privacy.privacy, in_dms=True)
    bot.add_slash(checkup, needs=managers)
    bot.controls |= {"settings": server.pressed, "privacy": privacy.pressed}
    runtime.timers.every(SECONDS_BETWEEN_ERASURES, privacy.erase_removed_servers, bot)
