"""Camel Up's pieces in text, as we write them and as people type them.

Each camel's emoji has a shape of its own, as well as a colour.
"""

import re
from collections.abc import Iterable
from functools import cache
from unicodedata import normalize

from bot.ui.message import dotted
from bot.ui.names import SEAT_MARKS
from bot.words import Words
from games.camelup.edition import GREY, Edition
from games.camelup.state import Pile, Public
from games.camelup.track import LAST_SPACE, Camel, Side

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
    return EMOJI[edition.side_name(side)]


def numeral(space: int) -> str:
    """A space's number, or a flag for anywhere past either end of the track."""
    return str(space) if 1 <= space <= LAST_SPACE else "🏁"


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


def read_camel(typed: str, words: Words) -> Camel | None:
    """The one camel that someone's text names, by emoji or by any name in any language.

    Other words, as in "the blue camel", do not matter.
    """
    parts = set(_parts(typed))
    found = [camel for camel in Camel if not parts.isdisjoint(_names(camel, words))]
    return found[0] if len(found) == 1 else None


def racers_matching(typed: str, edition: Edition, words: Words) -> list[Camel]:
    """The racers whose names begin as the text does. If none does, all, to show what would."""
    start = tuple(_parts(typed))
    found = [c for c in edition.racers if any(name.startswith(start) for name in _names(c, words))]
    return found or list(edition.racers)


@cache
def _names(camel: Camel, words: Words) -> list[str]:
    keys = (f"piece-{camel}", f"camelup-typed-{camel}")
    names = (name for key in keys for name in words.in_every_language(key))
    return _parts(" ".join((EMOJI[camel], *names)))


def _parts(text: str) -> list[str]:
    """A text's words and emoji. Hangul is split into letters, so that half a syllable matches."""
    return re.findall(r"\w+|[^\w\s,\N{VARIATION SELECTOR-16}]", normalize("NFKD", text).casefold())
