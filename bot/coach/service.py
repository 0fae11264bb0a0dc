"""The coach's parts, and the work that they do unasked."""

import asyncio
import logging
from collections.abc import Callable
from random import Random, SystemRandom

from bot.coach.hints import Hints
from bot.coach.puzzles import DailyPuzzles
from bot.coach.reviews import Reviewer
from bot.ui.look import Looks
from bot.worker import Worker
from storage.errors import WriteFailed
from storage.store import Store

log = logging.getLogger(__name__)
REST_SECONDS = 3
"""The pause after each game's accuracy, so that a backlog cannot keep a core busy."""
RETRY_SECONDS = 300


class Coach:
    """Gives hints, reviews and the daily puzzle."""

    def __init__(
        self,
        worker: Worker,
        looks: Looks,
        store: Store,
        now: Callable[[], float],
        rng: Random | None = None,
    ) -> None:
        """`rng` seeds the puzzles. By default it is the system's randomness."""
        self.hints = Hints(worker, looks)
        self.reviews = Reviewer(worker, looks, store.results, store.accuracies)
        self.puzzles = DailyPuzzles(worker, looks, store.puzzles, now, rng or SystemRandom())

    async def work_ahead(self) -> None:
        """Works out accuracies and the next puzzle, until it is cancelled.

        What is left to do is in the database, so a restart loses nothing.
        """
        while True:
            await asyncio.sleep(REST_SECONDS)
            try:
                await self.reviews.judge_next()
                await self.puzzles.prepare()
            except WriteFailed:  # not logged, since each refused move reports a full disk
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                log.exception("The coach could not work ahead")
                await asyncio.sleep(RETRY_SECONDS)
