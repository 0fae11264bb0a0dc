"""Where posted messages are, in the form in which that is stored."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter


class Kind(StrEnum):
    """The values are stored, so they never change."""

    BOARD = "board"
    PAYOUT = "payout"
    RESULT = "standings"
    ALERT = "reminder"
    DM_ALERT = "dmalert"
    HAND = "hand"
    DMS_CLOSED = "closed"
    TO_DELETE = "litter"
    NOTICE = "notice"
    NEWS = "news"
    DM_NEWS = "dmnews"


class PostKey(NamedTuple):
    kind: Kind
    number: int = 0
    """Tells posts of one kind apart: a seat, a payout's place in the game, or a message's id."""


BOARD, RESULT, ALERT = PostKey(Kind.BOARD), PostKey(Kind.RESULT), PostKey(Kind.ALERT)


@dataclass(frozen=True, slots=True)
class Intent:
    """Stored before a message is sent, so that it can be found if the answer never comes."""

    nonce: int
    at: float
    fingerprint: str
    after: int
    """The id of a message that is older than this one."""


@dataclass(slots=True)
class Address:
    channel: int = 0
    message: int | None = None
    sent_at: float = 0
    moving: bool = False
    """Whether a new message is to take this one's place."""
    sending: Intent | None = None
    answering: str = ""
    """The token of an interaction that may have been answered with the new message."""
    is_spent: bool = False
    """Whether a message that is sent only once has been sent, or may have been."""
    occasion: tuple[tuple[int, bool], int] | None = None
    """For an alert, its subject and its stage."""


_STORED = TypeAdapter(dict[str, Address])
_KEY = re.compile("([a-z]*)([0-9]*)")


def dump(addresses: Mapping[PostKey, Address]) -> str:
    named = {f"{key.kind}{key.number}": address for key, address in addresses.items()}
    return _STORED.dump_json(named, exclude_defaults=True).decode()


def load(text: str) -> dict[PostKey, Address]:
    """Raises `ValueError` if the text is damaged."""
    return {_key(name): address for name, address in _STORED.validate_json(text).items()}


def _key(name: str) -> PostKey:
    kind, number = _KEY.findall(name)[0]
    return PostKey(Kind(kind), int(number or 0))
