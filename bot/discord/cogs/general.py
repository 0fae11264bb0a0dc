"""The commands that belong to no one game."""

from itertools import islice

from discord import Interaction, app_commands
from discord.app_commands import Choice, Transform
from discord.ext import commands

from bot.discord.cogs.choices import OneOf
from bot.discord.routes import Routes
from storage.people import Alerts

MOST_CHOICES = 25


class GeneralCog(commands.Cog):
    def __init__(self, routes: Routes) -> None:
        self.routes = routes

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def help(self, interaction: Interaction) -> None:
        await self.routes.run(interaction, self.routes.guide.help)

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def privacy(self, interaction: Interaction) -> None:
        await self.routes.run(interaction, self.routes.privacy.show)

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def games(
        self, interaction: Interaction, alerts: Transform[str, OneOf(Alerts)] | None = None
    ) -> None:
        await self.routes.run(interaction, self.routes.my_games.show, alerts)

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def puzzle(self, interaction: Interaction) -> None:
        await self.routes.run(interaction, self.routes.puzzle.show)

    @app_commands.command()
    async def replay(self, interaction: Interaction, game: str | None = None) -> None:
        await self.routes.run(interaction, self.routes.replays.replay, game)

    @replay.autocomplete("game")
    async def recent_games(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        found = await self.routes.replays.choices(interaction, typed)
        return [Choice(name=found[key], value=key) for key in islice(found, MOST_CHOICES)]
