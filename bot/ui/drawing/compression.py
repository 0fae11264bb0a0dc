"""How hard a PNG is compressed: a trade of the host's CPU against their uplink."""

import time
from collections import deque
from collections.abc import Callable

THOROUGH, QUICK = 6, 2
"""zlib's levels. The quick one takes a third of the time, and makes a board a quarter larger."""
RUSH, RUSH_SECONDS = 200, 4
"""More pictures than a home's uplink can carry. A host that sends so many has bytes to spare."""


class Compression:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._made_at: deque[float] = deque(maxlen=RUSH)

    def next_level(self) -> int:
        made_at = self._made_at
        made_at.append(self._now())
        is_rush = len(made_at) == RUSH and made_at[-1] - made_at[0] < RUSH_SECONDS
        return QUICK if is_rush else THOROUGH
