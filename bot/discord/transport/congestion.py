"""Tells from how long calls take whether the host's uplink is full, since nothing else says so."""

import math
import time
from collections import deque
from collections.abc import Callable
from types import SimpleNamespace

import aiohttp

SLOW_BY = 0.1
"""Seconds over the quickest recent call, beyond which a call is taken to have been queued."""
FEWEST_TO_QUEUE = 3
"""With fewer calls on their way, a slow one is Discord's doing and not the uplink's."""
SHORTEST_GAP, LONGEST_GAP = 0.001, 0.5
MANY, MANY_SECONDS = 100, 5
"""Calls that take several busy tables. A few tables never make so many."""
_LONGER, _SHORTER = 1.5, 0.95


class Congestion:
    def __init__(self, trace: aiohttp.TraceConfig, now: Callable[[], float] = time.monotonic):
        self.gap = 0.0
        """The seconds to leave between uploads that nobody is waiting for."""
        self._now = now
        self._on_their_way = 0
        self._recent: deque[float] = deque(maxlen=500)
        self._begun_at: deque[float] = deque(maxlen=MANY)
        trace.on_request_start.append(self._begun)
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._ended)

    @property
    def has_many_calls(self) -> bool:
        return len(self._begun_at) == MANY and self._now() - self._begun_at[0] < MANY_SECONDS

    async def _begun(self, _: object, call: SimpleNamespace, __: object) -> None:
        call.began = self._now()
        self._begun_at.append(call.began)
        self._on_their_way += 1

    async def _answered(self, _: object, call: SimpleNamespace, __: object) -> None:
        seconds = self._now() - call.began
        is_slow = seconds > min(self._recent, default=math.inf) + SLOW_BY
        is_queued = is_slow and self._on_their_way >= FEWEST_TO_QUEUE
        gap = self.gap * (_LONGER if is_queued else _SHORTER)
        self.gap = min(max(gap, SHORTEST_GAP), LONGEST_GAP)
        self._recent.append(seconds)
        await self._ended(_, call, __)

    async def _ended(self, _: object, call: SimpleNamespace, __: object) -> None:
        self._on_their_way -= vars(call).pop("began", None) is not None
