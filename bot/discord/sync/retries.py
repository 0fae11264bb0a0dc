"""When to try again to show something that Discord is behind on."""

import math
from collections.abc import Callable

from bot.tables.due_queue import DueQueue

RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60, 60, 120, 300, 600, 1800)


class Retries:
    """Each failure in a row brings a longer wait. Tries of one thing may overlap."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.failures: dict[int, int] = {}
        """For each thing that is behind, how many tries in a row have failed."""
        self._now = now
        self._timers = DueQueue()
        self._failed_since_try: set[int] = set()

    def note_try(self, key: int) -> None:
        self._failed_since_try.discard(key)
        self._timers.clear(key)

    def has_failed_since_try(self, key: int) -> bool:
        return key in self._failed_since_try

    def note_failure(self, key: int, longest: float = math.inf) -> None:
        """With no `longest` wait, it gives up after the last of `RETRY_SECONDS`."""
        if key not in self._failed_since_try:
            self._failed_since_try.add(key)
            failures = self.failures.get(key, 0)
            self.failures[key] = failures + 1
            self.try_in(key, min((longest, *RETRY_SECONDS[failures : failures + 1])))

    def try_in(self, key: int, seconds: float) -> None:
        if seconds < math.inf:
            self._timers.set(key, self._now() + seconds)

    def forget(self, key: int) -> bool:
        """Whether it was behind."""
        self._failed_since_try.discard(key)
        return self.failures.pop(key, None) is not None

    def take_due(self, most: int) -> list[int]:
        return self._timers.take_due(self._now(), most)
