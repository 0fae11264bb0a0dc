"""The time on which deadlines run."""

import math
import time
from collections.abc import Callable


class Clock:
    """Stands still while the bot is down or cut off, so that nobody is charged for that time.

    It never runs backwards, whatever is done to the machine's own clock, `wall`.
    """

    def __init__(self, wall: Callable[[], float] = time.time, longest_gap: float = math.inf):
        """`longest_gap` is for a clock that is read many times a second.

        A longer gap between two readings means that the machine slept or had its time set
        forward, so the gap is left out.
        """
        self.wall = wall
        self._longest_gap = longest_gap
        self._read_at = wall()
        self._behind = 0.0
        self._stopped_at: float | None = None

    @property
    def is_running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        wall = self.wall()
        gap, self._read_at = wall - self._read_at, wall
        if self._stopped_at is not None:
            return self._stopped_at
        if not 0 <= gap <= self._longest_gap:
            self._behind += gap
        return wall - self._behind

    def timestamp(self, reading: float) -> int:
        """The Unix time at which the clock will show `reading`."""
        return math.ceil(reading + self._behind)

    def stop(self, reading: float | None = None) -> None:
        self._stopped_at = self.now() if reading is None else reading

    def start(self) -> None:
        if self._stopped_at is not None:
            self._read_at = self.wall()
            self._behind, self._stopped_at = self._read_at - self._stopped_at, None
