"""Obeys the 429s that are too long to sleep through, by making no call until they are over.

discord.py sleeps on a 429 inside the call, and forgets it if that call is given up. So the
answers are watched through `http_trace`, and a call that would come too soon fails unsent.
"""

import logging
import math
import re
import time
from collections.abc import Callable
from http import HTTPStatus

import aiohttp
from cachetools import TLRUCache

from bot.discord.transport.congestion import Congestion
from bot.discord.transport.errors import LONGEST_SLEEP, RateLimited, longest_sleep

log = logging.getLogger(__name__)
UNSTATED_SECONDS = 60
_ADDRESS, _BOT = "this address", "the bot"
"""What a limit can cover, besides one route. The bot's leaves out interactions' tokens."""
_MOST_LIMITS = 10_000


class RateLimits:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._ends = TLRUCache[str, float](_MOST_LIMITS, lambda _scope, end, _now: end, now)
        self._blocked_until = -math.inf
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.congestion = Congestion(self.trace)  # here, so that it sees only calls that are sent
        self.trace.on_request_end.append(self._after)

    @property
    def block_the_bot(self) -> bool:
        """Whether it is barred from every channel, and for more than a moment."""
        return self._now() < self._blocked_until

    async def _before(self, _: object, __: object, call: aiohttp.TraceRequestStartParams) -> None:
        scopes = [_ADDRESS, _route(call), *([_BOT] if "Authorization" in call.headers else [])]
        if _is_api(call) and any(scope in self._ends for scope in scopes):
            raise RateLimited

    async def _after(self, _: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
        headers = call.response.headers
        if call.response.status != HTTPStatus.TOO_MANY_REQUESTS or not _is_api(call):
            return
        stated = headers.get("Retry-After", "")
        wait = float(stated) if re.fullmatch(r"\d+(\.\d+)?", stated) else UNSTATED_SECONDS
        if "Via" not in headers:  # Cloudflare's ban, which never reached Discord
            scope = _ADDRESS
        elif "X-RateLimit-Global" in headers:
            # However short: cancelled as it slept on this, discord.py would never call again.
            scope = _BOT
        elif wait > longest_sleep.get():
            scope = _route(call)
        else:
            return
        if scope in (_ADDRESS, _BOT) and wait > LONGEST_SLEEP:
            self._blocked_until = max(self._blocked_until, self._now() + wait)
            log.warning("Discord takes no calls from %s for %.0f s.", scope, wait)
        self._ends[scope] = max(self._now() + wait, self._ends.get(scope, 0))
        call.response.close()
        raise RateLimited


def _is_api(call: aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams) -> bool:
    """The gateway's handshake is traced too, and has limits of its own."""
    return call.url.path.startswith("/api/")


def _route(call: aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams) -> str:
    """A route's limit covers all the messages of its channel or token."""
    return f"{call.method} {re.sub('/messages/[^/]+', '/messages/*', call.url.path)}"
