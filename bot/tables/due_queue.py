"""When each table is next due for something."""

import heapq
import math


class DueQueue:
    """Holds one time for each table, which a new one replaces."""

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
