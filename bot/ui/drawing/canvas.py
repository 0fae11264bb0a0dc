"""Turns SVG into pictures quickly: each piece is rendered once, then stamped as palette indices."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TypeAlias
from weakref import ref

import resvg_py
from PIL import Image, ImageColor

from bot.ui.drawing import chart, marks
from bot.ui.drawing.png import Band, band, encode
from bot.ui.drawing.svg import INK, PAPER, WHITE, Point, Size, at, figures, spaced

_CELL, _ORIGIN = (164, 176), (82, 88)
"""The room that a piece has, and where its origin lies in that."""
_SOLID = [0] * 80 + [255] * 176
"""The opacities at which a pixel of a piece is stamped."""
_BLENDS = ((INK, 0), (INK, 0.2), (INK, 0.45), (INK, 0.72), (WHITE, 0.5))
"""Each colour of the art comes with its shadow, its edges against ink, and its highlight."""
_BAND_HEIGHT = 40
_BANDS_KEPT = 1024
"""About 3 kB each."""


@dataclass(frozen=True, eq=False)
class Sprite:
    image: Image.Image
    mask: Image.Image
    left: int
    top: int


Stamp: TypeAlias = tuple[Sprite, int, int]
"""A sprite, and where its top left corner goes."""


class Art:
    """One game's drawings, on one palette. Threads may share it: at worst both render a piece."""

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
        if piece not in self._sprites:
            self._sprites[piece] = self._cut(self._render(at(piece, *_ORIGIN), _CELL))
        return self._sprites[piece]

    def paint(self, markup: str, size: Size) -> "Canvas":
        """A whole picture from markup. It is slow, so keep a backdrop and draw on copies."""
        return Canvas(self, _Backdrop(self._index(self._render(markup, size))))

    def _cut(self, cell: Image.Image) -> Sprite:
        mask = cell.getchannel("A").point(_SOLID, "1")
        bounds = mask.getbbox() or (0, 0, 1, 1)
        left, top = bounds[0] - _ORIGIN[0], bounds[1] - _ORIGIN[1]
        return Sprite(self._index(cell.crop(bounds)), mask.crop(bounds), left, top)

    def _render(self, markup: str, size: Size) -> Image.Image:
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"'
            f' stroke-linecap="round" stroke-linejoin="round">'
            f"<defs>{self._drawings}</defs>{markup}</svg>"
        )
        return Image.open(BytesIO(resvg_py.svg_to_bytes(document, skip_system_fonts=True)))

    def _index(self, image: Image.Image) -> Image.Image:
        # Palette pixels cannot be blended as they are stamped, so a piece's soft edges are blended
        # now, with the colour on which pieces usually stand.
        flat = Image.new("RGB", image.size, self._ground)
        flat.paste(image, mask=image)
        swatch = Image.new("P", (1, 1))
        swatch.putpalette(self.palette)
        return flat.quantize(palette=swatch, dither=Image.Dither.NONE)


PLAIN = Art(None, PAPER, (chart.SHADE, *marks.METALS, *marks.SEAT_COLOURS))
"""For pictures that belong to no game."""


@dataclass(frozen=True, eq=False)
class _Backdrop:
    """An image that can be part of a cache's key, since it is compared by identity."""

    image: Image.Image


@dataclass(frozen=True)
class Canvas:
    """A backdrop and a list of what is stamped on it. No pixel is drawn until it is needed."""

    art: Art
    _backdrop: _Backdrop
    _stamps: list[Stamp] = field(default_factory=list)

    def copy(self) -> "Canvas":
        return Canvas(self.art, self._backdrop, self._stamps.copy())

    def stamp(self, piece: str, point: Point) -> None:
        sprite = self.art.sprite(piece)
        self._stamps.append((sprite, round(point[0]) + sprite.left, round(point[1]) + sprite.top))

    def write(self, text: object, point: Point, height: float = 20, colour: str = INK) -> None:
        """Digits and signs, stamped one by one so that each new number needs no new sprite."""
        for sign, offset in spaced(text, height):
            self.stamp(_glyph(sign, height, colour), (point[0] + offset, point[1]))

    @property
    def image(self) -> Image.Image:
        backdrop = self._backdrop.image
        return _draw(backdrop, 0, backdrop.height, self._stamps)

    def png(self, *below: "Canvas") -> bytes:
        """Any canvases `below` are of the same art and width, and are joined on underneath."""
        bands = [each for canvas in (self, *below) for each in canvas._bands()]
        return encode(bands, self.art.palette)

    def _bands(self) -> list[Band]:
        tops = range(0, self._backdrop.image.height, _BAND_HEIGHT)
        touching: list[list[Stamp]] = [[] for _ in tops]
        for stamp in self._stamps:
            top = stamp[2]
            bottom = top + stamp[0].image.height
            for stamps in touching[max(top, 0) // _BAND_HEIGHT : -(-bottom // _BAND_HEIGHT)]:
                stamps.append(stamp)
        backdrop = ref(self._backdrop)  # weak, or the cache would keep every chart ever painted
        return [_band(backdrop, top, *each) for top, each in zip(tops, touching, strict=True)]


@lru_cache(maxsize=_BANDS_KEPT)
def _band(backdrop: "ref[_Backdrop]", top: int, *stamps: Stamp) -> Band:
    """A move changes little of a board, so most bands were encoded for an earlier picture."""
    alive = backdrop()
    assert alive
    return band(_draw(alive.image, top, min(top + _BAND_HEIGHT, alive.image.height), stamps))


def _draw(backdrop: Image.Image, top: int, bottom: int, stamps: Iterable[Stamp]) -> Image.Image:
    image = backdrop.crop((0, top, backdrop.width, bottom))
    paste = image.im.paste  # the checks in `Image.paste` take longer than a small stamp does
    for sprite, x, y in stamps:
        width, height = sprite.image.size
        paste(sprite.image.im, (x, y - top, x + width, y - top + height), sprite.mask.im)
    return image


@cache
def _glyph(sign: str, height: float, colour: str) -> str:
    return figures(sign, 0, 0, height, colour)
