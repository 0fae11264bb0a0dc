"""The commands that show who has done well."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Transform
from discord.ext import commands

from bot.discord.cogs.choices import OneOf
from bot.discord.routes import Routes
from bot.tables.table import Person
from bot.ui.names import stored_name
from bot.ui.rankings import ALL_TIME, PERIODS


class RankingsCog(commands.Cog):
    def __init__(self, routes: Routes) -> None:
        self.routes = routes

    @app_commands.command()
    async def leaderboard(
        self,
        interaction: Interaction,
        game: str = "",
        period: Transform[str, OneOf(PERIODS)] = ALL_TIME,
    ) -> None:
        await self.routes.run(interaction, self.routes.rankings.leaderboard, game, period)

    @app_commands.command()
    async def halloffame(self, interaction: Interaction) -> None:
        await self.routes.run(interaction, self.routes.rankings.hall_of_fame)

    @app_commands.command()
    async def stats(self, interaction: Interaction, member: discord.User | None = None) -> None:
        who = member or interaction.user
        person = Person(who.id, stored_name(who.display_name))
        await self.routes.run(interaction, self.routes.rankings.stats, person)
