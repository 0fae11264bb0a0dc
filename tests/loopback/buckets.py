"""Discord's rate limits, and the headers that announce them."""

import time
from dataclasses import dataclass

from .refusal import Refused

# Calls and seconds. Only the global figure is documented; the rest are as people have measured.
_LIMITS = {
    "global": (50, 1),
    "POST": (5, 5),
    "PATCH": (5, 5),
    "DELETE": (5, 5),
    "webhook": (5, 2),
    "old edits": (3, 6),
}


@dataclass
class _Window:
    ends: float
    left: int


class Buckets:
    """They run on real time, as discord.py's sleeps do. `speed` shortens every window."""

    def __init__(self, speed=1):
        self._speed = speed
        self._windows = {}

    def admit(self, call):
        """Counts a call and sets its headers, or refuses it with a 429."""
        if call.is_global and (wait := self._take("global", None)):
            call.headers = {"X-RateLimit-Scope": "global"}
            raise _limited(0, wait, is_global=True)
        parts = call.path.strip("/").split("/")
        if call.kind == "webhook":
            name, owner = "webhook", parts[2]
        elif call.kind == "channel" and parts[2:3] == ["messages"] and call.method in _LIMITS:
            name, owner = call.method, call.channel
        else:
            return
        wait, window = self._take(name, owner), self._windows[name, owner]
        reset_after = window.ends - time.perf_counter()
        call.headers = {
            "X-RateLimit-Bucket": name.lower(),
            "X-RateLimit-Limit": str(_LIMITS[name][0]),
            "X-RateLimit-Remaining": str(window.left),
            "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{reset_after:.3f}",
        }
        if wait:
            call.headers["X-RateLimit-Scope"] = "user"
            raise _limited(0, wait)

    def admit_old_edit(self, channel):
        """Edits of messages over an hour old have a limit that no header announces."""
        if wait := self._take("old edits", channel):
            raise _limited(30046, wait)

    def _take(self, name, owner):
        """The seconds to wait, or 0 if there was room for one more call."""
        now, (calls, seconds) = time.perf_counter(), _LIMITS[name]
        window = self._windows.get((name, owner))
        if window is None or window.ends <= now:
            window = self._windows[name, owner] = _Window(now + seconds / self._speed, calls)
        if not window.left:
            return window.ends - now
        window.left -= 1
        return 0


def _limited(code, wait, is_global=False):
    return Refused(429, code, "You are being rate limited.", retry_after=wait, is_global=is_global)
