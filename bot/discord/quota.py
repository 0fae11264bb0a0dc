"""A limit on how often people may ask for something that fills a channel."""

from collections import deque
from collections.abc import Callable


class Quota:
    def __init__(self, most: int, seconds: float, now: Callable[[], float]) -> None:
        self._uses: deque[float] = deque(maxlen=most)
        self._seconds = seconds
        self._now = now

    def take(self) -> bool:
        """Counts one use, unless there have been `most` in the last `seconds`."""
        now, uses = self._now(), self._uses
        if len(uses) == uses.maxlen and 0 <= now - uses[0] < self._seconds:
            return False
        uses.append(now)
        return True
