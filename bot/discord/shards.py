"""The bot's connections to Discord's gateway, kept up through any outage.

This replaces discord.py's own loop, which exits on some runs of failures, lets one shard's wait
hold up the others, and takes a minute to notice a link that has gone silent.
"""

import asyncio
import logging
import math
import time
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from itertools import chain, repeat
from random import uniform
from typing import NoReturn, Protocol

import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from yarl import URL

from bot.tables.clock import Clock

log = logging.getLogger(__name__)
RETRY_SECONDS = (0, 0.5, 1, 2, 4, 8, 15, 30)
STABLE_SECONDS = 30
"""After a connection that lasted this long, the waits begin again from the shortest."""
CONNECT_SECONDS = 20
ANSWER_SECONDS = 4
"""A link that takes longer to answer a heartbeat could not carry a press in time either."""
FRESH_SECONDS = 1
"""A link heard from this recently needs no test. Discord allows two sends a second."""
IDENTIFY_SECONDS_APART = 5
RESUMES_AT_OLD_ADDRESS = 2
# Close codes. Trying again cannot mend a fatal one: a wrong shard count, API version or intent.
_KEEP_SESSION, _END_SESSION, _BAD_TOKEN, _FATAL = 4000, 1000, 4004, range(4010, 4015)


class Listener(Protocol):
    def shard_down(self, shard: "Shard", since: float) -> None: ...

    def shard_up(self, shard: "Shard") -> None: ...


def retry_delays() -> Iterator[float]:
    """Jittered, so that every bot does not come back from an outage in the same instant."""
    return (wait * uniform(0.75, 1) for wait in chain(RETRY_SECONDS, repeat(RETRY_SECONDS[-1])))


def describe(error: BaseException) -> str:
    """Says why Discord cannot be reached. aiohttp's own text can quote an address with a token."""
    cause = _cause(error)
    if status := getattr(cause, "status", None):
        return f"HTTP {status}"
    if isinstance(cause, ReconnectWebSocket | discord.ConnectionClosed):
        return "the connection was closed"
    return "no answer" if isinstance(cause, TimeoutError) else type(cause).__name__


def is_token_refused(error: BaseException) -> bool:
    cause = _cause(error)
    return (
        isinstance(cause, discord.LoginFailure)
        or (isinstance(cause, discord.HTTPException) and cause.status == HTTPStatus.UNAUTHORIZED)
        or (isinstance(cause, discord.ConnectionClosed) and cause.code == _BAD_TOKEN)
    )


def is_fatal(error: BaseException) -> bool:
    """Whether trying again cannot help."""
    is_closed = isinstance(error, discord.ConnectionClosed) and error.code in _FATAL
    return is_closed or is_token_refused(error)


def _cause(error: BaseException) -> BaseException | None:
    return error.__cause__ if isinstance(error, discord.GatewayNotFound) else error


class Sessions:
    """Begins new sessions one at a time, and within Discord's daily limit on them."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._turn = asyncio.Lock()
        self._last = -math.inf

    async def begin(self, shard: int) -> DiscordWebSocket:
        async with self._turn:
            url = await self._wait_for_allowance()
            # discord.py waits five seconds before a session that is not `initial`.
            is_rested = time.monotonic() - self._last > IDENTIFY_SECONDS_APART
            async with asyncio.timeout(CONNECT_SECONDS):
                socket = await DiscordWebSocket.from_client(
                    self._client, initial=is_rested, gateway=URL(url), shard_id=shard
                )
            self._last = time.monotonic()
            return socket

    async def _wait_for_allowance(self) -> str:
        """Gives the gateway's address. Discord resets the token of a bot that exceeds the limit."""
        while True:
            async with asyncio.timeout(CONNECT_SECONDS):
                _, url, limit = await self._client.http.get_bot_gateway()
            if limit["remaining"] > 0:
                return url
            wait = limit["reset_after"] / 1000
            log.warning("Discord allows no more sessions today. Waiting %.0f s.", wait)
            await asyncio.sleep(wait)


class Shard:
    """One connection, which carries the events of a share of the servers."""

    def __init__(
        self,
        client: discord.Client,
        number: int,
        sessions: Sessions,
        clock: Clock,
        listener: Listener,
    ) -> None:
        self.number = number
        self.is_up = False
        self._client = client
        self._sessions = sessions
        self._clock = clock
        self._listener = listener
        self._socket: DiscordWebSocket | None = None
        self._heard_at = -math.inf
        self._time_limit: asyncio.Timeout | None = None
        self._test_over = asyncio.Event()

    def serves(self, guild: int) -> bool:
        return (guild >> 22) % (self._client.shard_count or 1) == self.number

    async def run(self) -> NoReturn:
        """Raises only what `is_fatal`."""
        try:
            await self._stay_connected()
        finally:
            self.is_up = False
            await self._hang_up(_END_SESSION)

    async def is_answering(self) -> bool:
        """Tests a quiet link with a heartbeat. One that does not answer is reconnected."""
        socket, limit = self._socket, self._time_limit
        if self.is_up and socket and limit and self._clock.now() - self._heard_at > FRESH_SECONDS:
            if limit.when() is None:
                self._test_over.clear()
                limit.reschedule(asyncio.get_running_loop().time() + ANSWER_SECONDS)
                await _send_heartbeat(socket)
            await self._test_over.wait()
        return self.is_up

    async def _stay_connected(self) -> NoReturn:
        delays, failures = retry_delays(), 0
        while True:
            began = time.monotonic()
            try:
                await self._connect_and_read(failures)
            except Exception as error:
                if is_fatal(error):
                    raise
                if self.is_up and time.monotonic() - began > STABLE_SECONDS:
                    delays = retry_delays()
                failures, wait = 0 if self.is_up else failures + 1, next(delays)
                is_silent = isinstance(error, TimeoutError)
                if wait or is_silent:  # a lone reconnection is routine: Discord asks for them
                    message = "Shard %d is cut off from Discord (%s). Trying again in %.0f s."
                    log.warning(message, self.number, describe(error), wait)
                self._go_down(self._heard_at if is_silent else self._clock.now())
            await self._hang_up(_KEEP_SESSION)
            await asyncio.sleep(wait)

    async def _connect_and_read(self, failures: int) -> NoReturn:
        old = self._socket
        if old and old.session_id:
            async with asyncio.timeout(CONNECT_SECONDS):
                socket = await DiscordWebSocket.from_client(
                    self._client,
                    gateway=old.gateway if failures < RESUMES_AT_OLD_ADDRESS else None,
                    shard_id=self.number,
                    session=old.session_id,
                    sequence=old.sequence,
                    resume=True,
                )
        else:
            socket = await self._sessions.begin(self.number)
        self._socket = socket
        welcome = socket.wait_for("RESUMED" if socket.session_id else "READY", lambda _: True)
        try:
            async with asyncio.timeout(CONNECT_SECONDS) as self._time_limit:
                while not welcome.done():
                    await socket.poll_event()
                self._come_up(failures)
                while True:
                    self._heard_at = self._clock.now()
                    if self._time_limit.when() is not None:
                        self._time_limit.reschedule(None)
                        self._test_over.set()
                    await socket.poll_event()
        finally:
            self._time_limit = None
            self._test_over.set()

    def _come_up(self, failures: int) -> None:
        self.is_up = True
        self._listener.shard_up(self)
        if failures:
            log.info("Shard %d is connected again", self.number)

    def _go_down(self, since: float) -> None:
        if self.is_up:
            self.is_up = False
            self._listener.shard_down(self, since)
            self._client.dispatch("shard_disconnect", self.number)

    async def _hang_up(self, code: int) -> None:
        if self._socket:
            with suppress(TimeoutError):  # a silent link never confirms
                await asyncio.wait_for(self._socket.close(code), 1)


async def _send_heartbeat(socket: DiscordWebSocket) -> None:
    """`beat` notes the time of sending, or discord.py would log the answer as very late."""
    if socket._keep_alive:
        with suppress(OSError, discord.ConnectionClosed):  # the read loop meets these too
            await socket.send_heartbeat(socket._keep_alive.beat())
