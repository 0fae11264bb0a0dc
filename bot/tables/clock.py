"""Table time, and timers that run on it."""

import heapq
import math
import time
from collections.abc import Callable


class Clock:
    """Stands still while the bot is down or cut off, so that nobody is charged for that time."""

    def __init__(self, wall: Callable[[], float] = time.time) -> None:
        self.wall = wall
        self._behind = 0.0
        self._stopped_at: float | None = None
        self._last_read = math.inf

    @property
    def is_running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        stopped_at = self._stopped_at
        self._last_read = self.wall() - self._behind if stopped_at is None else stopped_at
        return self._last_read

    def timestamp(self, reading: float) -> int:
        """The Unix time at which the clock will show `reading`."""
        return math.ceil(reading + self._behind)

    def stop(self, reading: float | None = None) -> None:
        self._stopped_at = self.now() if reading is None else reading

    def stop_if_unread_for(self, seconds: float) -> bool:
        """A gap between readings means that the machine slept. Goes back to before the gap."""
        last = self._last_read
        if has_slept := self.now() - last > seconds:
            self.stop(last)
        return has_slept

    def start(self) -> float:
        """Gives the seconds by which every deadline has moved."""
        before = self._behind
        if self._stopped_at is not None:
            self._behind, self._stopped_at = self.wall() - self._stopped_at, None
        return self._behind - before


class Timers:
    """One timer for each table, which a new setting replaces."""

    def __init__(self) -> None:
        self._times: dict[int, float] = {}
        self._soonest = math.inf

    def set(self, table: int, at: float) -> None:
        self._times[table] = at
        self._soonest = min(self._soonest, at)

    def clear(self, table: int) -> None:
        self._times.pop(table, None)

    def take_due(self, now: float, most: int) -> list[int]:
        """The longest overdue first. Taking a few at a time keeps a backlog from being a burst."""
        if now < self._soonest:
            return []
        due = heapq.nsmallest(most, ((at, key) for key, at in self._times.items() if at <= now))
        for _, table in due:
            del self._times[table]
        self._soonest = min(self._times.values(), default=math.inf)
        return [table for _, table in due]
