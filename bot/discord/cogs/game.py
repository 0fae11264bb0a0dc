"""The commands that every game shares."""

from collections.abc import Mapping
from typing import ClassVar, TypeVarTuple

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.discord.actions.start_request import StartRequest
from bot.discord.context import Action, Press
from bot.discord.routes import Routes
from bot.discord.runtime import Runtime
from bot.tables.notation import to_words
from bot.ui.look import AnyLook

Args = TypeVarTuple("Args")


class GameCog(commands.GroupCog):
    """A game's cog names its `look`, and adds `start` and its moves."""

    look: ClassVar[AnyLook]

    def __init__(self, routes: Routes, runtime: Runtime) -> None:
        """`runtime` has the parts from which a game builds any actions of its own."""
        self.routes = routes
        if self.app_command and not self.look.coaching:
            self.app_command.remove_command("hint")

    def presses(self) -> Mapping[str, Press]:
        """The game's own verbs, beside the shared ones."""
        return {}

    async def run(self, interaction: Interaction, action: Action[*Args], *args: *Args) -> None:
        await self.routes.run(interaction, action, *args, game=self.look.game.name)

    async def open_table(self, interaction: Interaction, thread: bool, **asked: object) -> None:
        """Options that were left out are None, and those that are not shared are the game's."""
        given = {name: value for name, value in asked.items() if value is not None}
        shared = {name: given.pop(name) for name in StartRequest.model_fields if name in given}
        request = StartRequest.model_validate(
            {"game": self.look.game.name, "options": given, **shared}
        )
        await self.run(interaction, self.routes.opening.start, request, thread)

    async def move(self, interaction: Interaction, kind: str, **fields: object) -> None:
        await self.run(interaction, self.routes.moves.move, to_words(kind, **fields))

    @app_commands.command()
    async def join(self, interaction: Interaction) -> None:
        await self.run(interaction, self.routes.seats.join)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        await self.run(interaction, self.routes.seats.leave)

    @app_commands.command()
    async def begin(self, interaction: Interaction) -> None:
        await self.run(interaction, self.routes.seats.begin)

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        await self.run(interaction, self.routes.moves.board)

    @app_commands.command()
    async def hand(self, interaction: Interaction) -> None:
        await self.run(interaction, self.routes.moves.hand)

    @app_commands.command()
    async def log(self, interaction: Interaction) -> None:
        await self.run(interaction, self.routes.log.show)

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        await self.run(interaction, self.routes.coach.hint)

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        await self.run(interaction, self.routes.guide.rules, self.look.game.name)

    @app_commands.command()
    async def stop(self, interaction: Interaction) -> None:
        await self.run(interaction, self.routes.seats.stop)

    @app_commands.command()
    async def kick(self, interaction: Interaction, member: discord.User) -> None:
        await self.run(interaction, self.routes.seats.kick, member.id)
