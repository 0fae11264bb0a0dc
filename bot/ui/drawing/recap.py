"""A race as an animated GIF of bounded size, however long its record is."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.scoreboard import MOST_IN_A_COLUMN, scoreboard
from bot.ui.drawing.svg import Point, between
from games.engine import Public

MAX_BYTES = 1_900_000
MAX_FRAMES = 320
STEP_MS = 60
LAST_MS = 5000
_RESERVE = 200_000
"""Bytes kept for the frame that passes the limit and for the last: each may be a whole board."""
_SLACK = 30
"""How many frames ahead of its share the file may grow, since the first frame is large."""
_HOP_HEIGHT = 16
_UNCHANGED = 255
"""The transparent palette index. No game has so many colours that it needs this one."""
_WHERE_ZERO = [255] + [0] * 255


class Frame(NamedTuple):
    draw: Callable[[], Canvas]
    milliseconds: int = STEP_MS


def hop(points: Sequence[Point], hops: float) -> Point:
    """Where a piece is after so many hops from point to point, short of the last point."""
    done, share = divmod(hops, 1)
    x, y = between(points[int(done)], points[int(done) + 1], share)
    return x, y - 4 * _HOP_HEIGHT * share * (1 - share)


def named(board: Canvas, names: Sequence[str], public: Public, middle: Point) -> Canvas:
    """A game's last board and, if it has finished, its players' scores round `middle`."""
    if public.finished:
        width = 400 if len(names) <= MOST_IN_A_COLUMN else 700
        scores = scoreboard(board.art, names, public.scores, (), width).image
        corner = round(middle[0] - scores.width / 2), round(middle[1] - scores.height / 2)
        board.image.paste(scores, corner)
    return board


def animate(frames: Sequence[Frame], last: Callable[[], Canvas]) -> bytes:
    """Plays `frames`, leaving some out if they are too many or too costly, and holds `last`."""
    writer = _GifWriter()
    kept = _thinned(frames)
    for index, frame in enumerate(kept):
        # Skip frames while the file is larger than its share so far, so that it ends under the cap.
        if len(writer.gif) <= (MAX_BYTES - _RESERVE) * (index + _SLACK) / (len(kept) + _SLACK):
            writer.add(frame)
    writer.add(Frame(last, LAST_MS))
    return bytes(writer.gif + b";")


def _thinned(frames: Sequence[Frame]) -> list[Frame]:
    """Cuts the frames into equal stretches, and keeps from each the one that is shown longest."""
    count = min(len(frames), MAX_FRAMES)
    cuts = [index * len(frames) // count for index in range(count)]
    stretches = (frames[start:end] for start, end in pairwise([*cuts, len(frames)]))
    return [max(stretch, key=lambda frame: frame.milliseconds) for stretch in stretches]


class _GifWriter:
    """Writes a GIF frame by frame, where `Image.save` would hold every frame in memory."""

    def __init__(self) -> None:
        self.gif = bytearray()
        self._shown: Image.Image | None = None

    def add(self, frame: Frame) -> None:
        canvas = frame.draw()
        image = canvas.image
        if self._shown is None:
            patch, corner = image.copy(), (0, 0)
            patch.putpalette(canvas.art.palette.ljust(3 * 256, b"\0"))
            self.gif += b"".join(GifImagePlugin.getheader(patch, info={"loop": 0})[0])
        else:
            patch, corner = _change(self._shown, image)
        blocks = GifImagePlugin.getdata(
            patch, corner, duration=frame.milliseconds, disposal=1, transparency=_UNCHANGED
        )
        self.gif += b"".join(blocks)
        self._shown = image


def _change(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    difference = ImageChops.difference(before, after)
    bounds = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(bounds)
    patch.paste(_UNCHANGED, mask=difference.crop(bounds).point(_WHERE_ZERO, "1"))
    return patch, bounds[:2]
