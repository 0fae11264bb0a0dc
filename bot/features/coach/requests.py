"""Runs the coach's work one short job at a time, within limits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import auto
from typing import TypeVar

from bot.worker import Worker
from games.coach.work import Work
from games.engine import Reason, Refusal

T = TypeVar("T")


class CoachReason(Reason):
    NO_HINTS = auto()
    HINT_TOO_LATE = auto()
    COACH_BUSY = auto()
    STILL_THINKING = auto()


async def run(work: Work[T], worker: Worker) -> T:
    """Has the worker do each job in turn. Other jobs that are waiting go in between."""
    result = None
    while True:
        try:
            job = work.send(result)
        except StopIteration as end:
            outcome: T = end.value
            return outcome
        result = await worker.run(job)


class Requests:
    """Lets each person wait for one answer at a time, and for so many seconds at most."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._waiting: set[int] = set()

    @asynccontextmanager
    async def of(self, person: int) -> AsyncIterator[None]:
        """Holds a person's request. Raises `Refusal` if they have another, or it takes too long."""
        if person in self._waiting:
            raise Refusal(CoachReason.STILL_THINKING)
        self._waiting.add(person)
        try:
            async with asyncio.timeout(self._seconds):
                yield
        except TimeoutError:
            raise Refusal(CoachReason.COACH_BUSY) from None
        finally:
            self._waiting.remove(person)
