"""The players of a finished game by name, with their scores."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Art, Canvas
from bot.ui.drawing.lettering import write_name
from bot.ui.drawing.svg import GOLD, PAPER, Point, at, box, figures

ROW = 76
MOST_IN_A_COLUMN = 4


def scoreboard(
    art: Art, names: Sequence[str], scores: Sequence[int], places: Sequence[int], width: int
) -> Canvas:
    """The best come first. Without `places` it goes by score, and gives no medals."""
    order = sorted(range(len(names)), key=lambda seat: places[seat] if places else -scores[seat])
    columns = ceil(len(order) / MOST_IN_A_COLUMN)
    rows, room = ceil(len(order) / columns), width // columns
    canvas = _backdrop(art, width, rows).copy()
    for index, seat in enumerate(order):
        left, y = index // rows * room, (index % rows + 0.5) * ROW + 4
        if places:
            canvas.stamp(place_sign(places[seat]), (left + 40, y))
        start = 64 if places else 10
        write_player(canvas, seat, names[seat], (left + start, y), room - start - 92)
        canvas.write(scores[seat], (left + room - 50, y), 36)
    return canvas


def write_player(canvas: Canvas, seat: int, name: str, point: Point, room: int) -> None:
    """A seat's mark and then its name."""
    write_name(canvas, name, (point[0] + 56, point[1]), room - 56)
    canvas.stamp(player_mark(seat), (point[0] + 27, point[1]))


@cache
def place_sign(place: int) -> str:
    is_medal = place <= len(marks.METALS)
    return at(marks.medal(place), scale=1.25) if is_medal else figures(place, height=28)


@cache
def player_mark(seat: int) -> str:
    return at(marks.seat(seat), scale=1.1)


@cache
def _backdrop(art: Art, width: int, rows: int) -> Canvas:
    height = rows * ROW + 8
    markup = box(0, 0, width, height, GOLD, 0, 5) + box(6, 6, width - 12, height - 12, PAPER, 8, 2)
    return art.paint(markup, (width, height))
