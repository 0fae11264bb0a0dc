"""/camelup"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from discord import Interaction, app_commands
from discord.app_commands import Range, Transform

from bot.discord.cogs.choices import Difficulty, OneOf, Seconds
from bot.discord.cogs.game import GameCog
from bot.discord.context import Press
from bot.discord.routes import Routes
from bot.discord.runtime import Runtime
from bot.games.camelup.actions import AnalysisActions
from bot.games.camelup.look import LOOK
from bot.games.camelup.review import ReviewActions
from games.camelup.track import CAMELS

Colour: TypeAlias = Transform[str, OneOf(CAMELS)]


class CamelUpCog(GameCog, name="camelup"):
    look = LOOK

    def __init__(self, routes: Routes, runtime: Runtime) -> None:
        super().__init__(routes, runtime)
        self._analysis = AnalysisActions(routes.finder, runtime.thinker)
        self._review = ReviewActions(runtime.store.results, runtime.painter)

    def presses(self) -> Mapping[str, Press]:
        return {"odds": lambda ctx, _: self._analysis.odds(ctx), "review": self._review.review}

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
        await self.run(interaction, self._analysis.odds)


COG = CamelUpCog
