"""Discord's errors."""

import math

# No state of the world excuses these codes: only a mistake of the bot's earns them.
_MISTAKES = {10015, 10062, 40005, 40060, 50005, 50006, 50035}


class Refused(Exception):
    def __init__(self, status, code, why, *, mistake=False, retry_after=0.3, is_global=False):
        super().__init__(why)
        self.status, self.code, self.why, self.retry_after = status, code, why, retry_after
        self.is_global = is_global
        self.mistake = mistake or code in _MISTAKES

    def body(self):
        limited = {"retry_after": self.retry_after, "global": self.is_global}
        return {"code": self.code, "message": self.why} | (limited if self.status == 429 else {})

    def headers(self):
        if self.status != 429:
            return {}
        is_global = {"X-RateLimit-Global": "true"} if self.is_global else {}
        return {"Retry-After": str(math.ceil(self.retry_after))} | is_global


def require(holds, why):
    """Refuses the request as malformed unless `holds`."""
    if not holds:
        raise Refused(400, 50035, why)


def unknown_channel():
    return Refused(404, 10003, "Unknown Channel")


def unknown_message():
    return Refused(404, 10008, "Unknown Message")


def not_taught(what):
    return Refused(404, 0, f"the loopback has no {what}", mistake=True)
