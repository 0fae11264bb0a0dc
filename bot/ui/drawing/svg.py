"""Small pieces of SVG markup. Art is drawn round its origin, so placing it is one call."""

from collections.abc import Iterator
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[int, int]

INK = "#38221c"
PAPER = "#fff6e0"
WHITE = "#ffffff"
RED = "#c8372d"
GOLD = "#ffc933"

_WIDTHS = {"1": 12, "%": 21, " ": 7, "<": 14}
_WIDTH = 15.5
_HEIGHT = 20


def use(name: str, x: float = 0, y: float = 0, scale: float = 1, colour: str = INK) -> str:
    """A drawing from `common.svg` or a game's `art.svg`, with `colour` as its `currentColor`."""
    return f'<use href="#{name}" color="{colour}" transform="translate({x} {y}) scale({scale})"/>'


def at(markup: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{markup}</g>'


def facing(markup: str, direction: int) -> str:
    """Turns art, which is drawn facing right, to face right (1) or left (-1)."""
    return f'<g transform="scale({direction} 1)">{markup}</g>'


def faded(markup: str, opacity: float = 0.5) -> str:
    return f'<g opacity="{opacity}">{markup}</g>'


def box(
    x: float, y: float, width: float, height: float, fill: str, radius: float = 10, edge: float = 0
) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"'
        f' stroke-width="{edge}" stroke="{INK}"/>'
    )


def line(path: str, colour: str = INK, width: float = 3, dashes: str = "none") -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
        f' stroke-dasharray="{dashes}"/>'
    )


def figures(text: object, x: float = 0, y: float = 0, height: float = 20, colour: str = INK) -> str:
    """Digits and signs, centred on a point."""
    glyphs = "".join(use(f"glyph-{ord(sign):x}", dx, colour=colour) for sign, dx in spaced(text))
    return at(f'<g fill="none" stroke-width="3.7">{glyphs}</g>', x, y, height / _HEIGHT)


def spaced(text: object, height: float = _HEIGHT) -> Iterator[tuple[str, float]]:
    """Each sign of a text, and how far its middle lies from the middle of the whole."""
    signs = str(text).replace("-", "−")
    widths = [_WIDTHS.get(sign, _WIDTH) * height / _HEIGHT for sign in signs]
    left = -sum(widths) / 2
    for sign, width in zip(signs, widths, strict=True):
        yield sign, left + width / 2
        left += width


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
