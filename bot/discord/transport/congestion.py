"""Reckons how full the host's uplink is, since nothing else says so."""

import math
import time
from collections.abc import Callable
from types import SimpleNamespace

import aiohttp

ASSUMED_RATE = 1_250_000
"""Bytes a second, until more have been seen to go. So a few tables never fill the uplink."""
SMALLEST_UPLOAD = 10_000
LARGEST_SHARE = 60_000
"""A recap counts as no more than a large picture, because the uplink is shared call by call."""
_MEMORY_SECONDS = 2


class Congestion:
    def __init__(self, trace: aiohttp.TraceConfig, now: Callable[[], float] = time.monotonic):
        self._now = now
        self._bytes_on_their_way = 0
        self._rate, self._rate_at = 0.0, now()
        trace.on_request_headers_sent.append(self._begun)
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._ended)

    @property
    def backlog(self) -> float:
        """The seconds that it takes to send all that is on its way."""
        return self._bytes_on_their_way / max(self._recent_rate(), ASSUMED_RATE)

    def _recent_rate(self) -> float:
        return self._rate * math.exp((self._rate_at - self._now()) / _MEMORY_SECONDS)

    async def _begun(
        self, _: object, call: SimpleNamespace, sent: aiohttp.TraceRequestHeadersSentParams
    ) -> None:
        size = int(sent.headers.get("Content-Length", 0))
        if size >= SMALLEST_UPLOAD and "size" not in vars(call):  # aiohttp may send it again
            call.size = min(size, LARGEST_SHARE)
            self._bytes_on_their_way += call.size

    async def _answered(self, _: object, call: SimpleNamespace, __: object) -> None:
        gain = vars(call).get("size", 0) / _MEMORY_SECONDS
        self._rate, self._rate_at = self._recent_rate() + gain, self._now()
        await self._ended(_, call, __)

    async def _ended(self, _: object, call: SimpleNamespace, __: object) -> None:
        self._bytes_on_their_way -= vars(call).pop("size", 0)
