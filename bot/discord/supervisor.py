"""Keeps the bot online. discord.py reconnects by itself, and where it cannot, it is replaced."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator
from http import HTTPStatus
from itertools import chain, repeat
from random import uniform
from typing import Any, NoReturn

import aiohttp
import discord
from discord.ext import commands

from bot.discord.transport.errors import TIMEOUT, CallFailed
from bot.discord.transport.rate_limits import RateLimits
from storage.errors import StoreError

log = logging.getLogger(__name__)
RETRY_SECONDS = (0, 0.5, 1, 2, 4, 8, 15, 30)
STABLE_SECONDS = 120
"""After a client that lasted this long, the waits begin again from the shortest."""
LOGIN_SECONDS = 60
MOST_DISCONNECTIONS = 2
"""In a row, for one shard. That lets discord.py try to resume, and then to identify."""
SPARE_IDENTIFIES = 10
"""Discord resets the token of a bot that reaches its daily limit, so these are never used."""
# Close codes. Trying again cannot mend a fatal one: a wrong shard count, API version or intent.
_BAD_TOKEN, _FATAL = 4004, range(4010, 4015)


class Stuck(Exception):
    """The client will not get back online. A fresh one may, after `wait` seconds."""

    def __init__(self, why: str, wait: float = 0) -> None:
        super().__init__(why)
        self.wait = wait


class SupervisedBot(commands.AutoShardedBot):
    """Gives up where discord.py would go on for ever, or would spend the last identify."""

    def __init__(self, rate_limits: RateLimits, **options: Any) -> None:
        super().__init__(http_trace=rate_limits.trace, max_ratelimit_timeout=TIMEOUT, **options)
        self.rate_limits = rate_limits
        self._disconnections = Counter[int]()
        self._stuck = asyncio.Queue[Stuck]()

    async def login(self, token: str) -> None:
        async with asyncio.timeout(LOGIN_SECONDS):
            await super().login(token)

    async def connect(self, *, reconnect: bool = True) -> None:
        # On a task of its own, since discord.py can swallow a cancellation while it reconnects.
        connecting = asyncio.create_task(super().connect(reconnect=reconnect))
        stuck = asyncio.create_task(self._stuck.get())
        try:
            await asyncio.wait([connecting, stuck], return_when=asyncio.FIRST_COMPLETED)
            if not connecting.done():
                raise stuck.result()
            connecting.result()
        finally:
            connecting.cancel()
            stuck.cancel()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        limits = await self.fetch_session_start_limits()
        if limits.remaining <= SPARE_IDENTIFIES:
            self._stuck.put_nowait(Stuck("no more sessions today", limits.reset_after / 1000))
            await asyncio.Future()  # until `connect` cancels it; discord.py would retry an error
        await super().before_identify_hook(shard_id, initial=initial)

    async def on_shard_disconnect(self, shard: int) -> None:
        """discord.py would try for ever to resume a session that ended with close code 4007."""
        self._disconnections[shard] += 1
        if self._disconnections[shard] > MOST_DISCONNECTIONS:
            self._stuck.put_nowait(Stuck(f"shard {shard} keeps being cut off"))

    async def on_shard_connect(self, shard: int) -> None:
        del self._disconnections[shard]

    on_shard_resumed = on_shard_connect


async def supervise(
    new_bot: Callable[[], SupervisedBot], token: str, on_login: Callable[[discord.Client], object]
) -> NoReturn:
    """Runs one bot after another until it is cancelled. Raises only what a new one cannot mend."""
    delays = retry_delays()
    while True:
        bot, began, wait = new_bot(), time.monotonic(), 0.0
        try:
            await bot.login(token)
            on_login(bot)
            await bot.connect()
        except Exception as error:
            if _is_fatal(error):
                raise
            if time.monotonic() - began > STABLE_SECONDS:
                delays = retry_delays()
            wait = max(next(delays), error.wait if isinstance(error, Stuck) else 0)
            _report(error, wait)
        finally:
            await _close(bot)
        await asyncio.sleep(wait)


def retry_delays() -> Iterator[float]:
    """Jittered, so that every bot does not come back from an outage in the same instant."""
    return (wait * uniform(0.75, 1) for wait in chain(RETRY_SECONDS, repeat(RETRY_SECONDS[-1])))


def describe(error: BaseException) -> str:
    """Says why Discord cannot be reached. aiohttp's own text can quote an address with a token."""
    cause = _cause(error)
    if status := getattr(cause, "status", None):
        return f"HTTP {status}"
    if isinstance(cause, Stuck | CallFailed):
        return str(cause)
    return "no answer" if isinstance(cause, TimeoutError) else type(cause).__name__


def is_token_refused(error: BaseException) -> bool:
    cause = _cause(error)
    return (
        isinstance(cause, discord.LoginFailure)
        or (isinstance(cause, discord.HTTPException) and cause.status == HTTPStatus.UNAUTHORIZED)
        or (isinstance(cause, discord.ConnectionClosed) and cause.code == _BAD_TOKEN)
    )


async def _close(bot: SupervisedBot) -> None:
    """To the end, even if it is cancelled meanwhile, since the database is closed next."""
    closing = asyncio.create_task(bot.close())
    try:
        await asyncio.shield(closing)
    finally:
        await closing


def _is_fatal(error: Exception) -> bool:
    return (
        isinstance(error, StoreError | discord.PrivilegedIntentsRequired)
        or (isinstance(error, discord.ConnectionClosed) and error.code in _FATAL)
        or is_token_refused(error)
    )


def _report(error: Exception, wait: float) -> None:
    """Not all that discord.py raises for a lost link is a `DiscordException`."""
    is_its_own = type(error).__module__.startswith("discord.")
    if is_its_own or isinstance(error, OSError | aiohttp.ClientError | CallFailed | Stuck):
        log.warning(
            "Discord cannot be reached (%s). Trying again in %.0f s.", describe(error), wait
        )
    else:
        log.error("The Discord client failed. Starting another in %.0f s.", wait, exc_info=error)


def _cause(error: BaseException) -> BaseException | None:
    return error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
