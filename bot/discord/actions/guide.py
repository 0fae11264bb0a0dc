"""Help and the rules."""

from dataclasses import dataclass

from bot.discord.context import InteractionContext
from bot.ui import guide
from bot.ui.controls import Control
from bot.ui.look import Looks


@dataclass(frozen=True)
class GuideActions:
    looks: Looks

    async def help(self, ctx: InteractionContext) -> None:
        await ctx.reply.private(guide.help_screen(self.looks.values(), ctx.words, ctx.in_server))

    async def rules(self, ctx: InteractionContext, game: str) -> None:
        page = guide.rules_page(self.looks[game], 0, ctx.words, ctx.reply.pictures)
        await ctx.reply.private(page)

    async def turn_page(self, ctx: InteractionContext, control: Control) -> None:
        look, page = self.looks[control.word(0)], control.number(1)
        await ctx.reply.panel(guide.rules_page(look, page, ctx.words, ctx.reply.pictures))
