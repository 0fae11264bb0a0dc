"""A server's settings, for members who can Manage Server."""

from dataclasses import dataclass, replace

from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.tables.clock import Clock
from bot.tables.notation import read_fields
from bot.tables.table import CLOCKS, ChosenOptions
from bot.ui import settings
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import Message
from bot.words import Catalogues
from games.engine import Refusal
from storage.rankings import Rankings
from storage.servers import Servers


@dataclass(frozen=True)
class SettingsActions:
    servers: Servers
    rankings: Rankings
    catalogues: Catalogues
    looks: Looks
    clock: Clock

    async def show(
        self,
        ctx: InteractionContext,
        language: str | None = None,
        clock: int | None = None,
        options: ChosenOptions | None = None,
    ) -> None:
        """Sets what is given, then shows the panel."""
        _require_manager(ctx)
        languages = self.catalogues.languages
        before = after = await self.servers.settings(ctx.guild)
        if language:
            after = replace(after, language=language if language in languages else None)
        if clock in CLOCKS:
            after = replace(after, clock=clock)
        for look, option in settings.server_options(self.looks):
            if options and option.name in options:
                game, chosen = look.game.name, {option.name: options[option.name]}
                own = after.options.get(game, {}) | look.read_options(chosen)
                after = replace(after, options=after.options | {game: own})
        if after != before:
            await self.servers.configure(ctx.guild, after)
        await ctx.reply.panel(settings.panel(after, languages, self.looks, ctx.words))

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        _require_manager(ctx)
        match control.word(0):
            case "language":
                await self.show(ctx, language=control.word(1))
            case "clock":
                await self.show(ctx, clock=control.number(1))
            case "option":
                await self.show(ctx, options=read_fields(control.words[1:]))
            case "reset":
                await ctx.reply.panel(settings.confirm_reset(ctx.words))
            case "confirmed":
                await self.rankings.reset(ctx.guild, self.clock.wall())
                await ctx.reply.panel(Message(ctx.words("settings-reset-done")))
            case _:
                await self.show(ctx)


def _require_manager(ctx: InteractionContext) -> None:
    # A server can offer the command to anyone, whatever its default says.
    if not ctx.interaction.permissions.manage_guild:
        raise Refusal(CommandReason.NOT_MANAGER)
