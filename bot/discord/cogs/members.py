"""Taking someone off a server's tables and leaderboard: by a ban, or by a moderator's command."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.discord.routes import Routes


class MembersCog(commands.Cog):
    def __init__(self, routes: Routes) -> None:
        self.routes = routes

    @app_commands.command()
    @app_commands.default_permissions(manage_messages=True)
    async def unlist(self, interaction: Interaction, player: str) -> None:
        """`player` is text, because Discord's own picker offers nobody who has left."""
        await self.routes.run(interaction, self.routes.members.unlist, player)

    @unlist.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        found = await self.routes.members.choices(interaction, typed)
        return [Choice(name=name, value=str(person)) for person, name in found.items()]

    @commands.Cog.listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        """Discord sends this only where the bot may ban members or view the audit log."""
        await self.routes.members.banned(guild.id, user.id)
