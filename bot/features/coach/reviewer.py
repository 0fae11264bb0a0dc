"""Reviews of finished games, and the accuracy that is kept of each."""

import asyncio
import logging
from contextlib import suppress

from cachetools import LRUCache

from bot.features.coach.requests import Requests, run
from bot.tables.table import Setup
from bot.ui.drawing.chart import chance_chart
from bot.ui.look import Looks
from bot.worker import Worker
from games import ratings
from games.coach.advice import Explain
from games.coach.review import Review, SeatRecord, measure_accuracy, review
from games.record import PackedRecord
from storage.accuracies import Accuracies
from storage.errors import WriteFailed
from storage.results import Result, Results

log = logging.getLogger(__name__)
SECONDS_TO_WAIT = 90


class Reviewer:
    def __init__(
        self, worker: Worker, looks: Looks, results: Results, accuracies: Accuracies
    ) -> None:
        self._worker = worker
        self._looks = looks
        self._results = results
        self._accuracies = accuracies
        self._requests = Requests(SECONDS_TO_WAIT)
        self._turn = asyncio.Lock()
        """Lets one review run at a time. Side by side, each would be as slow as all together."""
        self._made: LRUCache[tuple[int, int], tuple[Review, bytes]] = LRUCache(16)
        """Recent reviews by result and seat, so that asking again costs nothing."""

    async def get(self, result: Result, person: int, explain: Explain) -> tuple[Review, bytes]:
        """A player's review, and its chart as a PNG."""
        played = self._seat_record(result, person)
        key = (result.id, played.seat)
        if key not in self._made:
            async with self._requests.of(person), self._turn:
                found = await run(review(played, explain), self._worker)
                self._made[key] = found, await self._worker.run(chance_chart, *found.chart, key[1])
        found, chart = self._made[key]
        with suppress(WriteFailed):  # the game stays unjudged, so `judge_next` will store it
            await self._accuracies.set(result.guild, person, result.id, found.accuracy)
        return found, chart

    async def judge_next(self) -> None:
        """Works out and stores one accuracy that is still missing: one person's, in one game."""
        unjudged = await self._accuracies.next_to_judge()
        if unjudged is None:
            return
        finished, accuracy = await self._results.get(unjudged.guild, unjudged.result), None
        look = self._looks.get(finished.result.game) if finished else None
        if finished and look and look.coaching:
            try:
                work = measure_accuracy(self._seat_record(finished.result, unjudged.person))
                accuracy = await run(work, self._worker)
            except Exception:  # trying it again and again would hold up every older game
                log.exception("Game %d could not be judged, and has no accuracy", unjudged.result)
        await self._accuracies.set(*unjudged, accuracy)

    def _seat_record(self, result: Result, person: int) -> SeatRecord:
        game, places = self._looks[result.game].game, ratings.places(result.seats)
        seat = [each.person for each in result.seats].index(person)
        options = Setup.model_validate_json(result.setup).rule_options(game)
        return SeatRecord(
            PackedRecord(game, len(result.seats), options, result.steps),
            seat,
            result=(places[seat] == 1) / places.count(1),
            stand_ins=result.stand_ins,
            own_moves=result.seats[seat].own_moves,
        )
