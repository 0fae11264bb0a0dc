"""Hints and reviews."""

from dataclasses import dataclass

from bot.coach.runner import CoachReason
from bot.coach.service import Coach
from bot.discord.actions.lookup import TableFinder, finished_game
from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.tables import turns
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.ui.coach.hint import hint
from bot.ui.coach.position import coaching_of
from bot.ui.coach.review import review
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import Message
from bot.ui.names import bold
from bot.ui.standings import names_in
from games.engine import Refusal
from storage.results import Results


@dataclass(frozen=True)
class CoachActions:
    finder: TableFinder
    service: TableService
    coach: Coach
    results: Results
    looks: Looks

    async def hint(self, ctx: InteractionContext) -> None:
        asked, person = await self.finder.attend(ctx), ctx.who.id
        best = await self.coach.hints.get(asked, person)
        await self.service.change(asked.id, turns.note_hint, person, asked.play.public.decision)
        # In a DM the hand is right above, and moves are made from there.
        message = hint(asked, best, self.looks[asked.game.name], ctx.words, ctx.in_server)

        async def until_the_move_is_made(table: Table) -> Message:
            public, seat = table.play.public, table.player(person)
            is_same = public.decision == asked.play.public.decision and seat in public.due
            if not (table.is_open and is_same):
                raise Refusal(CoachReason.HINT_TOO_LATE)
            return message

        await self.finder.show_panel(ctx, asked, until_the_move_is_made)

    async def review(self, ctx: InteractionContext, control: Control) -> None:
        result = (await finished_game(ctx, self.results, control.table)).result
        if all(seat.person != ctx.who.id for seat in result.seats):
            raise Refusal(CommandReason.DID_NOT_PLAY, game=result.game)
        look = self.looks[result.game]
        explain = coaching_of(look).explain
        # The standings' button names no page, and opens a new message. A page's replaces its own.
        if not control.words:
            await ctx.reply.acknowledge(thinking=True)
        found, chart = await self.coach.reviews.get(result, ctx.who.id, explain)
        names = [bold(name) for name in names_in(result, ctx.words)]
        page = review(control, found, chart if ctx.reply.pictures else None, names, look, ctx.words)
        await (ctx.reply.panel if control.words else ctx.reply.private)(page)
