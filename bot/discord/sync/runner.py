"""Shows each table or tournament when it changes, and tries again after a failure."""

import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from bot.clock import Clock
from bot.discord.sync.jobs import Failures, is_our_trouble
from bot.discord.transport.errors import ChannelGone
from bot.service import Missing, Reader, Saved
from bot.timers import Background, Timers
from games.engine import Refusal
from storage.errors import WriteFailed

log = logging.getLogger(__name__)
RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60, 60, 120, 300, 600, 1800)
"""After the last, whatever Discord keeps refusing waits until it changes or someone uses it."""
LONGEST_WAIT_IN_AN_OUTAGE = 30

T = TypeVar("T", bound=Saved)
T_contra = TypeVar("T_contra", bound=Saved, contravariant=True)


class Sync(Protocol[T_contra]):
    """The messages of one table or tournament."""

    async def catch_up(self, value: T_contra) -> Failures:
        """Makes Discord show the value. It is safe to run at any time, even beside itself."""


S = TypeVar("S", bound=Sync[Any])


@dataclass(slots=True)
class _Progress(Generic[T, S]):
    sync: S
    newest: T
    """The value that the last run began with."""
    used_at: float = -math.inf
    running: int = 0
    failures: int = 0
    """The tries in a row that have failed."""
    has_failed: bool = False
    """Whether any run has failed since the newest one began."""
    trouble: str | None = None
    """Why it is behind, if it is."""


class SyncRunner(Generic[T, S]):
    """Sync only reads values. What should change one goes to `on_gone` and `on_shown`."""

    def __init__(
        self,
        values: Reader[T],
        make_sync: Callable[[T], S],
        on_gone: Callable[[int], Awaitable[None]],
        on_shown: Callable[[T, S], Awaitable[None]],
        clock: Clock,
        timers: Timers,
        background: Background,
    ) -> None:
        """`on_gone` is called for a channel that is gone, and `on_shown` once nothing is behind."""
        self._values = values
        self._make_sync = make_sync
        self._on_gone = on_gone
        self._on_shown = on_shown
        self._wall = clock.wall
        self._timers = timers
        self._background = background
        self._held: dict[int, _Progress[T, S]] = {}

    def of(self, value: T) -> S:
        """The sync of something that people are using, which keeps it in memory for a while."""
        progress = self._progress_of(value)
        progress.used_at = self._wall()
        return progress.sync

    def in_memory(self) -> dict[int, S]:
        return {id: progress.sync for id, progress in self._held.items()}

    def request(self, id: int) -> None:
        """Syncs at once. Runs overlap, so that a call that hangs does not hold up the next move."""
        if progress := self._held.get(id):
            progress.failures = 0  # each change gets all of the retries
        self._background.start(self._run(id))

    def request_at(self, id: int, seconds: float) -> None:
        """Syncs after a wait, in place of any earlier such request."""
        self._timers.after(seconds, self._start, id, "asked")

    def request_in_turn(self, id: int) -> None:
        """Syncs when the backlog gets to it."""
        self._timers.in_turn(self._start, id, "backlog")

    def is_behind(self, id: int) -> bool:
        return id in self._held and self._held[id].trouble is not None

    def retry_soon(self, id: int) -> None:
        """Tries one that is behind again, since whatever stopped it may have been put right."""
        if self.is_behind(id):
            self._held[id].failures = 1
            self._timers.after(RETRY_SECONDS[0], self._start, id, "retry")

    def evict_unused_since(self, wall: float) -> None:
        for id, progress in list(self._held.items()):
            if progress.used_at < wall and not (progress.running or self.is_behind(id)):
                del self._held[id]

    def _progress_of(self, value: T) -> _Progress[T, S]:
        if value.id not in self._held:
            self._held[value.id] = _Progress(self._make_sync(value), value)
        return self._held[value.id]

    async def _start(self, id: int, reason: str) -> None:
        """Each `reason` has a timer of its own, so that none can put off another."""
        self._background.start(self._run(id))

    async def _run(self, id: int) -> None:
        try:
            value = await self._values.get(id)
            progress = self._progress_of(value)
            failures = await self._attempt(value, progress)
            if any(isinstance(failure, ChannelGone) for failure in failures):
                await self._on_gone(id)
            if not (progress.running or progress.has_failed):
                progress.failures, progress.trouble = 0, None
                await self._on_shown(progress.newest, progress.sync)
        except Missing:
            self._held.pop(id, None)
        except (Refusal, WriteFailed):  # the database would not take what followed from it
            self._timers.after(LONGEST_WAIT_IN_AN_OUTAGE, self._start, id, "retry")

    async def _attempt(self, value: T, progress: _Progress[T, S]) -> Failures:
        name = f"{type(value).__name__} {value.id}"
        self._timers.after(math.inf, self._start, value.id, "retry")
        progress.running += 1
        progress.newest, progress.has_failed = value, False
        try:
            failures = await progress.sync.catch_up(value)
        except Missing:
            raise
        except Exception as error:
            log.exception("%s could not be shown", name)
            failures = [error]
        finally:
            progress.running -= 1
        if failures and not progress.has_failed:
            if progress.trouble != str(failures[0]):
                log.warning("%s in channel %d is behind: %s", name, value.channel, failures[0])
            longest = LONGEST_WAIT_IN_AN_OUTAGE if is_our_trouble(failures) else math.inf
            wait = min((longest, *RETRY_SECONDS[progress.failures : progress.failures + 1]))
            self._timers.after(wait, self._start, value.id, "retry")
            progress.failures += 1
            progress.has_failed, progress.trouble = True, str(failures[0])
        return failures
