import asyncio
import re
from copy import deepcopy

import pytest

from bot.features.coach.boards import key_of_move
from games.ratings import DAY
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, id_of, store_game
from tests.loopback import controls, text_of


def offered(message):
    """Each move's key, with the control and the value that choose it."""
    return {
        value or control["custom_id"].split(":", 4)[4]: (control, value)
        for control in controls(message)
        for value in [option["value"] for option in control.get("options", ())] or [None]
    }


async def keys(club, day=None):
    """Those of today's moves, best first."""
    return [
        key_of_move(each.price.move)
        for each in (await club.coach.daily.of(day or int(club.wall // DAY))).moves
    ]


async def attempt(club, who, right=True, channel=None, day=None, **extra):
    message = answer(await club.slash(who, "puzzle", channel, **extra))
    control, value = offered(message)[(await keys(club, day))[0 if right else -1]]
    await club.press(who, message, control, value, **extra)
    return read(message)


async def test_the_games_and_editions_take_turns_and_every_move_is_a_control(club):
    titles = []
    for _ in range(4):
        it = await club.slash(club.ann, "puzzle")
        assert answer(it)["attachments"] and "%" not in private(it)
        assert sorted(offered(answer(it))) == sorted(await keys(club))
        assert "정답이에요" in await attempt(club, club.ann, locale="ko")
        titles.append(answer(it)["embeds"][0]["title"])
        await club.wait(DAY)
    assert ["Turtle" in title for title in titles] == [True, False, True, False]
    assert sum("2nd edition" in title for title in titles) == 1
    assert not club.d.visible(club.channel)


async def test_neither_a_restart_nor_another_evaluator_changes_the_puzzle(club, evaluators):
    before = answer(await club.slash(club.ann, "puzzle")), await keys(club)
    evaluators["royalturtle"].losses = None
    await club.restart()
    after = answer(await club.slash(club.bo, "puzzle"))
    assert (read(after), await keys(club)) == (read(before[0]), before[1])
    await club.press(club.ann, before[0], *offered(before[0])[before[1][0]])
    assert "Solved!" in read(before[0])


@pytest.mark.parametrize("right", [True, False])
async def test_the_answer_says_why_and_its_share_line_names_no_move(club, right):
    share, *rest = (await attempt(club, club.ann, right)).splitlines()
    assert share == f"Paddock puzzle 2027-01-15 🐢 {'✅' if right else '❌'}"
    assert rest[2].startswith("✅ **50%**") and rest[3].startswith("-# ")
    assert rest[5].startswith("▫️ **40%**" if right else "❌ **20%**")


async def test_there_is_one_try_across_messages_servers_and_dms(club):
    places = (club.channel, club.d.add_channel(club.d.add_guild()), club.d.dm_of(club.ann))
    opened = [answer(await club.slash(club.ann, "puzzle", place)) for place in places]
    best, *_, worst = await keys(club)
    choices = offered(opened[0])
    await club.press(club.ann, deepcopy(opened[0]), *choices[worst])
    await asyncio.gather(*(club.d.press(club.ann, each, *choices[best]) for each in opened))
    await club.settle()

    assert all(
        "Not this time" in read(each) and "puzzle:" not in text_of(each) for each in opened[1:]
    )
    assert "Not this time" in private(await club.slash(club.ann, "puzzle"))


async def test_of_two_presses_at_once_only_one_counts(club):
    await attempt(club, club.ann)
    await club.wait(DAY)
    message = answer(await club.slash(club.ann, "puzzle"))
    choice = offered(message)[(await keys(club))[0]]
    await asyncio.gather(*(club.d.press(club.ann, message, *choice) for _ in range(2)))
    await club.settle()
    assert "streak: 2 (best 2)" in read(message)


async def test_yesterdays_control_brings_todays_puzzle_and_spends_no_try(club):
    old = answer(await club.slash(club.ann, "puzzle"))
    await club.wait(DAY)
    await club.press(club.ann, old, controls(old)[0])
    assert "day is over" in read(old) and sorted(offered(old)) == sorted(await keys(club))
    assert await club.store.puzzles.latest_answer(id_of(club.ann)) is None


async def test_a_control_that_names_no_move_of_the_puzzle_spends_no_try(club):
    message = answer(await club.slash(club.ann, "puzzle"))
    control = controls(message)[0]
    it = await club.press(club.ann, message, control | {"custom_id": control["custom_id"] + "9"})
    assert "out of date" in private(it)
    assert await club.store.puzzles.latest_answer(id_of(club.ann)) is None


async def test_a_wrong_answer_or_a_missed_day_ends_a_streak(club):
    streaks = []
    for day, right in [(1, True), (2, True), (3, False), (4, True), (6, True), (7, True)]:
        await club.store.puzzles.answer(1, day, "roll", right)
        streaks.append((await club.store.puzzles.latest_answer(1))[2:])
    assert streaks == [(1, 1), (2, 2), (0, 2), (1, 2), (1, 2), (2, 2)]


async def test_only_this_servers_solvers_are_named_and_only_today(club):
    await attempt(club, club.ann)
    await attempt(club, club.bo, right=False)
    assert "Solved here" not in await attempt(club, club.cy, channel=club.d.dm_of(club.cy))
    assert "Solved here by **Ann**\n" in private(await club.slash(club.bo, "puzzle"))
    assert "Solved here by **Ann**\n" in private(await club.slash(club.cy, "puzzle"))
    elsewhere = club.d.add_channel(club.d.add_guild())
    assert "Nobody here" in private(await club.slash(club.bo, "puzzle", elsewhere))
    await club.wait(DAY)
    assert "Nobody here" in private(await club.slash(club.ann, "puzzle"))


async def test_a_second_answer_in_a_server_does_not_name_someone_there(club):
    message = answer(await club.slash(club.cy, "puzzle"))
    await attempt(club, club.cy, channel=club.d.dm_of(club.cy))
    await club.press(club.cy, message, *offered(message)[(await keys(club))[0]])
    assert "Solved!" in read(message) and "Nobody here" in read(message)


async def test_the_question_shows_a_streak_that_has_outlasted_downtime(club):
    await attempt(club, club.ann)
    await club.store.keep_house(club.wall)
    await club.close()
    club.wall += 2 * DAY
    await club.open()
    assert "Your streak: 1" in private(await club.slash(club.ann, "puzzle"))
    assert "streak: 2 (best 2)" in await attempt(club, club.ann)


async def test_a_solvers_name_stands_for_one_person(club):
    for name in ("Ann", "Computer 1"):
        await attempt(club, club.d.add_user(name))
    assert re.search(r"Ann #\d+.*Ann #\d+.*Computer 1 👤", await attempt(club, club.ann))


async def test_tomorrows_puzzle_and_accuracies_are_made_unasked(club, evaluators, monkeypatch):
    await store_game(club, club.ann, club.bo)
    with monkeypatch.context() as patch:
        patch.setattr("bot.features.coach.commands.REST_SECONDS", 1)
        await club.coach.work_ahead()  # the first of its rounds, which then follow by themselves
        assert await club.store.accuracies.next_to_judge()
        await club.wait(1)
        assert not await club.store.accuracies.next_to_judge()
    await club.wait(DAY)
    monkeypatch.setattr(club.runtime.worker, "run", None)
    assert "Camel Up" in private(await club.slash(club.ann, "puzzle"))
