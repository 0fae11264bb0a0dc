"""A race as an animated GIF of bounded size, however long its record is."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.svg import Point, between

MAX_BYTES = 1_900_000
MAX_FRAMES = 320
STEP_MS = 60
LAST_MS = 5000
_HOP_HEIGHT = 16
_UNCHANGED = 255
"""The transparent index, which no palette reaches."""
_WHERE_ZERO = [255] + [0] * 255


class Frame(NamedTuple):
    draw: Callable[[], Canvas]
    milliseconds: int = STEP_MS


def hop(points: Sequence[Point], hops: float) -> Point:
    """Where a piece is, that many hops along `points`. It has not yet reached the last."""
    done, share = divmod(hops, 1)
    x, y = between(points[int(done)], points[int(done) + 1], share)
    return x, y - 4 * _HOP_HEIGHT * share * (1 - share)


def animate(frames: Sequence[Frame], last: Callable[[], Canvas]) -> bytes:
    """Plays `frames`, skipping evenly if they are too many, and holds `last`."""
    count = min(len(frames), MAX_FRAMES)
    while True:
        kept = [frames[index * len(frames) // count] for index in range(count)]
        gif = b"".join(_blocks([*kept, Frame(last, LAST_MS)]))
        if len(gif) <= MAX_BYTES:
            return gif
        count = int(count * 0.8 * MAX_BYTES / len(gif))


def _blocks(frames: Sequence[Frame]) -> Iterator[bytes]:
    """Writes frame by frame, where `Image.save` would hold them all in memory."""
    before = None
    for draw, milliseconds in frames:
        image = draw().image
        if before is None:
            opening = image.copy()
            opening.putpalette(bytes(image.getpalette() or ()).ljust(3 * 256, b"\0"))
            yield from GifImagePlugin.getheader(opening, info={"loop": 0})[0]
            yield from GifImagePlugin.getdata(image, duration=milliseconds, disposal=1)
        else:
            patch, corner = _change(before, image)
            yield from GifImagePlugin.getdata(
                patch, corner, duration=milliseconds, disposal=1, transparency=_UNCHANGED
            )
        before = image
    yield b";"


def _change(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    difference = ImageChops.difference(before, after)
    bounds = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(bounds)
    patch.paste(_UNCHANGED, mask=difference.crop(bounds).point(_WHERE_ZERO, "1"))
    return patch, bounds[:2]
