"""The puzzle of each day: found once, stored, and then the same for everyone."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable
from random import Random

from bot.features.coach.puzzle_pages import DailyPuzzle
from bot.features.coach.requests import run
from bot.features.coach.starters import starter
from bot.ui.look import Looks
from bot.worker import Worker
from games.coach.puzzle import PLAYERS, Puzzle, find, solve
from games.engine import AnyGame, Frozen
from games.evaluator import Price
from games.ratings import DAY
from games.record import PackedRecord
from storage.puzzles import Puzzles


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

    async def of(self, day: int) -> DailyPuzzle:
        """A day's puzzle. If the search has yet to find one, the day gets a starter."""
        async with self._preparing[day]:
            if day not in self._ready:
                stored = await self._puzzles.get(day)
                if stored is None:
                    found = await self._worker.run(starter, *self._deal(day))
                    stored = await self._puzzles.add(day, _to_json(found or await self._find(day)))
                puzzle = self._from_json(stored)
                game = puzzle.record.game.name
                explain = self._coachings[game].explain
                solved = await self._worker.run(solve, puzzle, explain)
                self._ready[day] = DailyPuzzle(day, game, *solved)
            return self._ready[day]

    async def prepare(self) -> None:
        """Has a puzzle ready for each date that it is anywhere on earth, and for the next."""
        today = int(self._now() // DAY)
        for day in (today, today + 1, today - 1, today + 2):
            if day not in self._ready and await self._puzzles.get(day) is None:
                await self._puzzles.add(day, _to_json(await self._find(day)))
            await self.of(day)
        self._ready = {day: puzzle for day, puzzle in self._ready.items() if day >= today - 1}

    async def _find(self, day: int) -> Puzzle:
        return await run(find(*self._deal(day)), self._worker)

    def _deal(self, day: int) -> tuple[AnyGame, Frozen, str]:
        """A day's game, options and seed. The games take turns, and so do each game's options."""
        turn, index = divmod(day, len(self._coachings))
        name = sorted(self._coachings)[index]
        options = self._coachings[name].puzzle_options
        # Anyone can run this code, so a seed that they could know would give them the answer.
        seed = str(self._rng.getrandbits(128))
        return self._looks[name].game, options[turn % len(options)], seed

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
