"""A message as a value, with no tie to a Discord library."""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len

from bot.ui.controls import Control

NEUTRAL = 0x5865F2
COLUMNS = 40
"""The width of a phone's line. Hangul and emoji take two columns each."""
_TIME = re.compile(r"<t:\d+:R>")
_MARKUP = re.compile(r"^-# |\*\*|`|\\(?=\W)")


class Style(IntEnum):
    """Discord's own numbers."""

    PRIMARY = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


class Button(NamedTuple):
    label: str
    control: Control
    emoji: str = ""
    style: Style = Style.PLAIN
    disabled: bool = False


class Link(NamedTuple):
    """A button that opens an address, and sends the bot nothing."""

    label: str
    url: str
    emoji: str = ""


class Option(NamedTuple):
    label: str
    value: str
    description: str = ""
    chosen: bool = False


class Select(NamedTuple):
    """The chosen value becomes the control's last word."""

    placeholder: str
    control: Control
    options: tuple[Option, ...]


Row: TypeAlias = tuple[Button | Link, ...] | Select


@dataclass(frozen=True)
class Picture:
    """Drawn only when it is sent. Two are the same if they are drawn from the same things."""

    name: str
    alt: str = field(compare=False)
    draw: Callable[[], bytes] = field(compare=False)
    """A `partial` of a pure function. Any other callable counts as a picture of its own."""
    _drawn_from: Hashable = field(init=False, repr=False)

    def __post_init__(self) -> None:
        draw = self.draw
        source = (draw.func, _hashable(draw.args)) if isinstance(draw, partial) else draw
        object.__setattr__(self, "_drawn_from", source)


def _hashable(value: object) -> Hashable:
    if isinstance(value, dict):
        value = list(value.items())
    return tuple(map(_hashable, value)) if isinstance(value, list | tuple) else value


class File(NamedTuple):
    name: str
    content: bytes


class Message(NamedTuple):
    text: str = ""
    title: str = ""
    """With a title, there is an embed: `body`, then `picture`, then `footer`."""
    body: str = ""
    footer: str = ""
    colour: int = NEUTRAL
    picture: Picture | None = None
    animation: Picture | None = None
    """Shown in a second embed, since each can hold only one picture."""
    file: File | None = None
    rows: tuple[Row, ...] = ()
    mentions: tuple[int, ...] = ()
    """The only people whom it notifies."""


def channel_url(guild: int, channel: int) -> str:
    """A DM is in no server, which is 0 here."""
    return f"https://discord.com/channels/{guild or '@me'}/{channel}"


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(part for part in parts if part)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def from_now(unix_time: int) -> str:
    """Discord shows it as "in 5 minutes", in the reader's language, and keeps that current."""
    return f"<t:{unix_time}:R>"


def small(text: str) -> str:
    """In Discord's small print."""
    return lines(*(f"-# {line}" for line in text.splitlines()))


def height(text: str) -> int:
    """The lines that Markdown takes on a phone, once wrapped between words."""
    return sum(map(_wrapped, text.splitlines()))


@lru_cache(maxsize=2048)
def _wrapped(line: str) -> int:
    count, used = 1, -1
    for word in _MARKUP.sub("", _TIME.sub("in 30 seconds", line)).split():
        used += 1 + (width := cell_len(word))
        if used > COLUMNS:
            count, used = count + 1, width
    return count
