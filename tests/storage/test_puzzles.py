import pytest

from games.ratings import DAY
from tests.storage.helpers import ANN, BOB, GUILD, NOW, execute, opened, released

TODAY = int(NOW // DAY)
HOUR = 3600


async def stay_online(store, first_hour, last_hour):
    """Hours count from the start of `TODAY`."""
    for hour in range(first_hour, last_hour + 1):
        await store.keep_house(TODAY * DAY + hour * HOUR)


@pytest.mark.parametrize(
    ("down_from", "down_until", "day", "streak"),
    [
        (24, 24, 2, 1),
        (30, 41, 2, 1),
        (30, 43, 2, 2),
        (20, 50, 2, 2),
        (20, 100, 4, 2),
        (20, 50, 3, 1),
    ],
    ids=["never down", "11 hours", "13 hours", "a day", "three days", "a day, and then a miss"],
)
async def test_only_a_day_on_which_the_bot_was_mostly_up_ends_a_streak(
    store, down_from, down_until, day, streak
):
    await store.puzzles.answer(ANN, TODAY, "roll", True)
    await stay_online(store, 0, down_from)
    await stay_online(store, down_until, day * 24 + 6)
    assert await store.puzzles.streak(ANN, TODAY + day) == streak - 1
    await store.puzzles.answer(ANN, TODAY + day, "roll", True)
    assert (await store.puzzles.latest_answer(ANN)).streak == streak


async def test_an_answer_in_the_first_moment_after_downtime_keeps_its_streak(store):
    await store.puzzles.answer(ANN, TODAY, "roll", True)
    await stay_online(store, 0, 20)
    assert await store.puzzles.streak(ANN, TODAY + 2) == 1


@pytest.mark.parametrize(("days_missed", "streak"), [(0, 4), (1, 0)])
async def test_downtime_at_the_upgrade_neither_ends_a_streak_nor_revives_one(
    path, days_missed, streak
):
    _, people = released(path, 6)
    execute(path, "UPDATE puzzle_answers SET day = ?, streak = 4", TODAY - days_missed)
    execute(path, "UPDATE puzzles SET day = ?", TODAY + 1)
    async with opened(path) as store:
        await stay_online(store, 72, 73)
        assert await store.puzzles.streak(people["Cy"], TODAY + 3) == streak


async def test_erasing_a_server_spares_a_streak_that_is_kept_up_by_dm(store):
    for person in (ANN, BOB):
        await store.puzzles.answer(person, TODAY, "roll", True)
        await store.puzzles.join_server(GUILD, person, "Name")
    await store.puzzles.answer(ANN, TODAY + 1, "roll", True)
    await store.privacy.erase_server(GUILD)
    assert await store.puzzles.streak(ANN, TODAY + 2) == 2
    assert await store.puzzles.latest_answer(BOB) is None
