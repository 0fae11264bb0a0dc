"""The time on which deadlines run."""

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
