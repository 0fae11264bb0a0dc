"""Spares composing a message again while nothing that it is made from has changed."""

from collections.abc import Callable, Hashable, MutableMapping
from typing import TypeAlias

from bot.ui.message import Message

Composed: TypeAlias = MutableMapping[Hashable, tuple[object, Message]]
"""Messages, each with what it was made from."""

MOST_KEPT = 128
"""For all tables. A post knows what it shows by a hash, so only those being synced need any."""


def once(known: Composed, key: Hashable, inputs: object, make: Callable[[], Message]) -> Message:
    if (found := known.get(key)) is None or found[0] != inputs:
        found = known[key] = inputs, make()
    return found[1]
