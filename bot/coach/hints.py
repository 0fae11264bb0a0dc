"""The best few moves, for someone who plays alone among computers."""

from cachetools import LRUCache

from bot.coach.runner import CoachReason, Requests
from bot.tables.computers import packed_record
from bot.tables.table import Table
from bot.ui.coach.hint import offers_hints
from bot.ui.look import Looks
from bot.worker import Worker
from games.coach.advice import Advice, best_moves
from games.engine import Refusal, require_due

MOVES = 3
SECONDS_TO_WAIT = 15


class Hints:
    def __init__(self, worker: Worker, looks: Looks) -> None:
        self._worker = worker
        self._looks = looks
        self._requests = Requests(SECONDS_TO_WAIT)
        self._given: LRUCache[tuple[int, int], list[Advice]] = LRUCache(256)
        """Recent hints by table and decision, so that asking again costs nothing."""

    async def get(self, table: Table, person: int) -> list[Advice]:
        """A person's best moves, best first. Raises `Refusal` if they may have no hint now."""
        look, public, seat = self._looks[table.game.name], table.play.public, table.player(person)
        if not (look.coaching and offers_hints(table, look)):
            raise Refusal(CoachReason.NO_HINTS)
        require_due(public, seat)
        key = (table.id, public.decision)
        if key not in self._given:
            record, explain = packed_record(table), look.coaching.explain
            async with self._requests.of(person):
                self._given[key] = await self._worker.run(best_moves, record, seat, explain, MOVES)
        return self._given[key]
