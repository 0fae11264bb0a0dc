"""Camel Up's moves and reasons, in the coach's words."""

from bot.games.camelup.pieces import emoji, named
from bot.ui.drawing.chart import percent
from bot.ui.look import Coaching
from bot.ui.names import SEAT_MARKS
from bot.words import Words
from games.camelup.explain import explain
from games.camelup.state import Options, Public, own_predictions
from games.camelup.steps import Bet, Partner, PlaceTile, Predict, Restack
from games.coach.advice import Why
from games.coach.situation import Situation
from games.engine import Move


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
        details = dict(why.details)
        if "chance" in details:
            details["chance"] = percent(details["chance"])
        if "coins" in details:
            details["coins"] = f"{details['coins']:+z.1f}".replace("-", "−")
        if "landings" in details:
            details["landings"] = f"{details['landings']:.1f}"
        return words(f"camelup-why-{why.name}", **details)

    def knowledge(self, position: Situation, words: Words) -> str:
        cards = " ".join(emoji((pile, camel)) for camel, pile in own_predictions(position.view))
        return cards and words("camelup-known", cards=cards)

    def menu(self, move: Move, public: Public, words: Words) -> str:
        if isinstance(move, PlaceTile):
            return words(
                "camelup-menu-tile", side=named(public.edition.side_name(move.side), words)
            )
        return words(f"camelup-menu-{move.type}") if isinstance(move, Bet | Predict) else ""


COACHING = CamelUpCoaching(explain, (Options(edition=1), Options(edition=2)))
