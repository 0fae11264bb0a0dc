"""Names as messages show them: as plain text, and each for one seat alone."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from unicodedata import bidirectional, category, normalize

from bot.text import plain
from bot.words import Words

LONGEST = 32
SEAT_MARKS = "ⒶⒷⒸⒹⒺⒻⒼⒽ"
"""Letters, since a number would be taken for a rank or a value."""
PERSON_MARK = "👤"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MARKDOWN = re.compile(r"[\\*_~`|\[\]]")
# A zero-width space after one of these keeps Discord from making a mention, time, emoji or link.
_TOKEN_START = re.compile(r"[@<:]|\.(?=\w)")
_WITHOUT_MARKS = str.maketrans(SEAT_MARKS, "ABCDEFGH")
# Cyrillic and Greek letters, and digits, that are drawn like Latin letters.
_LOOKALIKES = str.maketrans(
    "авекмнорстухіјѕαβεζηικμνορτυχ01i|", "abekmhopctyxljsabezhlkmnoptyxolll"
)


def stored_name(name: str) -> str:
    return plain(name)[:LONGEST].strip() or "?"


@lru_cache(maxsize=4096)
def bold(name: str) -> str:
    text = _TOKEN_START.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", name))
    if any(bidirectional(character) in ("R", "AL", "AN") for character in name):
        text = f"\u2068{text}\u2069"  # keeps right-to-left text from reordering its neighbours
    return f"**{text}**"


def seat_names(
    names: Iterable[str], words: Words, taken_over: Sequence[int] = (), erased: Collection[int] = ()
) -> tuple[str, ...]:
    """A name for each seat that no other seat has, and that says whether a person holds it.

    Computers are stored without a name, and numbered in seat order. Those that have `taken_over`
    a person's seat come after the rest, so that no computer's number changes in mid-game.
    """
    return _seat_names(tuple(names), words, tuple(taken_over), tuple(erased))


@lru_cache(maxsize=4096)
def _seat_names(
    names: tuple[str, ...], words: Words, taken_over: tuple[int, ...], erased: tuple[int, ...]
) -> tuple[str, ...]:
    nameless = [seat for seat, name in enumerate(names) if not name and seat not in erased]
    computers = [seat for seat in nameless if seat not in taken_over] + list(taken_over)
    shown = [_as_a_person(name.translate(_WITHOUT_MARKS), words) for name in names]
    for seat in nameless:
        shown[seat] = words("computer", number=computers.index(seat) + 1)
    for seat in erased:
        shown[seat] = words("erased")
    return told_apart(shown, SEAT_MARKS)


def names_by_id(names: Mapping[int, str]) -> dict[int, str]:
    """For a list that has no seats. People of one name are told apart by the end of their ids."""
    marks = [f"#{person % 10_000:04}" for person in names]
    return dict(zip(names, told_apart(list(names.values()), marks), strict=True))


def told_apart(names: Sequence[str], marks: Sequence[str]) -> tuple[str, ...]:
    """Adds its mark to each name that looks like another."""
    alike = Counter(map(_shape, names))
    return tuple(
        f"{name} {mark}" if alike[_shape(name)] > 1 else name
        for name, mark in zip(names, marks, strict=False)
    )


def _as_a_person(name: str, words: Words) -> str:
    """Marks a person whose name is one that the bot gives out, in any language."""
    return f"{name} {PERSON_MARK}" if _shape(name) in _reserved_shapes(words) else name


@cache
def _reserved_shapes(words: Words) -> set[str]:
    names = words.in_every_language("erased")
    for number in range(1, len(SEAT_MARKS) + 1):
        names += words.in_every_language("computer", number=number)
    return set(map(_shape, names))


def _shape(name: str) -> str:
    """The same for names that are hard to tell apart on a screen."""
    letters = normalize("NFKC", name).casefold().translate(_LOOKALIKES)
    return "".join(c for c in letters if category(c) not in ("Zs", "Mn", "Me", "Cf"))


def place_mark(place: int) -> str:
    return MEDALS.get(place) or f"`{place}`"


def spoken(pieces: Iterable[str], words: Words) -> str:
    """Pieces by name, with no emoji, as alt text needs them."""
    return ", ".join(words(f"piece-{piece}") for piece in pieces) or words("none")
