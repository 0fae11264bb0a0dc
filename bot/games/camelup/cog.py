"""The `/camelup` commands."""

from typing import Literal, TypeAlias

from discord import Interaction, User, app_commands
from discord.app_commands import Choice, Range, Transform

from bot.discord.client import Paddock
from bot.discord.slash import Difficulty, OneOf, Seconds
from bot.features.play.cog import GameCog
from bot.games.camelup import actions
from bot.games.camelup.look import LOOK
from games.camelup.edition import EDITIONS

EditionChoice: TypeAlias = Transform[int, OneOf(EDITIONS)]


class CamelUpCog(GameCog, name="camelup"):
    look = LOOK

    def __init__(self, bot: Paddock) -> None:
        super().__init__(bot)
        bot.controls["odds"] = actions.show_odds

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        computers: Range[int, 0, 7] = 0,
        edition: EditionChoice | None = None,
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
            edition=edition,
            next_leg=next_leg,
            difficulty=difficulty,
            clock=clock,
            odds=odds,
        )

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        await self.move(interaction, "roll")

    @app_commands.command()
    async def bet(self, interaction: Interaction, colour: str) -> None:
        await self._move_with_colour(interaction, "bet", colour)

    @app_commands.command()
    async def tile(
        self, interaction: Interaction, space: Range[int, 2, 16], side: Literal["oasis", "mirage"]
    ) -> None:
        await self.move(interaction, "tile", space=space, side=side)

    @app_commands.command()
    async def predict(
        self, interaction: Interaction, colour: str, pile: Literal["winner", "loser"]
    ) -> None:
        await self._move_with_colour(interaction, "predict", colour, pile=pile)

    @app_commands.command()
    async def restack(self, interaction: Interaction, colour: str) -> None:
        await self._move_with_colour(interaction, "restack", colour)

    @app_commands.command()
    async def partner(
        self,
        interaction: Interaction,
        member: User | None = None,
        computer: Range[int, 1, 7] | None = None,
    ) -> None:
        await self.run(interaction, actions.partner, member.id if member else None, computer)

    @app_commands.command()
    async def odds(self, interaction: Interaction, position: str | None = None) -> None:
        if position is None:
            await self.run(interaction, actions.show_odds)
        else:
            await self.run(interaction, actions.show_typed_odds, position)

    @bet.autocomplete("colour")
    @predict.autocomplete("colour")
    @restack.autocomplete("colour")
    async def colours(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        words = self.runtime.catalogues[interaction.locale.value]
        offered = await actions.colours(self.runtime, interaction.channel_id or 0, typed, words)
        return [Choice(name=label, value=colour) for colour, label in offered.items()]

    async def _move_with_colour(
        self, interaction: Interaction, kind: str, colour: str, **fields: str
    ) -> None:
        await self.run(interaction, actions.move_with_colour, kind, colour, fields)


COG = CamelUpCog
