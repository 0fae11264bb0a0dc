"""Camel Up's odds, and the review of a finished game."""

from bot.actions.call import Call
from bot.actions.reasons import Denied
from bot.tables.reasons import Declined
from bot.ui.camelup import analysis
from bot.ui.controls import Control
from bot.ui.standings import record_of
from games.camelup.game import CAMEL_UP
from games.engine import Refusal


async def odds(call: Call) -> None:
    table, look = await call.table(), call.look(CAMEL_UP.name)
    if table.game is not CAMEL_UP:
        raise Refusal(Declined.STALE)
    public = table.play.public
    if not table.odds:
        raise Refusal(Denied.ODDS_OFF)
    figures = await call.venue.thinker.run(analysis.work_out_odds, public)
    message = analysis.odds(figures, public, call.words, call.reply.pictures)
    await call.reply.private(look.framed(message, call.words, call.words("camelup-button-odds")))


async def review(call: Call, control: Control) -> None:
    result, look = (await call.finished_game(control.table)).result, call.look(CAMEL_UP.name)
    people = [seat.person for seat in result.seats]
    if call.who.id not in people or result.game != CAMEL_UP.name:
        raise Refusal(Denied.DID_NOT_PLAY, game=result.game)
    await call.reply.acknowledge(thinking=True)
    record = record_of(result, CAMEL_UP, call.words)
    figures = await call.venue.painter.run(
        analysis.work_out_review, record, people.index(call.who.id)
    )
    message = analysis.review(figures, call.words, call.reply.pictures)
    await call.reply.private(look.framed(message, call.words, call.words("camelup-button-review")))
