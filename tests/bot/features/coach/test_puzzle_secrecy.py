"""Only thinking about a puzzle's position tells its answer."""

from random import Random

import pytest

from bot.features.coach.daily import DailyPuzzles
from bot.features.coach.puzzle_pages import question
from bot.games.registry import LOOKS
from bot.worker import Worker
from games.ratings import DAY
from storage.store import Store
from tests.bot.ui.played import EN


@pytest.fixture
def puzzle_of(tmp_path, monkeypatch):
    """A day's puzzle at a new bot, whose system gives the random numbers of that seed."""

    async def in_this_process(_, job, *args):
        return job(*args)

    monkeypatch.setattr(Worker, "run", in_this_process)

    async def find(day, seed):
        store = await Store.open(tmp_path / f"{len(list(tmp_path.iterdir()))}.db")
        try:
            daily = DailyPuzzles(Worker(), LOOKS, store.puzzles, lambda: day * DAY, Random(seed))
            return await daily.of(day)
        finally:
            await store.close()

    return find


async def test_the_systems_randomness_decides_the_puzzle_and_the_date_does_not(puzzle_of):
    ours, clone, later = [await puzzle_of(*each) for each in ((1, "a"), (1, "b"), (3, "a"))]
    assert clone.position != ours.position == later.position


@pytest.mark.parametrize("day", range(3), ids=["first edition", "royalturtle", "second edition"])
async def test_the_question_and_its_controls_are_the_same_whatever_the_answer(puzzle_of, day):
    puzzle = await puzzle_of(day, "a")

    def asked(moves):
        message = question(puzzle._replace(moves=moves), None, {}, LOOKS[puzzle.game], EN, True)
        return message._replace(picture=None), message.picture.alt, message.picture.draw()

    assert asked(puzzle.moves) == asked(puzzle.moves[::-1]) == asked([])
