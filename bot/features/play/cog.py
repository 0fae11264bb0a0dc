"""The base of each game's group of commands."""

from collections.abc import Awaitable, Callable
from typing import ClassVar, TypeVarTuple

from discord import Interaction, app_commands
from discord.ext import commands

from bot.discord.client import Paddock
from bot.discord.context import Context
from bot.discord.slash import slash
from bot.features.play import moves, opening, seats
from bot.features.play.commands import rules
from bot.tables.notation import to_args
from bot.ui.look import AnyLook
from bot.ui.start_request import StartRequest

Args = TypeVarTuple("Args")
_SHARED: tuple[Callable[..., Awaitable[None]], ...] = (
    *(seats.join, seats.leave, seats.begin, seats.stop, seats.kick),
    *(moves.board, moves.hand, moves.log, rules),
)


class GameCog(commands.GroupCog):
    """Has the commands that every game shares. A game's cog adds its `look`, `start` and moves."""

    look: ClassVar[AnyLook]

    def __init__(self, bot: Paddock) -> None:
        self.runtime = bot.runtime
        assert self.app_command is not None
        app_commands.allowed_contexts(guilds=True, dms=True)(self.app_command)
        for action in _SHARED:
            self.app_command.add_command(slash(bot.runtime, action, in_game=self.look.game.name))

    @classmethod
    async def setup(cls, bot: Paddock) -> None:
        await bot.add_cog(cls(bot))

    async def run(
        self,
        interaction: Interaction,
        action: Callable[[Context, *Args], Awaitable[None]],
        *args: *Args,
    ) -> None:
        ctx = Context(self.runtime, interaction, self.look.game.name)
        await ctx.run(lambda ctx: action(ctx, *args))

    async def open_table(self, interaction: Interaction, thread: bool, **asked: object) -> None:
        """Options that were left out are None, and those that are not shared are the game's."""
        given = {name: value for name, value in asked.items() if value is not None}
        shared = {name: given.pop(name) for name in StartRequest.model_fields if name in given}
        request = StartRequest.model_validate(
            {"game": self.look.game.name, "options": given, **shared}
        )
        await self.run(interaction, opening.start, request, thread)

    async def move(self, interaction: Interaction, kind: str, **fields: object) -> None:
        await self.run(interaction, moves.move, to_args(kind, **fields))
