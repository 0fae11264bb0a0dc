"""What the bets scored: each race's podium, and under it a row of bets for each seat."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from bot.games.royalturtle.pictures import pieces
from bot.games.royalturtle.pictures.pieces import ART, GRASS, KERB, SKY, WOOD
from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.scoreboard import place_sign, write_player
from bot.ui.drawing.svg import INK, PAPER, Point, at, box, figures, line, use
from games.royalturtle.run import ANIMALS, Animal
from games.royalturtle.state import POINTS, points
from games.royalturtle.steps import RaceScored

_WIDTH, _HEADER, _ROW = 800, 220, 174
_NAME = 54
"""The height of the line above a row's bets, which says whose they are."""
_GROUND = 208


class _Layout(NamedTuple):
    columns: tuple[int, ...]
    """The middle of each race's column."""
    podium_scale: float
    card_scale: float
    pitch: int
    card: Point
    points: Point
    """Where a bet's card and its points lie, from the top of its place in the row."""


_LAYOUTS = {
    1: _Layout((385,), 1.4, 0.9, 186, (-42, 114), (46, 114)),
    3: _Layout((186, 384, 582), 0.86, 0.64, 61, (0, 98), (0, 150)),
}
"""By the number of races shown."""


def score_sheet(races: Sequence[RaceScored], names: Sequence[str], places: Sequence[int]) -> bytes:
    """One race or a whole match. With `places`, the best come first."""
    layout = _LAYOUTS[len(races)]
    canvas = header(len(races)).copy()
    for race, x in zip(races, layout.columns, strict=True):
        for place, animal in enumerate(race.podium):
            side, height = marks.STEPS[place]
            scale = layout.podium_scale
            point = (x + side * marks.STEP_WIDTH * scale, _GROUND - height * scale)
            canvas.stamp(_finisher(animal, scale), point)
    rows = [_bets(races, seat, name) for seat, name in enumerate(names)]
    if places:
        for place, bets in zip(places, rows, strict=True):
            bets.stamp(place_sign(place), (48, _ROW / 2))
        rows = [rows[seat] for seat in sorted(range(len(rows)), key=places.__getitem__)]
    return canvas.png(*rows)


def _bets(races: Sequence[RaceScored], seat: int, name: str) -> Canvas:
    layout, canvas, total = _LAYOUTS[len(races)], row(len(races)).copy(), 0
    write_player(canvas, seat, name, (92, 38), 590)
    for race, column in zip(races, layout.columns, strict=True):
        for bet, (x, _) in pieces.in_a_row(race.bets[seat], (column, 0), layout.pitch):
            total += (won := points(race.podium, bet))
            canvas.stamp(pieces.card(bet, layout.card_scale), (x + layout.card[0], layout.card[1]))
            canvas.stamp(_points(won, layout.card_scale), (x + layout.points[0], layout.points[1]))
    canvas.write(total, (738, _ROW / 2), 48)
    return canvas


@cache
def header(races: int) -> Canvas:
    layout = _LAYOUTS[races]
    markup = box(0, 0, _WIDTH, _HEADER, SKY, 0) + use("country", 0, 112)
    markup += "".join(at(marks.podium(), x, _GROUND, layout.podium_scale) for x in layout.columns)
    return ART.paint(markup + use("trophy", 738, 178, 1.4), (_WIDTH, _HEADER))


@cache
def row(races: int) -> Canvas:
    markup = box(0, 0, _WIDTH, _ROW, GRASS, 0) + box(8, 4, _WIDTH - 16, _ROW - 8, PAPER, 16, 2.5)
    for x in _LAYOUTS[races].columns[1:]:
        markup += line(f"M{x - 99} {_NAME + 16}V{_ROW - 16}", KERB, 3)
    return ART.paint(markup + box(692, 16, 92, _ROW - 32, marks.METALS[0], 14, 2.5), (_WIDTH, _ROW))


@cache
def _finisher(animal: Animal, podium_scale: float) -> str:
    return pieces.animal(animal, scale=min(1, podium_scale * 0.78))


@cache
def _points(won: int, card_scale: float) -> str:
    return figures(f"+{won}" if won else 0, height=44 * card_scale, colour=INK if won else WOOD)


def sprites() -> Iterator[str]:
    """Every piece that these pictures may stamp, but for players' marks, medals and totals."""
    for layout, animal in product(_LAYOUTS.values(), ANIMALS):
        yield from (_finisher(animal, layout.podium_scale), pieces.card(animal, layout.card_scale))
    for layout, won in product(_LAYOUTS.values(), (*POINTS, 0)):
        yield _points(won, layout.card_scale)
