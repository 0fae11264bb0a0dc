"""The gateway repeats each message that the bot sends, even when the call's answer is lost."""

from collections.abc import Callable

import discord
from cachetools import LRUCache

_MOST_AWAITED = 10_000


class Echoes:
    """A message is known by its receipt: its nonce, or the id of the interaction it answers."""

    def __init__(self) -> None:
        self._awaited: LRUCache[str, Callable[[int], None]] = LRUCache(_MOST_AWAITED)

    def expect(self, receipt: str, on_heard: Callable[[int], None]) -> None:
        self._awaited[receipt] = on_heard

    def forget(self, receipt: str) -> None:
        self._awaited.pop(receipt, None)

    def hear(self, message: discord.Message) -> None:
        answered = message.interaction_metadata
        if on_heard := self._awaited.pop(str(answered.id if answered else message.nonce), None):
            on_heard(message.id)
