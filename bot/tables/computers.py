"""Has the worker choose computers' moves, during the pause before each one is made."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random

from bot.background import Background
from bot.tables import deadlines, endings, thinking
from bot.tables.table import Table, stored_record
from bot.worker import Priority, Worker
from games.engine import Level, Move, Step
from games.record import Record

log = logging.getLogger(__name__)
SECONDS_TO_THINK = 10


class Computers:
    def __init__(self, worker: Worker, rng: Random, background: Background) -> None:
        self._worker = worker
        self._rng = rng
        self._background = background
        self._ahead: dict[int, dict[tuple[int, int], asyncio.Task[Move]]] = {}
        """By table, then by decision and seat."""

    def think_ahead(self, table_id: int, table: Table | None) -> None:
        """After each change. The pause then hides the thinking, and any wait for the worker."""
        begun = self._ahead.pop(table_id, {})
        if table and deadlines.is_running(table):
            public = table.play.public
            keys = [(public.decision, seat) for seat in public.due if not table.seats[seat].is_here]
            for key in keys:
                task = begun.get(key) or self._background.start(self._think(table, key[1]))
                self._ahead.setdefault(table_id, {})[key] = task

    async def move(self, table: Table, seat: int) -> Move:
        begun = self._ahead.get(table.id, {}).pop((table.play.public.decision, seat), None)
        return await (begun or self._think(table, seat))

    async def rest_of(self, table: Table) -> list[Step]:
        """The steps with which computers finish a game."""
        record, rng = self._inputs(table)
        try:
            return await self._worker.run(
                endings.play_out, record, Level.NORMAL, rng, priority=Priority.URGENT
            )
        except Exception:
            log.exception("The computer failed at table %d, so easy ones finish it", table.id)
            return endings.play_out(record, Level.EASY, rng)

    async def _think(self, table: Table, seat: int) -> Move:
        # Never the table's own level for a person, who could leave to have a hard computer play.
        level = Level.NORMAL if table.seats[seat].was_person else table.setup.difficulty
        # The quick levels go first, so that a queue of hard computers holds up no deadline.
        priority = Priority.MOVE if level is Level.HARD else Priority.QUICK_MOVE
        record, rng = self._inputs(table)
        job = partial(thinking.advise, record, seat, level, rng)
        try:
            return await self._worker.run(job, priority=priority, seconds=SECONDS_TO_THINK)
        except Exception:
            log.exception("The computer failed at table %d, and moves at random", table.id)
            return rng.choice(table.game.moves(table.play.view(seat)))

    def _inputs(self, table: Table) -> tuple[Callable[[], Record], Random]:
        record = partial(stored_record, table.game, table.setup, table.names, table.steps)
        return record, Random(self._rng.getrandbits(64))
