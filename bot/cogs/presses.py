"""Routes every press by its `custom_id`, so that controls work with nothing held in memory."""

from collections.abc import Mapping
from typing import Any

from discord import Interaction, InteractionType
from discord.ext import commands

from bot.actions import guide, opening, play, privacy, rankings, replays, seats, settings
from bot.actions.call import Call
from bot.cogs.table import Press
from bot.tables.reasons import Declined
from bot.ui.controls import Control, read_control
from bot.venue import Venue
from games.engine import Refusal

SHARED: Mapping[str, Press] = {
    "start": opening.start_pressed,
    "replace": opening.replace,
    "rematch": opening.rematch,
    "join": lambda call, _: seats.join(call),
    "leave": lambda call, _: seats.leave(call),
    "begin": lambda call, _: seats.begin(call),
    "computers": seats.computers,
    "move": play.move_pressed,
    "panel": play.panel,
    "hand": lambda call, _: play.hand(call),
    "board": lambda call, _: play.board(call),
    "rules": guide.rules_pressed,
    "page": guide.turn_page,
    "record": replays.record,
    "ranks": rankings.leaderboard_pressed,
    "settings": settings.pressed,
    "privacy": privacy.pressed,
}


class PressCog(commands.Cog):
    def __init__(self, venue: Venue, own: Mapping[str, Press]) -> None:
        self.venue = venue
        self.presses = {**SHARED, **own}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is InteractionType.component:
            data: Any = interaction.data
            control = read_control(":".join((data["custom_id"], *data.get("values", ()))))
            control = control or Control("")
            action = self.presses.get(control.verb, unknown)
            await Call(self.venue, interaction, control=control).run(action, control)


async def unknown(call: Call, control: Control | None = None) -> None:
    raise Refusal(Declined.STALE)
