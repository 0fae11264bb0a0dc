"""Names as messages show them: only ever text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import bidirectional

from bot.text import plain
from bot.words import Words

LONGEST = 32
SEAT_MARKS = "①②③④⑤⑥⑦⑧"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MARKDOWN = re.compile(r"[\\*_~`|\[\]]")
# An unseen space here spoils mentions, timestamps, custom emoji, addresses and invites.
_TOKEN_START = re.compile(r"[@<:]|\.(?=\w)")


def stored_name(name: str) -> str:
    return plain(name)[:LONGEST].strip() or "?"


@lru_cache(maxsize=4096)
def bold(name: str) -> str:
    text = _TOKEN_START.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", name))
    if any(bidirectional(character) in ("R", "AL", "AN") for character in name):
        text = f"\u2068{text}\u2069"  # or it would reorder the numbers beside it
    return f"**{text}**"


def seat_names(names: Iterable[str], words: Words) -> tuple[str, ...]:
    """Computers, which are stored without a name, are numbered in seat order."""
    shown, computers = [], 0
    for name in names:
        computers += not name
        shown.append(name or words("computer", number=computers))
    return tuple(shown)


def place_mark(place: int) -> str:
    return MEDALS.get(place) or f"`{place}`"


def spoken(pieces: Iterable[str], words: Words) -> str:
    """Pieces by name, with no emoji, as alt text needs them."""
    return ", ".join(words(f"piece-{piece}") for piece in pieces) or words("none")
