"""A limit on how often people may ask for something that fills a channel."""

from collections.abc import Callable


class Quota:
    def __init__(self, most: int, seconds: float, now: Callable[[], float]) -> None:
        self._uses: list[float] = []
        self._most = most
        self._seconds = seconds
        self._now = now

    def take(self) -> bool:
        """Counts one use, unless there have been `most` in the last `seconds`."""
        now = self._now()
        self._uses = [at for at in self._uses if 0 <= now - at < self._seconds]
        if len(self._uses) >= self._most:
            return False
        self._uses.append(now)
        return True
