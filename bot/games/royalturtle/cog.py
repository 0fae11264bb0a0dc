"""The `/royalturtle` commands."""

from typing import Literal, TypeAlias

from discord import Interaction, app_commands
from discord.app_commands import Range, Transform

from bot.discord.slash import Difficulty, OneOf, Seconds
from bot.features.play.cog import GameCog
from bot.games.royalturtle.look import LOOK
from games.royalturtle.run import ANIMALS

Animal: TypeAlias = Transform[str, OneOf(ANIMALS)]


class RoyalTurtleCog(GameCog, name="royalturtle"):
    look = LOOK

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        computers: Range[int, 0, 3] = 0,
        rounds: Literal[1, 3] | None = None,
        difficulty: Difficulty | None = None,
        clock: Seconds | None = None,
        thread: bool = False,
    ) -> None:
        await self.open_table(
            interaction,
            thread,
            computers=computers,
            rounds=rounds,
            difficulty=difficulty,
            clock=clock,
        )

    @app_commands.command()
    async def bet(self, interaction: Interaction, animal: Animal) -> None:
        await self.move(interaction, "bet", animal=animal)

    @app_commands.command()
    async def play(self, interaction: Interaction, animal: Animal, count: Range[int, 1, 4]) -> None:
        await self.move(interaction, "play", animal=animal, count=count)


COG = RoyalTurtleCog
