"""A bare position, which is the camels, tiles and dice of a real table: its checks and its JSON."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, ValidationInfo

from games.camelup.edition import EDITIONS, FIRST_EDITION, DieColour, Edition, EditionNumber
from games.camelup.state import Position
from games.camelup.track import (
    LAST_SPACE,
    PIPS,
    TILE_SPACES,
    Camel,
    Side,
    Track,
    has_crossed,
    in_order,
    stacks,
)
from games.document import BadDocument, checked, one_of
from games.engine import Frozen, Reason, Refusal

T = TypeVar("T")


class Impossible(Reason):
    """Why no game could reach a position. The values take the refusal's details."""

    CAMEL_TWICE = "stacks: {camel} is given more than once"
    CAMELS_MISSING = "stacks: no space is given for {camels}"
    TILE_UNDER_CAMELS = "tiles: space {space} has camels on it"
    TILES_TOUCH = "tiles: those on {space} and {next} lie next to each other"


def check_pieces(track: Track, tiles: Mapping[int, Side], edition: Edition) -> None:
    """Raises `Refusal` unless each camel stands once, and each tile lies where one may."""
    counts = Counter(camel for camel, _ in track)
    for camel, count in counts.items():
        if count > 1:
            raise Refusal(Impossible.CAMEL_TWICE, camel=camel)
    if missing := [camel for camel in edition.camels if camel not in counts]:
        raise Refusal(Impossible.CAMELS_MISSING, camels=missing)
    for space in tiles:
        if space in stacks(track):
            raise Refusal(Impossible.TILE_UNDER_CAMELS, space=space)
        if space + 1 in tiles:
            raise Refusal(Impossible.TILES_TOUCH, space=space, next=space + 1)


def _edition_in(fields: dict[str, Any]) -> Edition:
    return EDITIONS[fields.get("edition", FIRST_EDITION.number)]


def _camel(value: object, info: ValidationInfo) -> Camel:
    return one_of(_edition_in(info.data).camels, value)


def _die(value: object, info: ValidationInfo) -> DieColour:
    return one_of(_edition_in(info.data).dice, "grey" if value == "gray" else value)


class _Bare(Frozen):
    edition: EditionNumber = 1
    stacks: dict[str, list[Annotated[Camel, BeforeValidator(_camel)]]]
    tiles: dict[str, Side] = Field(default_factory=dict)
    dice: tuple[Annotated[DieColour, BeforeValidator(_die)], ...] = Field(
        default_factory=lambda fields: _edition_in(fields).dice
    )


def read_position(document: dict[str, Any]) -> Position:
    """The position in a parsed file. Raises `BadDocument` if no game could reach it.

    One stack may stand past the line: that race is over.
    """
    keys = [key.strip().lower() for key in document]
    _refuse_repeats("the key ", (repr(key[:40]) for key in keys))
    bare = _read(dict(zip(keys, document.values(), strict=True)))
    edition = EDITIONS[bare.edition]
    track = _track(bare.stacks, edition)
    tiles = _by_space("tiles", bare.tiles, TILE_SPACES)
    try:
        check_pieces(track, tiles, edition)
    except Refusal as refusal:
        details = {
            k: ", ".join(v) if isinstance(v, list) else v for k, v in refusal.details.items()
        }
        raise BadDocument(refusal.reason.value.format_map(details)) from None
    _refuse_repeats("dice: ", bare.dice)
    if len(bare.dice) <= edition.spare_dice and not has_crossed(track):
        why = "holds two or more" if edition.spare_dice else "is never empty"
        raise BadDocument(f"dice: the pyramid {why}; between legs, leave `dice` out")
    return Position(track, tiles, tuple(die for die in edition.dice if die in bare.dice), edition)


def _read(fields: dict[str, Any]) -> _Bare:
    """Checks the fields' form, and says so if they would do for the second edition."""
    try:
        return checked(_Bare.model_validate, fields)
    except BadDocument as fault:
        if "edition" in fields:
            raise
        try:
            checked(_Bare.model_validate, fields | {"edition": 2})
        except BadDocument:
            raise fault from None
        raise BadDocument(f'{fault.why}; for the second edition, add "edition": 2') from None


def _track(given: dict[str, list[Camel]], edition: Edition) -> Track:
    lowest = 1 - max(PIPS) if edition.crazy else 1
    by_space = _by_space("stacks", given, range(lowest, LAST_SPACE + max(PIPS) + 1))
    track = in_order(tuple((camel, space) for space, stack in by_space.items() for camel in stack))
    crossed = [(at, stack) for at, stack in stacks(track).items() if not 1 <= at <= LAST_SPACE]
    if len(crossed) > 1:
        raise BadDocument("stacks: only one can be past the line, since that ends the race")
    for space, (bottom, *_) in crossed:
        if (bottom in edition.crazy) != (space < 1):
            raise BadDocument(
                f"stacks: {bottom} runs the other way, so cannot reach {space} itself"
            )
    return track


def _by_space(where: str, items: dict[str, T], allowed: range) -> dict[int, T]:
    names = {str(space): space for space in allowed}
    spaces = []
    for key in items:
        space = names.get(re.sub(r"^0+(?=\d)", "", key.strip().replace("−", "-")))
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
