"""The log of the bot's REST calls."""

from bisect import bisect_left
from collections import namedtuple


class Call(namedtuple("Call", "method path")):
    """Unpacks as `(method, path)`. `status` and `code` stay None until there is an answer."""

    status = code = None
    size = 0
    on_uplink = 0, 0
    """When its upload began and ended, by `perf_counter`."""

    def __new__(cls, method, path, time, kind, channel):
        call = super().__new__(cls, method, path)
        call.time, call.kind, call.channel, call.headers = time, kind, channel, {}
        return call

    @property
    def is_global(self):
        """Whether it counts against the bot's 50 a second."""
        return self.kind not in ("callback", "webhook")


def busiest_second(calls):
    times = [call.time for call in calls if call.is_global]
    return max((bisect_left(times, start + 1) - i for i, start in enumerate(times)), default=0)
