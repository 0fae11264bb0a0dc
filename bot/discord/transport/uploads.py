"""Servers in which Discord has limited uploads. It tells the bot only by refusing one."""

from collections.abc import Awaitable, Callable
from enum import auto
from typing import TypeVar

from cachetools import TTLCache

from bot.discord.transport import payloads
from bot.discord.transport.errors import UploadsLimited
from bot.ui.message import Message
from games.engine import Reason, Refusal

SECONDS_UNTIL_TRIED_AGAIN = 600
_MOST_SERVERS = 10_000
T = TypeVar("T")


class UploadReason(Reason):
    CANNOT_ATTACH = auto()


class UploadLimits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._limited = TTLCache[int | None, bool](_MOST_SERVERS, SECONDS_UNTIL_TRIED_AGAIN, now)

    def allow(self, guild: int | None) -> bool:
        return guild not in self._limited

    def fit(self, guild: int | None, message: Message) -> Message:
        """The message without what the server would refuse. Raises `Refusal` if that is a file."""
        if self.allow(guild):
            return message
        if message.file:
            raise Refusal(UploadReason.CANNOT_ATTACH)
        return payloads.without_picture(message)

    async def attempt(self, guild: int | None, show: Callable[[], Awaitable[T]]) -> T:
        """Calls `show`, and once more if its upload is refused. It must use `allow` or `fit`."""
        try:
            return await show()
        except UploadsLimited:
            self._limited[guild] = True
            return await show()
