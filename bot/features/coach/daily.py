"""The puzzle of each day: found once, stored, and then the same for everyone."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable
from random import Random

from bot.features.coach.puzzle_pages import DailyPuzzle, day_at
from bot.features.coach.requests import CoachReason, run
from bot.ui.look import Looks
from bot.worker import Worker
from games.coach.puzzle import PLAYERS, Puzzle, find, solve
from games.engine import Refusal
from games.evaluator import Price
from games.record import PackedRecord
from storage.puzzles import Puzzles

SECONDS_TO_WAIT = 120


class DailyPuzzles:
    def __init__(
        self, worker: Worker, looks: Looks, puzzles: Puzzles, now: Callable[[], float], rng: Random
    ) -> None:
        self._worker = worker
        self._looks = looks
        self._coachings = {name: look.coaching for name, look in looks.items() if look.coaching}
        self._puzzles = puzzles
        self._now = now
        self._rng = rng
        self._ready: dict[int, DailyPuzzle] = {}
        self._preparing = defaultdict[int, asyncio.Lock](asyncio.Lock)

    async def today(self) -> DailyPuzzle:
        """Today's puzzle. Raises `Refusal` if it has still to be found, and that takes too long."""
        try:
            async with asyncio.timeout(SECONDS_TO_WAIT):
                return await self._prepare(day_at(self._now()))
        except TimeoutError:
            raise Refusal(CoachReason.COACH_BUSY) from None

    async def prepare(self) -> None:
        """Has today's and tomorrow's ready, so that nobody waits for the search."""
        today = day_at(self._now())
        for day in (today, today + 1):
            await self._prepare(day)
        self._ready = {day: puzzle for day, puzzle in self._ready.items() if day >= today}

    async def _prepare(self, day: int) -> DailyPuzzle:
        async with self._preparing[day]:
            if day not in self._ready:
                stored = await self._puzzles.get(day)
                if stored is None:
                    stored = await self._puzzles.add(day, _to_json(await self._find(day)))
                puzzle = self._from_json(stored)
                game = puzzle.record.game.name
                explain = self._coachings[game].explain
                solved = await self._worker.run(solve, puzzle, explain)
                self._ready[day] = DailyPuzzle(day, game, *solved)
            return self._ready[day]

    async def _find(self, day: int) -> Puzzle:
        """Searches for a day's puzzle. The games take turns, and so do each game's options."""
        turn, index = divmod(day, len(self._coachings))
        name = sorted(self._coachings)[index]
        options = self._coachings[name].puzzle_options
        # Anyone can run this code, so a seed that they could know would give them the answer.
        seed = str(self._rng.getrandbits(128))
        work = find(self._looks[name].game, options[turn % len(options)], seed)
        return await run(work, self._worker)

    def _from_json(self, text: str) -> Puzzle:
        stored = json.loads(text)
        game = self._looks[stored["game"]].game
        options = game.options_type.model_validate(stored["options"])
        prices = (
            Price(**each | {"move": game.step_reader.validate_python(each["move"])})
            for each in stored["prices"]
        )
        return Puzzle(PackedRecord(game, PLAYERS, options, stored["steps"]), tuple(prices))


def _to_json(puzzle: Puzzle) -> str:
    """A puzzle as it is stored: with its prices, so that no upgrade can change its answer."""
    record = puzzle.record
    prices = [each._asdict() | {"move": each.move.model_dump()} for each in puzzle.prices]
    heading = {"game": record.game.name, "options": record.options.model_dump()}
    return json.dumps(heading | {"steps": record.steps, "prices": prices})
