"""The commands that every game shares."""

from collections.abc import Mapping
from typing import ClassVar, TypeAlias, TypeVarTuple

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.actions import guide, opening, play, seats
from bot.actions.call import Action, Call
from bot.actions.request import Request
from bot.tables.notation import to_words
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.venue import Venue

Args = TypeVarTuple("Args")
Press: TypeAlias = Action[Control]


class TableCog(commands.GroupCog):
    """A game's cog names its `look`, and adds `start` and its moves."""

    look: ClassVar[AnyLook]
    presses: ClassVar[Mapping[str, Press]] = {}
    """Verbs of its own, beside the shared ones."""

    def __init__(self, venue: Venue) -> None:
        self.venue = venue

    async def run(self, interaction: Interaction, action: Action[*Args], *args: *Args) -> None:
        await Call(self.venue, interaction, self.look.game.name).run(action, *args)

    async def open_table(self, interaction: Interaction, thread: bool, **asked: object) -> None:
        """Options that were left out are None, and those that are not shared are the game's."""
        given = {name: value for name, value in asked.items() if value is not None}
        shared = {name: given.pop(name) for name in Request.model_fields if name in given}
        request = Request.model_validate({"game": self.look.game.name, "options": given, **shared})
        await self.run(interaction, opening.start, request, thread)

    async def move(self, interaction: Interaction, kind: str, **fields: object) -> None:
        await self.run(interaction, play.move, to_words(kind, **fields))

    @app_commands.command()
    async def join(self, interaction: Interaction) -> None:
        await self.run(interaction, seats.join)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        await self.run(interaction, seats.leave)

    @app_commands.command()
    async def begin(self, interaction: Interaction) -> None:
        await self.run(interaction, seats.begin)

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        await self.run(interaction, play.board)

    @app_commands.command()
    async def hand(self, interaction: Interaction) -> None:
        await self.run(interaction, play.hand)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        await self.run(interaction, guide.rules, self.look.game.name)

    @app_commands.command()
    async def stop(self, interaction: Interaction) -> None:
        await self.run(interaction, seats.stop)

    @app_commands.command()
    async def kick(self, interaction: Interaction, member: discord.User) -> None:
        await self.run(interaction, seats.kick, member.id)
