"""Camel Up's moves and reasons, in the coach's words."""

from collections.abc import Callable
from typing import Any

from bot.games.camelup.pieces import EMOJI, emoji, named
from bot.ui.drawing.chart import percent
from bot.ui.look import Coaching
from bot.ui.names import SEAT_MARKS
from bot.words import Words
from games.camelup.game import CAMEL_UP
from games.camelup.legal import liftable
from games.camelup.state import Options, Public, own_predictions
from games.camelup.steps import Bet, Partner, PlaceTile, Predict, Restack
from games.coach.advice import Why
from games.coach.situation import Situation
from games.engine import Move


def _coins(amount: float) -> str:
    return f"{amount:z.1f}".replace("-", "−")


def _as_is(value: object) -> object:
    return value


_DETAILS: dict[str, Callable[[Any], object]] = {
    "chance": percent,
    "second": percent,
    "coins": _coins,
    "bets": _coins,
    "camel": EMOJI.__getitem__,
    "seat": SEAT_MARKS.__getitem__,
}


class CamelUpCoaching(Coaching[Public]):
    def label(self, move: Move, public: Public, words: Words) -> str:
        match move:
            case Bet(camel=camel):
                value = public.top_ticket(camel)
                return words("camelup-move-bet", camel=named(camel, words), value=value)
            case PlaceTile(space=space, side=side):
                tile = named(public.edition.side_name(side), words)
                return words("camelup-move-tile", side=tile, space=space)
            case Predict(camel=camel, pile=pile):
                return words(f"camelup-move-{pile}", camel=named(camel, words))
            case Partner(partner=partner):
                return words("camelup-move-partner", seat=SEAT_MARKS[partner])
            case Restack(camel=camel):
                return words("camelup-move-restack", camel=named(camel, words))
        return words("camelup-move-roll")

    def why(self, why: Why, words: Words) -> str:
        details = {name: _DETAILS.get(name, _as_is)(value) for name, value in why.details.items()}
        if why.figures:
            written = percent if why.name == "risk" else _coins
            details["this"], details["best"] = map(written, why.figures)
        return words(f"camelup-why-{why.name}", **details)

    def knowledge(self, position: Situation, words: Words) -> str:
        cards = " ".join(emoji((pile, camel)) for camel, pile in own_predictions(position.view))
        return cards and words("camelup-known", cards=cards)

    def menu(self, move: Move, public: Public, words: Words) -> str:
        if isinstance(move, PlaceTile):
            return words(
                "camelup-menu-tile", side=named(public.edition.side_name(move.side), words)
            )
        if isinstance(move, Bet | Partner | Restack):
            # These share a menu, since a message has only five rows.
            more = "partner" if public.has_partnerships else "restack" if liftable(public) else ""
            return words(f"camelup-menu-{more or 'bet'}")
        return words("camelup-menu-predict") if isinstance(move, Predict) else ""


COACHING = CamelUpCoaching(CAMEL_UP.explain, (Options(edition=1), Options(edition=2)))
