"""The gateway repeats each message that the bot sends, even when the call's answer is lost."""

from collections.abc import Callable

import discord
from cachetools import LRUCache

_MOST_AWAITED = 10_000


class Echoes:
    """A message is known by its nonce."""

    def __init__(self) -> None:
        self._awaited: LRUCache[str, Callable[[int], None]] = LRUCache(_MOST_AWAITED)

    def expect(self, nonce: str, on_heard: Callable[[int], None]) -> None:
        self._awaited[nonce] = on_heard

    def forget(self, nonce: str) -> None:
        self._awaited.pop(nonce, None)

    def hear(self, message: discord.Message) -> None:
        if on_heard := self._awaited.pop(str(message.nonce), None):
            on_heard(message.id)
