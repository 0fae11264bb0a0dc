from bot.games.snails.look import LOOK
from discord import Interaction, app_commands

from bot.features.play.cog import GameCog


class SnailsCog(GameCog, name="snails"):
    look = LOOK

    @app_commands.command()
    async def start(self, interaction: Interaction, computers: int = 0) -> None:
        await self.open_table(interaction, thread=False, computers=computers)

    @app_commands.command()
    async def creep(self, interaction: Interaction) -> None:
        await self.move(interaction, "creep")


COG = SnailsCog
