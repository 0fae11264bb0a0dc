"""When and where each person last used a table, which says who is looking at what."""

import math
from collections.abc import Callable

WATCHING_FOR = 20
"""Seconds after using a table for which someone is taken to be looking at it."""


class Activity:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._used_at: dict[int, float] = {}
        self._in_dm: dict[int | None, bool] = {}

    def note(self, person: int, in_dm: bool = False) -> None:
        self._used_at[person], self._in_dm[person] = self._now(), in_dm

    def is_watching(self, person: int) -> bool:
        return self._now() - self._used_at.get(person, -math.inf) <= WATCHING_FOR

    def is_in_dm(self, person: int | None) -> bool | None:
        """None if they have not been seen since the table was loaded."""
        return self._in_dm.get(person)
