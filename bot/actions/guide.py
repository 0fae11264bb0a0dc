"""Help and the rules."""

from bot.actions.call import Call
from bot.ui import guide
from bot.ui.controls import Control


async def show_help(call: Call) -> None:
    in_server = call.interaction.guild_id is not None
    await call.reply.private(guide.help_screen(call.venue.looks.values(), call.words, in_server))


async def rules(call: Call, game: str) -> None:
    await call.reply.private(guide.rules_page(call.look(game), 0, call.words, call.reply.pictures))


async def rules_pressed(call: Call, control: Control) -> None:
    await rules(call, control.word(0))


async def turn_page(call: Call, control: Control) -> None:
    look, page = call.look(control.word(0)), control.number(1)
    await call.reply.panel(guide.rules_page(look, page, call.words, call.reply.pictures))
