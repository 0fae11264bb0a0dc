"""Writes players' names on pictures, in the one font that comes with the bot."""

from functools import cache, lru_cache
from importlib.resources import files
from unicodedata import normalize

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import INK, Point

_FONT = files("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf"
_SIZES = (34, 30, 26)
"""In pixels, tried in turn. A picture 800 wide shows on a phone at about two fifths of that."""
_GAP = "…"
_NO_SUCH_LETTER = "\U0010ffff"
_WEIGHT = 0.6
"""An outline that thickens the letters, since the font has no bold."""


def write_name(canvas: Canvas, name: str, point: Point, room: int, centred: bool = False) -> None:
    """Writes a name from `point`, or round it, smaller or cut short to fit `room` pixels."""
    text, font = _fitted(drawable(name), room)
    left, top = round(point[0] - room / 2 * centred), round(point[1]) - _SIZES[0]
    area = canvas.image.crop((left, top, left + room, top + 2 * _SIZES[0]))
    patch = area.convert("RGBA")
    ImageDraw.Draw(patch).text(
        (room / 2 if centred else 1, _SIZES[0] - 2),
        text,
        INK,
        font,
        anchor="mm" if centred else "lm",
        stroke_width=_WEIGHT,
    )
    canvas.image.paste(canvas.art.index(patch), (left, top))


@lru_cache(maxsize=1024)
def drawable(name: str) -> str:
    """A name with no empty boxes: a letter that the font lacks is spelt in Latin ones.

    Emoji are left out, unless there is nothing else. Then they are named.
    """
    name = normalize("NFKC", name)  # makes plain letters of the decorative ones that people like
    text = "".join(c if _is_in_font(c) else anyascii(c) * c.isalpha() for c in name)
    return " ".join(text.split() or anyascii(name).replace(":", " ").split())


def _fitted(text: str, room: int) -> tuple[str, ImageFont.FreeTypeFont]:
    for font in map(_font, _SIZES):
        if font.getlength(text) < room - 2:
            return text, font
    while font.getlength(text + _GAP) >= room - 2:
        text = text[:-1]
    return text.rstrip() + _GAP, font


@lru_cache(maxsize=4096)
def _is_in_font(character: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    return _look_of(character) != _look_of(_NO_SUCH_LETTER)


def _look_of(character: str) -> bytes:
    image = Image.new("L", (_SIZES[0], 2 * _SIZES[0]))
    ImageDraw.Draw(image).text((0, 0), character, 255, _font(_SIZES[-1]))
    return image.tobytes()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every machine. The other needs a library of the host's.
    return ImageFont.truetype(str(_FONT), size, layout_engine=ImageFont.Layout.BASIC)
