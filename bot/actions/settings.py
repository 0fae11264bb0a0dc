"""A server's settings, for members who can Manage Server."""

from dataclasses import replace

from bot.actions.call import Call
from bot.actions.reasons import Denied
from bot.tables.table import CLOCKS
from bot.ui import settings
from bot.ui.controls import Control
from bot.ui.message import Message
from games.engine import Refusal


async def show(call: Call, language: str | None = None, clock: int | None = None) -> None:
    """Sets what is given, then shows the panel."""
    _require_manager(call)
    languages = call.venue.catalogues.languages
    before = after = await call.store.servers.settings(call.guild)
    if language:
        after = replace(after, language=language if language in languages else None)
    if clock in CLOCKS:
        after = replace(after, clock=clock)
    if after != before:
        await call.store.servers.configure(call.guild, after)
    await call.reply.panel(settings.panel(after, languages, call.words))


async def pressed(call: Call, control: Control) -> None:
    _require_manager(call)
    match control.word(0):
        case "language":
            await show(call, language=control.word(1))
        case "clock":
            await show(call, clock=control.number(1))
        case "reset":
            await call.reply.panel(settings.confirm_reset(call.words))
        case "confirmed":
            await call.store.servers.reset_leaderboard(call.guild)
            await call.reply.panel(Message(call.words("settings-reset-done")))
        case _:
            await show(call)


def _require_manager(call: Call) -> None:
    # A server can offer the command to anyone, whatever its default says.
    if not call.interaction.permissions.manage_guild:
        raise Refusal(Denied.NOT_MANAGER)
