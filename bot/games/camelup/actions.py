"""Camel Up's odds."""

from dataclasses import dataclass
from enum import auto

from bot.discord.actions.lookup import TableFinder
from bot.discord.context import InteractionContext
from bot.games.camelup import analysis
from bot.games.camelup.look import LOOK
from bot.games.camelup.options import odds_are_on
from bot.tables.reasons import TableReason
from bot.ui.scene import scene_of
from bot.worker import Worker
from games.camelup.game import CAMEL_UP
from games.engine import Reason, Refusal


class AnalysisReason(Reason):
    ODDS_OFF = auto()


@dataclass(frozen=True)
class AnalysisActions:
    finder: TableFinder
    thinker: Worker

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
