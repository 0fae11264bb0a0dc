"""Camels as people type them: by any name in any language, or by emoji."""

import re
from functools import cache
from unicodedata import normalize

from bot.games.camelup.pieces import EMOJI
from bot.words import Words
from games.camelup.edition import Edition
from games.camelup.track import Camel


def read_camel(typed: str, words: Words) -> Camel | None:
    """The one camel that the text names. Other words, as in "the blue camel", do not matter."""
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
    """Words and emoji. Hangul is split into its letters, so that half a syllable matches too."""
    return re.findall(r"\w+|[^\w\s,\N{VARIATION SELECTOR-16}]", normalize("NFKD", text).casefold())
