"""Help and the rules."""

from dataclasses import dataclass

from bot.discord.context import InteractionContext
from bot.discord.transport.permissions import invite_link
from bot.tables.notation import read_fields
from bot.tables.repository import TableReader
from bot.tables.table import ChosenOptions
from bot.ui import guide
from bot.ui.controls import Control
from bot.ui.look import Looks
from storage.servers import Servers


@dataclass(frozen=True)
class GuideActions:
    looks: Looks
    tables: TableReader
    servers: Servers

    async def help(self, ctx: InteractionContext) -> None:
        invite = ctx.missing_invite if ctx.in_server else invite_link(ctx.interaction.client)
        await ctx.reply.private(guide.help_screen(self.looks.values(), ctx.words, invite))

    async def rules(self, ctx: InteractionContext, game: str) -> None:
        look, chosen = self.looks[game], await self._played_here(ctx, game)
        await ctx.reply.private(guide.rules_page(look, 0, ctx.words, ctx.reply.pictures, chosen))

    async def turn_page(self, ctx: InteractionContext, control: Control) -> None:
        """The control's words are the game, its options, and the page."""
        look, page = self.looks[control.word(0)], control.number(len(control.words) - 1)
        chosen = look.read_options(read_fields(control.words[1:-1]))
        await ctx.reply.panel(guide.rules_page(look, page, ctx.words, ctx.reply.pictures, chosen))

    async def _played_here(self, ctx: InteractionContext, game: str) -> ChosenOptions:
        """The options of this channel's table or, without one, the server's defaults."""
        if table_id := self.tables.at(ctx.channel):
            table = await self.tables.get(table_id)
            if table.game.name == game:
                return table.setup.options
        if not ctx.in_server:
            return {}
        return (await self.servers.settings(ctx.guild)).options.get(game, {})
