"""Camel Up's pieces in text. Each camel has a shape as well as a colour."""

from collections.abc import Iterable

from bot.games.camelup.faces import face
from bot.ui.message import dotted
from bot.ui.names import SEAT_MARKS
from bot.words import Words
from games.camelup.edition import GREY, Edition
from games.camelup.state import Pile, Public
from games.camelup.track import Camel, Side

__all__ = ["EMOJI", "emoji", "face", "holdings", "named", "numeral", "piles", "side_emoji"]

EMOJI: dict[str, str] = {
    Camel.BLUE: "🔵",
    Camel.GREEN: "💚",
    Camel.ORANGE: "🔶",
    Camel.YELLOW: "⭐",
    Camel.WHITE: "⬜",
    Camel.RED: "🔺",
    Camel.PURPLE: "☂️",
    Camel.BLACK: "🎱",  # the plain black shapes cannot be seen in Discord's dark theme
    GREY: "(🎱⬜)",
    Side.OASIS: "🌴",
    Side.MIRAGE: "🌵",
    "cheering": "👏",
    "booing": "👎",
    "pyramid": "🎲",
    "partner": "🤝",
    Pile.WINNER: "🏆",
    Pile.LOSER: "🐌",
}


def named(piece: str, words: Words) -> str:
    return f"{EMOJI[piece]} {words(f'piece-{piece}')}"


def emoji(pieces: Iterable[str]) -> str:
    return "".join(EMOJI[piece] for piece in pieces)


def side_emoji(side: Side, edition: Edition) -> str:
    return EMOJI[face(side, edition)]


def numeral(space: int) -> str:
    """The spaces behind the start have a minus sign."""
    return str(space).replace("-", "−")


def holdings(public: Public, seat: int) -> list[str]:
    """A seat's leg tickets, its pyramid tickets and its partner."""
    held = [f"{EMOJI[t.camel]}{t.value}" for t in public.tickets if t.seat == seat]
    if rolls := public.pyramid_tickets.count(seat):
        held.append(f"🎲{rolls}")
    if public.partnerships and (partner := public.partner_of(seat)) is not None:
        held.append(f"🤝{SEAT_MARKS[partner]}")
    return held


def piles(public: Public, words: Words) -> str:
    """Whose cards lie on each pile of predictions, oldest first."""

    def cards(pile: Pile) -> str:
        seats = "".join(SEAT_MARKS[card.seat] for card in public.predictions if card.pile is pile)
        return seats and f"{EMOJI[pile]}{seats}"

    both = dotted(map(cards, Pile))
    return both and words("camelup-piles", piles=both)
