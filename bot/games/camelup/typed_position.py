"""Reads a position as people type it: `1 blue green, 2 orange, 6 oasis, rolled orange`."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import TypeAlias
from unicodedata import category, normalize

from bot.games.camelup.pieces import EMOJI, read_camel
from bot.words import Words
from games.camelup.bare_position import check_pieces
from games.camelup.edition import (
    DICE_PER_LEG,
    EDITIONS,
    FIRST_EDITION,
    GREY,
    SECOND_EDITION,
    DieColour,
    Edition,
)
from games.camelup.state import Position
from games.camelup.track import LAST_SPACE, TILE_SPACES, Camel, Side, in_order
from games.engine import Reason, Refusal

_LONGEST_WORD = 30
# A word is cut into pieces no longer than that, since a refusal repeats the one that it is about.
_WORD = re.compile(rf"\d{{1,{_LONGEST_WORD}}}|[^\W\d_]{{1,{_LONGEST_WORD}}}|[^\x00-\x7f]")
_CLAUSE_END = re.compile(r"[,;/|.\n、。·]")


class Unreadable(Reason):
    UNKNOWN_WORD = auto()
    SPACE_FIRST = auto()
    NO_SUCH_SPACE = auto()
    SPACE_TWICE = auto()
    SPACE_UNCLEAR = auto()
    TILE_ON_START = auto()
    MIXED_EDITIONS = auto()
    NOTHING_ROLLED = auto()
    NO_SUCH_DIE = auto()
    LEG_IS_OVER = auto()


class _Keyword(Enum):
    ROLLED = "rolled"
    FILLER = "filler"


_Piece: TypeAlias = DieColour | Side
_Heading: TypeAlias = int | _Keyword
"""What the pieces that follow belong to: a space, or the dice that have been rolled."""


def read_typed(text: str, words: Words) -> Position:
    """The position in a text of any language. Raises `Refusal`, which says what to mend."""
    groups = _groups(text, words)
    if groups.get(_Keyword.ROLLED) == []:
        raise Refusal(Unreadable.NOTHING_ROLLED)
    rolled = groups.pop(_Keyword.ROLLED, [])
    placed: list[tuple[Camel, int]] = []
    tiles: dict[int, Side] = {}
    for space, pieces in groups.items():
        if not isinstance(space, int) or not 1 <= space <= LAST_SPACE:
            raise Refusal(Unreadable.NO_SUCH_SPACE, space=str(space))
        camels = [piece for piece in pieces if isinstance(piece, Camel)]
        sides = [piece for piece in pieces if isinstance(piece, Side)]
        if not pieces or GREY in pieces or len(sides) > 1:
            raise Refusal(Unreadable.SPACE_UNCLEAR, space=space)
        if sides and space not in TILE_SPACES:
            raise Refusal(Unreadable.TILE_ON_START)
        placed += [(camel, space) for camel in camels]
        if sides:
            tiles[space] = sides[0]
    track, edition = in_order(tuple(placed)), _edition([camel for camel, _ in placed])
    check_pieces(track, tiles, edition)
    return Position(track, tiles, _dice_left(rolled, edition), edition)


def _edition(camels: Sequence[Camel]) -> Edition:
    for edition in EDITIONS.values():
        if set(camels) <= set(edition.camels):
            return edition
    first, second = (
        next(camel for camel in camels if camel not in other.camels)
        for other in (SECOND_EDITION, FIRST_EDITION)
    )
    raise Refusal(Unreadable.MIXED_EDITIONS, first=first, second=second)


def _dice_left(rolled: Sequence[_Piece], edition: Edition) -> tuple[DieColour, ...]:
    left = list(edition.dice)
    for piece in rolled:
        die = edition.die_of(piece) if isinstance(piece, Camel) else piece
        if isinstance(die, Side) or die not in left:
            raise Refusal(Unreadable.NO_SUCH_DIE, piece=piece, dice=left)
        left.remove(die)
    if len(rolled) >= DICE_PER_LEG:
        raise Refusal(Unreadable.LEG_IS_OVER)
    return tuple(left)


def _groups(text: str, words: Words) -> dict[_Heading, list[_Piece]]:
    """The pieces after each heading, up to the next one."""
    groups: dict[_Heading, list[_Piece]] = {}
    pieces: list[_Piece] | None = None
    for clause in _CLAUSE_END.split(normalize("NFKC", text)):
        for meaning in _in_reading_order(list(_meanings(clause, words))):
            if isinstance(meaning, int) and meaning in groups:
                raise Refusal(Unreadable.SPACE_TWICE, space=meaning)
            if isinstance(meaning, _Heading):
                pieces = groups.setdefault(meaning, [])
            elif pieces is None:
                raise Refusal(Unreadable.SPACE_FIRST, piece=meaning)
            else:
                pieces.append(meaning)
    return groups


def _in_reading_order(clause: list[_Heading | _Piece]) -> list[_Heading | _Piece]:
    """Puts a clause's only heading first, so that `oasis 6` and `orange rolled` are read too."""
    headings = [each for each in clause if isinstance(each, _Heading)]
    return [clause[-1], *clause[:-1]] if headings and headings == clause[-1:] else clause


def _meanings(clause: str, words: Words) -> Iterator[_Heading | _Piece]:
    known = _vocabulary(words)
    for word in _WORD.findall(clause):
        if word.isdecimal():
            yield int(word)
        elif meaning := known.get(word.casefold()) or read_camel(word, words):
            if meaning is not _Keyword.FILLER:
                yield meaning
        elif word.isalnum() or category(word) == "So":  # any other sign only separates words
            raise Refusal(Unreadable.UNKNOWN_WORD, word=word)


def _vocabulary(words: Words) -> dict[str, _Keyword | _Piece]:
    """Every word but the camels' names, in every language."""
    known: dict[str, _Keyword | _Piece] = {EMOJI["pyramid"]: _Keyword.ROLLED}
    meanings: tuple[_Keyword | _Piece, ...] = (*_Keyword, *Side, GREY)
    for meaning in meanings:
        listed = " ".join(words.in_every_language(f"camelup-position-{meaning.value}"))
        known |= dict.fromkeys(listed.replace(",", " ").split(), meaning)
    return known | {EMOJI[e.side_name(side)]: side for e in EDITIONS.values() for side in Side}
