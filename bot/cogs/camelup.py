"""/camelup"""

from collections.abc import Mapping
from typing import ClassVar, Literal, TypeAlias

from discord import Interaction, app_commands
from discord.app_commands import Range, Transform

from bot.actions import camelup
from bot.cogs.options import Difficulty, OneOf, Seconds
from bot.cogs.table import Press, TableCog
from bot.ui.camelup.look import CamelUpLook
from games.camelup.track import CAMELS

Colour: TypeAlias = Transform[str, OneOf(CAMELS)]


class CamelUpCog(TableCog, name="camelup"):
    look = CamelUpLook()
    presses: ClassVar[Mapping[str, Press]] = {
        "odds": lambda call, _: camelup.odds(call),
        "review": camelup.review,
    }

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        computers: Range[int, 0, 7] = 0,
        next_leg: Literal["rotate", "continue"] | None = None,
        difficulty: Difficulty | None = None,
        clock: Seconds | None = None,
        odds: bool | None = None,
        thread: bool = False,
    ) -> None:
        await self.open_table(
            interaction,
            thread,
            computers=computers,
            next_leg=next_leg,
            difficulty=difficulty,
            clock=clock,
            odds=odds,
        )

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        await self.move(interaction, "roll")

    @app_commands.command()
    async def bet(self, interaction: Interaction, colour: Colour) -> None:
        await self.move(interaction, "bet", camel=colour)

    @app_commands.command()
    async def tile(
        self, interaction: Interaction, space: Range[int, 2, 16], side: Literal["oasis", "mirage"]
    ) -> None:
        await self.move(interaction, "tile", space=space, side=side)

    @app_commands.command()
    async def predict(
        self, interaction: Interaction, colour: Colour, pile: Literal["winner", "loser"]
    ) -> None:
        await self.move(interaction, "predict", camel=colour, pile=pile)

    @app_commands.command()
    async def restack(self, interaction: Interaction, colour: Colour) -> None:
        await self.move(interaction, "restack", camel=colour)

    @app_commands.command()
    async def odds(self, interaction: Interaction) -> None:
        await self.run(interaction, camelup.odds)
