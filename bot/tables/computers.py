"""Has a worker choose computers' moves, during the pause before each one is made."""

import asyncio
import logging
from functools import partial
from random import Random

from bot.tables import deadlines, thinking
from bot.tables.table import Table
from bot.timers import Background
from bot.worker import Worker
from games.engine import Level, Move, Step
from games.record import PackedRecord

log = logging.getLogger(__name__)
SECONDS_TO_THINK = 10


class Computers:
    def __init__(self, worker: Worker, rng: Random, background: Background) -> None:
        """Moves get a worker of their own, so that none waits for a longer job on `worker`."""
        self._worker = worker
        self._move_worker = Worker()
        self._rng = rng
        self._background = background
        self._ahead: dict[int, dict[tuple[int, int], asyncio.Task[Move]]] = {}
        """The moves being chosen ahead of time: by table, then by decision and seat."""

    def think_ahead(self, table_id: int, table: Table | None) -> None:
        """Starts on the moves that are due from computers. Call it after each change."""
        begun = self._ahead.pop(table_id, {})
        if table and deadlines.is_running(table):
            public = table.play.public
            keys = [(public.decision, seat) for seat in public.due if not table.seats[seat].is_here]
            for key in keys:
                task = begun.get(key) or self._background.start(self._think(table, key[1]))
                self._ahead.setdefault(table_id, {})[key] = task

    async def move(self, table: Table, seat: int) -> Move:
        """The computer's move in a seat that is due. It is a random one if thinking fails."""
        begun = self._ahead.get(table.id, {}).pop((table.play.public.decision, seat), None)
        return await (begun or self._think(table, seat))

    async def rest_of(self, table: Table) -> list[Step]:
        """The steps with which computers finish a game."""
        record, rng = self._inputs(table)
        try:
            return await self._worker.run(thinking.play_out, record, Level.NORMAL, rng)
        except Exception:
            log.exception("The computer failed at table %d, so easy ones finish it", table.id)
            return thinking.play_out(record, Level.EASY, rng)

    def close(self) -> None:
        self._move_worker.close()

    async def _think(self, table: Table, seat: int) -> Move:
        # Never the table's own level for a person, who could leave to have a hard computer play.
        level = Level.NORMAL if table.seats[seat].was_person else table.setup.difficulty
        record, rng = self._inputs(table)
        job = partial(thinking.advise, record, seat, level, rng)
        try:
            return await self._move_worker.run(job, seconds=SECONDS_TO_THINK)
        except Exception:
            log.exception("The computer failed at table %d, and moves at random", table.id)
            return rng.choice(table.game.moves(table.play.view(seat)))

    def _inputs(self, table: Table) -> tuple[PackedRecord, Random]:
        return table.packed_record(), Random(self._rng.getrandbits(64))
