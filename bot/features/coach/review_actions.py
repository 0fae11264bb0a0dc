"""The Review button: a player's own review, and the game move by move for anyone who may see it."""

from bot.discord.context import CommandReason, Context
from bot.discord.lookup import can_see, finished_game
from bot.features.coach.boards import coaching_of
from bot.features.coach.review_pages import review, summary_button
from bot.features.coach.reviewer import Reviewer
from bot.features.coach.stepper import STEPS, step_page
from bot.ui.message import Message
from bot.ui.names import bold
from bot.ui.result import names_in, record_of
from games.engine import Refusal
from storage.results import Result


class ReviewActions:
    def __init__(self, reviewer: Reviewer) -> None:
        self._reviewer = reviewer

    async def review(self, ctx: Context) -> None:
        control = ctx.control
        result = (await finished_game(ctx, control.table)).result
        did_play = any(seat.person == ctx.who.id for seat in result.seats)
        if not (did_play or can_see(ctx.interaction, result.channel, result.audience)):
            raise Refusal(CommandReason.NO_SUCH_REPLAY)
        # The result's button names no page, and opens a new message. A page's replaces its own.
        if not control.args:
            await ctx.reply.acknowledge(thinking=True)
        if did_play and control.arg(0) != STEPS:
            page = await self._own_page(ctx, result)
        else:
            page = _step_page(ctx, result, did_play)
        await (ctx.reply.panel if control.args else ctx.reply.private)(page)

    async def _own_page(self, ctx: Context, result: Result) -> Message:
        look, words = ctx.runtime.looks[result.game], ctx.words
        found, chart = await self._reviewer.get(result, ctx.who.id, coaching_of(look).explain)
        names = [bold(name) for name in names_in(result, words)]
        return review(ctx.control, found, chart if ctx.reply.pictures else None, names, look, words)


def _step_page(ctx: Context, result: Result, has_review: bool) -> Message:
    look, words = ctx.runtime.looks[result.game], ctx.words
    record = record_of(result, look.game, words)
    page = step_page(ctx.control, record, look, words, ctx.reply.pictures)
    back = ((summary_button(result.id, words),),) if has_review else ()
    return page._replace(rows=(*page.rows, *back))
