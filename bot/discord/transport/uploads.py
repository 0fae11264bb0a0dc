"""Servers in which Discord has limited uploads. It tells the bot only by refusing one."""

from collections.abc import Callable

from cachetools import TTLCache

SECONDS_UNTIL_TRIED_AGAIN = 600
_MOST_SERVERS = 10_000


class UploadLimits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._limited = TTLCache[int | None, bool](_MOST_SERVERS, SECONDS_UNTIL_TRIED_AGAIN, now)

    def note_refusal(self, guild: int | None) -> None:
        self._limited[guild] = True

    def allow(self, guild: int | None) -> bool:
        return guild not in self._limited
