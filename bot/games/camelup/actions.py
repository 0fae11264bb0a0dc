"""Camel Up's odds, and the review of a finished game."""

from dataclasses import dataclass
from enum import auto

from bot.discord.actions.lookup import TableFinder, finished_game
from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.games.camelup import analysis
from bot.games.camelup.look import LOOK
from bot.games.camelup.options import odds_are_on
from bot.tables.reasons import TableReason
from bot.ui.controls import Control
from bot.ui.scene import scene_of
from bot.ui.standings import record_of
from bot.worker import Worker
from games.camelup.game import CAMEL_UP
from games.engine import Reason, Refusal
from storage.results import Results


class AnalysisReason(Reason):
    ODDS_OFF = auto()


@dataclass(frozen=True)
class AnalysisActions:
    finder: TableFinder
    results: Results
    thinker: Worker
    painter: Worker

    async def odds(self, ctx: InteractionContext) -> None:
        table, words = await self.finder.find(ctx), ctx.words
        if table.game is not CAMEL_UP:
            raise Refusal(TableReason.STALE)
        scene = scene_of(table, words)
        if not odds_are_on(scene):
            raise Refusal(AnalysisReason.ODDS_OFF)
        figures = await self.thinker.run(analysis.work_out_odds, scene.public)
        message = analysis.odds(figures, scene.public, words, ctx.reply.pictures)
        await ctx.reply.private(LOOK.framed(message, words, words("camelup-button-odds")))

    async def review(self, ctx: InteractionContext, control: Control) -> None:
        result, words = (await finished_game(ctx, self.results, control.table)).result, ctx.words
        people = [seat.person for seat in result.seats]
        if ctx.who.id not in people or result.game != CAMEL_UP.name:
            raise Refusal(CommandReason.DID_NOT_PLAY, game=result.game)
        await ctx.reply.acknowledge(thinking=True)
        record, seat = record_of(result, CAMEL_UP, words), people.index(ctx.who.id)
        figures = await self.painter.run(analysis.work_out_review, record, seat)
        message = analysis.review(figures, words, ctx.reply.pictures)
        await ctx.reply.private(LOOK.framed(message, words, words("camelup-button-review")))
