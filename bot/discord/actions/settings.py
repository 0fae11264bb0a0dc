"""A server's settings, for members who can Manage Server."""

from dataclasses import dataclass, replace

from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.tables.table import CLOCKS
from bot.ui import settings
from bot.ui.controls import Control
from bot.ui.message import Message
from bot.words import Catalogues
from games.engine import Refusal
from storage.servers import Servers


@dataclass(frozen=True)
class SettingsActions:
    servers: Servers
    catalogues: Catalogues

    async def show(
        self, ctx: InteractionContext, language: str | None = None, clock: int | None = None
    ) -> None:
        """Sets what is given, then shows the panel."""
        _require_manager(ctx)
        languages = self.catalogues.languages
        before = after = await self.servers.settings(ctx.guild)
        if language:
            after = replace(after, language=language if language in languages else None)
        if clock in CLOCKS:
            after = replace(after, clock=clock)
        if after != before:
            await self.servers.configure(ctx.guild, after)
        await ctx.reply.panel(settings.panel(after, languages, ctx.words))

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        _require_manager(ctx)
        match control.word(0):
            case "language":
                await self.show(ctx, language=control.word(1))
            case "clock":
                await self.show(ctx, clock=control.number(1))
            case "reset":
                await ctx.reply.panel(settings.confirm_reset(ctx.words))
            case "confirmed":
                await self.servers.reset_leaderboard(ctx.guild)
                await ctx.reply.panel(Message(ctx.words("settings-reset-done")))
            case _:
                await self.show(ctx)


def _require_manager(ctx: InteractionContext) -> None:
    # A server can offer the command to anyone, whatever its default says.
    if not ctx.interaction.permissions.manage_guild:
        raise Refusal(CommandReason.NOT_MANAGER)
