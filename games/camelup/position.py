"""A position: all that the odds depend on, from a game or typed in from a real table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import Field

from games.camelup.state import Public
from games.camelup.track import (
    CAMELS,
    LAST_SPACE,
    PIPS,
    TILE_SPACES,
    Camel,
    Side,
    Track,
    has_crossed,
    in_order,
)
from games.document import BadDocument, checked
from games.engine import Frozen

CAMEL_SPACES = range(1, LAST_SPACE + max(PIPS) + 1)

T = TypeVar("T")


@dataclass(frozen=True)
class Position:
    track: Track
    tiles: Mapping[int, Side] = field(default_factory=dict)
    dice: tuple[Camel, ...] = CAMELS
    """Those still in the pyramid."""


class _Bare(Frozen):
    stacks: dict[str, list[Camel]]
    tiles: dict[str, Side] = Field(default_factory=dict)
    dice: tuple[Camel, ...] = CAMELS


def position_of(public: Public) -> Position:
    return Position(public.track, {tile.space: tile.side for tile in public.tiles}, public.dice)


def read_position(document: dict[str, Any]) -> Position:
    """Checks a bare position. One stack may stand past the line: that race is over."""
    keys = [key.strip().lower() for key in document]
    _refuse_repeats("the key ", (repr(key[:40]) for key in keys))
    bare = checked(_Bare.model_validate, dict(zip(keys, document.values(), strict=True)))
    track = _track(_by_space("stacks", bare.stacks, CAMEL_SPACES))
    tiles = _by_space("tiles", bare.tiles, TILE_SPACES)
    for space in tiles:
        if space in dict(track).values():
            raise BadDocument(f"tiles: space {space} has camels on it")
        if space + 1 in tiles:
            raise BadDocument(f"tiles: those on {space} and {space + 1} lie next to each other")
    _refuse_repeats("dice: ", bare.dice)
    if not bare.dice and not has_crossed(track):
        raise BadDocument("dice: the pyramid is never empty; between legs, leave `dice` out")
    return Position(track, tiles, tuple(camel for camel in CAMELS if camel in bare.dice))


def _track(stacks: dict[int, list[Camel]]) -> Track:
    track = in_order(tuple((camel, space) for space, stack in stacks.items() for camel in stack))
    _refuse_repeats("stacks: ", (camel for camel, _ in track))
    if missing := [camel for camel in CAMELS if camel not in dict(track)]:
        raise BadDocument(f"stacks: no space is given for {', '.join(missing)}")
    if len({space for _, space in track if space > LAST_SPACE}) > 1:
        raise BadDocument("stacks: only one can be past the line, since that ends the race")
    return track


def _by_space(where: str, items: dict[str, T], allowed: range) -> dict[int, T]:
    names = {str(space): space for space in allowed}
    spaces = []
    for key in items:
        space = names.get(key.strip().lstrip("0"))
        if space is None:
            why = f"{key[:40]!r} is not a space from {allowed[0]} to {allowed[-1]}"
            raise BadDocument(f"{where}: {why}")
        spaces.append(space)
    _refuse_repeats(f"{where}: space ", spaces)
    return dict(zip(spaces, items.values(), strict=True))


def _refuse_repeats(prefix: str, items: Iterable[object]) -> None:
    for item, count in Counter(items).items():
        if count > 1:
            raise BadDocument(f"{prefix}{item} is given more than once")
