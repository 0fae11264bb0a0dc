"""The odds, as a message.

`work_out_odds` runs in a worker and gives plain values, so NumPy stays out of the bot.
"""

from typing import NamedTuple

from bot.games.camelup.pictures.charts import odds_chart, percent
from bot.games.camelup.pieces import named
from bot.ui.message import Message, Picture, dotted, lines
from bot.words import Words
from games.camelup.position import position_of
from games.camelup.state import Public
from games.camelup.track import Camel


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
        for camel in public.ranking
    }
    return OddsFigures(camels, odds_chart(*columns))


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


def _chances(chances: Chances, words: Words) -> str:
    shares = {name: percent(share) for name, share in chances._asdict().items() if name != "ticket"}
    return words("camelup-odds-chances", **shares)
