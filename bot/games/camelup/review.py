"""The review of a finished game of Camel Up."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.discord.actions.lookup import finished_game
from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.games.camelup.look import LOOK
from bot.games.camelup.pictures.swing import swing_chart
from bot.games.camelup.pieces import named
from bot.ui.controls import Control
from bot.ui.drawing.chart import percent
from bot.ui.message import Message, Picture, lines, paragraphs
from bot.ui.standings import record_of
from bot.words import Words
from bot.worker import Worker
from games.camelup.game import CAMEL_UP
from games.camelup.steps import Bet, PlaceTile, Predict
from games.camelup.track import Camel
from games.engine import Move, Refusal
from games.record import Record
from storage.results import Results

SHOWN = 3
NOTABLE_LUCK = 2


class Verdict(NamedTuple):
    leg: int
    move: Move
    better: Move
    coins: float


class ReviewFigures(NamedTuple):
    best: list[Verdict]
    worst: list[Verdict]
    luck: float
    winner: Camel
    lowest: float
    """The winner's chance at its worst."""
    chart: bytes


@dataclass(frozen=True)
class ReviewActions:
    results: Results
    painter: Worker

    async def review(self, ctx: InteractionContext, control: Control) -> None:
        result, words = (await finished_game(ctx, self.results, control.table)).result, ctx.words
        people = [seat.person for seat in result.seats]
        if ctx.who.id not in people or result.game != CAMEL_UP.name:
            raise Refusal(CommandReason.DID_NOT_PLAY, game=result.game)
        await ctx.reply.acknowledge(thinking=True)
        record, seat = record_of(result, CAMEL_UP, words), people.index(ctx.who.id)
        figures = await self.painter.run(work_out_review, record, seat)
        message = review(figures, words, ctx.reply.pictures)
        await ctx.reply.private(LOOK.framed(message, words, words("camelup-button-review")))


def work_out_review(record: Record, seat: int) -> ReviewFigures:
    from games.camelup.review import review

    found = review(record, seat)
    winner = max(found.swing[-1], key=found.swing[-1].__getitem__)
    # A good move stays on offer for turns on end, and one lesson is not worth three lines.
    missed: dict[Move, Verdict] = {}
    for d in found.worst(len(record.steps)):
        missed.setdefault(d.best, Verdict(d.leg, d.move, d.best, d.loss))
    return ReviewFigures(
        best=[Verdict(d.leg, d.move, d.move, d.margin) for d in found.best(SHOWN)],
        worst=list(missed.values())[:SHOWN],
        luck=found.luck,
        winner=winner,
        lowest=min(chances[winner] for chances in found.swing),
        chart=swing_chart(found.swing, found.leg_ends),
    )


def review(figures: ReviewFigures, words: Words, pictures: bool) -> Message:
    def section(kind: str, verdicts: list[Verdict]) -> str:
        entries = [
            words(
                f"camelup-review-{kind}",
                leg=verdict.leg,
                move=_move(verdict.move, words),
                better=_move(verdict.better, words),
                coins=f"{verdict.coins:.1f}",
            )
            for verdict in verdicts
        ]
        heading = words(f"camelup-review-{kind}-heading")
        return lines(heading, *(entries or [words(f"camelup-review-no-{kind}")]))

    luck = "even" if abs(figures.luck) < NOTABLE_LUCK else "good" if figures.luck > 0 else "bad"
    swing = words(
        "camelup-review-swing", camel=named(figures.winner, words), lowest=percent(figures.lowest)
    )
    return Message(
        body=paragraphs(
            section("best", figures.best),
            section("worst", figures.worst),
            words(f"camelup-luck-{luck}", coins=f"{abs(figures.luck):.1f}"),
            swing,
        ),
        footer=words("camelup-review-key"),
        picture=Picture("review.png", swing, lambda: figures.chart) if pictures else None,
    )


def _move(move: Move, words: Words) -> str:
    match move:
        case Bet(camel=camel):
            return words("camelup-move-bet", camel=named(camel, words))
        case PlaceTile(space=space, side=side):
            return words("camelup-move-tile", side=named(side, words), space=space)
        case Predict(camel=camel, pile=pile):
            return words(f"camelup-move-{pile}", camel=named(camel, words))
    return words("camelup-move-roll")
