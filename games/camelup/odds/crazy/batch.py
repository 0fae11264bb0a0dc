"""Rolls a die in thousands of races at once.

A *batch* is an array of bytes by [camel, ...]. Each byte is eight times the camel's space, plus
its height in the stack, so a greater byte is further ahead. Bytes wrap round when subtracted,
which lets one comparison test both ends of a range. *Dice* are a bit for each die in the pyramid,
and a *face* is the camel whose colour a die shows.

Multiplying by a flag of 0 or 1 stands in for `np.where`, which is several times slower.
"""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from games.arrays import Bools, Ints
from games.camelup.edition import SECOND_EDITION, DieColour, Edition
from games.camelup.odds.axes import RACERS
from games.camelup.track import LAST_SPACE, SHIFT, Camel, Side, Track, stacks

CAMELS = SECOND_EDITION.camels
SPACE = 8
"""What one space adds to a camel's byte."""
BEHIND = 5
"""Added to each space, to keep those behind the line from going below 0."""
_HEIGHT = SPACE - 1
PLACES = 256 // SPACE
"""The length of an array by space + BEHIND."""


def bits(dice: Iterable[DieColour], edition: Edition = SECOND_EDITION) -> int:
    return sum(1 << edition.dice.index(die) for die in dice)


ALL_DICE = bits(SECOND_EDITION.dice)
DIE_OF = np.array([bits([SECOND_EDITION.die_of(camel)]) for camel in CAMELS], np.uint8)
"""Each face's die."""


def encode(track: Track, camels: Sequence[Camel] = CAMELS) -> Ints:
    """A batch of one race. The crazy camels come last, or are left out."""
    if not track:
        raise ValueError("the camels are not on the track yet")
    spaces, stacked = dict(track), stacks(track)
    codes = [(spaces[c] + BEHIND) * SPACE + stacked[spaces[c]].index(c) for c in camels]
    return np.array(codes, np.uint8)[:, None]


def shifts(tilings: Sequence[Mapping[int, Side]]) -> Ints | None:
    """How far each tile sends a camel, by [tiling, space + BEHIND]; None if no tile is down."""
    table = np.zeros((len(tilings), PLACES), np.int8)
    for tiling, tiles in enumerate(tilings):
        for space, side in tiles.items():
            table[tiling, space + BEHIND] = SHIFT[side]
    return table if table.any() else None


def running(batch: Ints) -> Bools:
    """Whether no camel has crossed the line yet, at either end."""
    found: Bools = (batch - (1 + BEHIND) * SPACE).max(0) < LAST_SPACE * SPACE
    return found


def places(batch: Ints) -> tuple[Ints, Ints, Ints]:
    """The racers in first, second and last place."""
    tagged = batch[:RACERS].astype(np.uint16) * SPACE + _each(RACERS, batch)
    first = tagged.max(0)
    second = (tagged * (tagged != first)).max(0)
    return first & _HEIGHT, second & _HEIGHT, tagged.min(0) & _HEIGHT


def roll(batch: Ints, face: Ints, pips: Ints, tiles: Ints | None = None) -> tuple[Ints, Ints]:
    """The batch after a die, and each roll's last space + BEHIND before any tile acts.

    A race that is over stays as it is, and its roll ends on 0. With several tilings in `tiles`,
    the batch goes by [camel, tiling, race].
    """
    live, is_crazy = _byte(running(batch)), _byte(face >= RACERS)
    mover = (batch[:RACERS] * _byte(face == _each(RACERS, batch))).max(0)
    if len(batch) > RACERS:
        mover += _crazy_mover(batch, face) * is_crazy
    carried = _byte(batch - mover <= ~mover & _HEIGHT) * live
    stride = (1 - 2 * is_crazy) * SPACE
    end = (mover & (255 - _HEIGHT)) + pips * stride
    landing = end // SPACE * live
    if tiles is None:
        height = _byte(batch - end < SPACE).sum(0, dtype=np.uint8)
        return batch + carried * (end + height - mover), landing

    shift = tiles.take(landing + np.arange(0, tiles.size, PLACES)[:, None])
    end += shift.view(np.uint8) * stride
    underneath = _byte(shift < 0)
    there = _byte(batch - end < SPACE) > carried
    height = _byte(there).sum(0, dtype=np.uint8) * (1 - underneath)
    lift = carried.sum(0, dtype=np.uint8) * underneath
    return batch + carried * (end + height - mover) + _byte(there) * lift, landing


def dice_after(dice: Ints, face: Ints) -> Ints:
    """The pyramid after a roll, filled again if that ends the leg. All must hold equally many."""
    left: Ints = dice - (np.uint8(1) << np.minimum(face, RACERS))
    is_over = int(left.flat[0]).bit_count() == SECOND_EDITION.spare_dice
    return np.full_like(left, ALL_DICE) if is_over else left


def _crazy_mover(batch: Ints, face: Ints) -> Ints:
    """The byte of the crazy camel that the grey die would move: `Edition.mover` for arrays."""
    black, white = crazy = batch[RACERS:]
    black_laden, white_laden = (batch[:RACERS, None] - crazy).min(0) <= ~crazy & _HEIGHT
    black_must = (black_laden > white_laden) | (black == white + 1)
    white_must = (white_laden > black_laden) | (white == black + 1)
    mover: Ints = white + (black - white) * _byte(((face == RACERS) | black_must) > white_must)
    return mover


def _each(count: int, batch: Ints) -> Ints:
    """The first camels' numbers, shaped to go with the batch."""
    return np.arange(count, dtype=np.uint8).reshape(-1, *(1,) * (batch.ndim - 1))


def _byte(flags: Bools) -> Ints:
    return flags.view(np.uint8)
