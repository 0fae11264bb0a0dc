"""The odds and the review, as messages.

The `work_out` functions run in a worker and give plain values, so NumPy stays out of the bot.
"""

from typing import NamedTuple

from bot.games.camelup.pictures.charts import odds_chart, percent, swing_chart
from bot.games.camelup.pieces import named
from bot.ui.message import Message, Picture, dotted, lines, paragraphs
from bot.words import Words
from games.camelup.position import position_of
from games.camelup.state import Public
from games.camelup.steps import Bet, PlaceTile, Predict
from games.camelup.track import Camel, ranking
from games.engine import Move
from games.record import Record

SHOWN = 3
NOTABLE_LUCK = 2


class Chances(NamedTuple):
    first: float
    second: float
    winner: float
    loser: float
    ticket: float
    """What the ticket on offer is worth, in coins."""


class OddsFigures(NamedTuple):
    camels: dict[Camel, Chances]
    chart: bytes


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


def work_out_odds(public: Public) -> OddsFigures:
    from games.camelup.odds import odds, ticket_worth

    found = odds(position_of(public))
    columns = (found.first, found.second, found.winner, found.loser)
    camels = {
        camel: Chances._make(
            (
                *(c[camel] for c in columns),
                ticket_worth(found, camel, public.top_ticket(camel) or 0),
            )
        )
        for camel in ranking(public.track)
    }
    return OddsFigures(camels, odds_chart(*columns))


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


def odds(figures: OddsFigures, public: Public, words: Words, pictures: bool) -> Message:
    def entry(camel: Camel, chances: Chances) -> str:
        value = public.top_ticket(camel)
        worth = f"{chances.ticket:+.1f}".replace("-", "−")
        ticket = words("camelup-odds-ticket", value=value, worth=worth) if value else ""
        return lines(dotted((f"**{named(camel, words)}**", ticket)), _chances(chances, words))

    alt = " ".join(
        f"{words(f'piece-{camel}')}: {_chances(chances, words)}."
        for camel, chances in figures.camels.items()
    )
    return Message(
        body=lines(*(entry(camel, chances) for camel, chances in figures.camels.items())),
        footer=words("camelup-odds-key"),
        picture=Picture("odds.png", alt, lambda: figures.chart) if pictures else None,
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


def _chances(chances: Chances, words: Words) -> str:
    shares = {name: percent(share) for name, share in chances._asdict().items() if name != "ticket"}
    return words("camelup-odds-chances", **shares)


def _move(move: Move, words: Words) -> str:
    match move:
        case Bet(camel=camel):
            return words("camelup-move-bet", camel=named(camel, words))
        case PlaceTile(space=space, side=side):
            return words("camelup-move-tile", side=named(side, words), space=space)
        case Predict(camel=camel, pile=pile):
            return words(f"camelup-move-{pile}", camel=named(camel, words))
    return words("camelup-move-roll")
