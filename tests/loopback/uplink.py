"""The bot's connection to Discord, whose speed is shared evenly among the requests on their way."""

import asyncio
import heapq
import time
from itertools import count

HEADER_BYTES = 600


class Uplink:
    def __init__(self, bits_a_second):
        self._rate = bits_a_second / 8
        self._sent, self._counted_at = 0.0, time.perf_counter()
        """The bytes that a request would have sent if it had been on its way from the start."""
        self._waiting, self._numbers, self._timer = [], count(), None

    async def carry(self, size):
        """Gives when it began and ended."""
        began = time.perf_counter()
        self._catch_up()
        done = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (self._sent + size + HEADER_BYTES, next(self._numbers), done))
        self._catch_up()
        await done
        return began, time.perf_counter()

    def _catch_up(self):
        now = time.perf_counter()
        self._sent += (now - self._counted_at) * self._rate / max(1, len(self._waiting))
        self._counted_at = now
        while self._waiting and self._waiting[0][0] <= self._sent:
            if not (done := heapq.heappop(self._waiting)[2]).cancelled():
                done.set_result(None)
        if self._timer:
            self._timer.cancel()
        if self._waiting:
            seconds = (self._waiting[0][0] - self._sent) * len(self._waiting) / self._rate
            self._timer = asyncio.get_running_loop().call_later(seconds, self._catch_up)
