"""Turns SVG into pictures quickly: each piece is rendered once, then stamped as palette indices."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image, ImageColor

from bot.ui.drawing import marks
from bot.ui.drawing.compression import Compression
from bot.ui.drawing.svg import INK, PAPER, WHITE, Point, Size, at, figures, spaced

CELL, ORIGIN = (164, 176), (82, 88)
"""The room that a piece has, and where its origin lies in that."""
_SOLID = [0] * 80 + [255] * 176
"""The opacities at which a pixel of a piece is stamped."""
_BLENDS = ((INK, 0), (INK, 0.2), (INK, 0.45), (INK, 0.72), (WHITE, 0.5))
"""Each colour of the art comes with its shadow, its edges against ink, and its highlight."""
_COMPRESSION = Compression()


@dataclass(frozen=True)
class Sprite:
    """A rendered piece, and how far its corner lies from its origin."""

    image: Image.Image
    mask: Image.Image
    left: int
    top: int


class Art:
    """One game's drawings on one palette, each rendered when it is first needed."""

    def __init__(self, sheet: Path | None, ground: str, colours: Iterable[str]) -> None:
        self._sheet = sheet
        self._ground = ground
        self._colours = (ground, *colours)
        self._sprites: dict[str, Sprite] = {}

    @cached_property
    def _drawings(self) -> str:
        sheets = (Path(__file__).with_name("common.svg"), self._sheet)
        return "".join(sheet.read_text("utf-8") for sheet in sheets if sheet)

    @cached_property
    def palette(self) -> bytes:
        colours = dict.fromkeys((*self._colours, *re.findall(r"#[0-9a-f]{6}\b", self._drawings)))
        return bytes(
            round(own + (other - own) * share)
            for colour in colours
            for towards, share in _BLENDS
            for own, other in zip(*map(ImageColor.getrgb, (colour, towards)), strict=True)
        )

    def sprite(self, piece: str) -> Sprite:
        """The rendering of a piece's markup."""
        if piece not in self._sprites:
            self._sprites[piece] = self._cut(self._render(at(piece, *ORIGIN), CELL))
        return self._sprites[piece]

    def paint(self, markup: str, size: Size) -> "Canvas":
        """A whole picture from markup. It is slow, so keep a backdrop and draw on copies."""
        return Canvas(self, self.index(self._render(markup, size)))

    def _cut(self, cell: Image.Image) -> Sprite:
        mask = cell.getchannel("A").point(_SOLID, "1")
        bounds = mask.getbbox() or (0, 0, 1, 1)
        left, top = bounds[0] - ORIGIN[0], bounds[1] - ORIGIN[1]
        return Sprite(self.index(cell.crop(bounds)), mask.crop(bounds), left, top)

    def _render(self, markup: str, size: Size) -> Image.Image:
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"'
            f' stroke-linecap="round" stroke-linejoin="round">'
            f"<defs>{self._drawings}</defs>{markup}</svg>"
        )
        return Image.open(BytesIO(resvg_py.svg_to_bytes(document, skip_system_fonts=True)))

    def index(self, image: Image.Image) -> Image.Image:
        # Palette pixels cannot be blended as they are stamped, so a piece's soft edges are blended
        # now, with the colour on which pieces usually stand.
        flat = Image.new("RGB", image.size, self._ground)
        flat.paste(image, mask=image)
        swatch = Image.new("P", (1, 1))
        swatch.putpalette(self.palette)
        return flat.quantize(palette=swatch, dither=Image.Dither.NONE)


PLAIN = Art(None, PAPER, (marks.SHADE, *marks.METALS, *marks.SEAT_COLOURS))
"""The art for pictures that belong to no game."""


@dataclass(frozen=True)
class Canvas:
    """A picture that pieces are stamped on."""

    art: Art
    image: Image.Image

    def copy(self) -> "Canvas":
        return Canvas(self.art, self.image.copy())

    def stamp(self, piece: str, point: Point) -> None:
        sprite = self.art.sprite(piece)
        corner = round(point[0]) + sprite.left, round(point[1]) + sprite.top
        self.image.paste(sprite.image, corner, sprite.mask)

    def write(self, text: object, point: Point, height: float = 20, colour: str = INK) -> None:
        """Writes digits and signs. Each is stamped alone, so that a new number needs no sprite."""
        for sign, offset in spaced(text, height):
            self.stamp(_glyph(sign, height, colour), (point[0] + offset, point[1]))

    def png(self, *below: "Canvas") -> bytes:
        """The picture as a PNG, with any canvases of the same art and width joined on `below`."""
        parts = [canvas.image for canvas in (self, *below)]
        whole, top = self.image.crop((0, 0, self.image.width, sum(p.height for p in parts))), 0
        for part in parts:
            whole.paste(part, (0, top))
            top += part.height
        file = BytesIO()
        whole.save(file, "PNG", compress_level=_COMPRESSION.next_level())
        return file.getvalue()


@cache
def _glyph(sign: str, height: float, colour: str) -> str:
    return figures(sign, 0, 0, height, colour)
