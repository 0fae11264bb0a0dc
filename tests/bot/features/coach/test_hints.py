import asyncio
import re
import threading

import pytest

from bot.features.coach import hints
from tests.bot.club import control_of, private, until
from tests.bot.shortcuts import answer, refused
from tests.loopback import controls


def has_hint(message):
    return any(control["custom_id"].startswith("hint:") for control in controls(message))


async def alone(club, line="camelup start computers:2"):
    await club.begin(line)
    await club.due()
    return await club.table()


@pytest.mark.parametrize(
    "line",
    [
        "camelup start computers:2",
        "camelup start computers:5 edition:2",
        "royalturtle start computers:2",
    ],
)
async def test_a_hint_gives_the_best_moves_in_private_and_can_make_one(club, line):
    table = await alone(club, line)
    moves = table.game.moves(table.play.view(table.player(int(club.ann["id"]))))
    best = [move for move in moves if move.type != "restack"][-1]
    korean = private(await club.slash(club.ann, f"{table.game.name} hint", locale="ko"))
    it = await club.press(club.ann, club.board(), "Hint")

    figures = re.findall(r"\*\*(\d+)%\*\* · .+\n-# .+", private(it))
    assert figures[:2] == ["50", "40"] and len(figures) <= hints.HINTED_MOVES and "승률" in korean
    assert "level" not in private(it)
    await club.press(club.ann, answer(it), controls(answer(it))[0])
    assert (await club.table()).record().steps[table.step_count] == best


async def test_level_moves_take_one_line_and_only_one_of_them_is_named(club, evaluators):
    evaluators["camelup"].losses = lambda moves, _: [0.01 * (m.type != "roll") for m in moves]
    await alone(club)
    it = await club.slash(club.ann, "camelup hint")
    assert re.findall(r"level|\*\*\d+%\*\*.*", private(it)) == ["level", "**50%** · 🎲 Roll"]
    assert len(controls(answer(it))) == 1


async def test_the_dm_hand_has_a_hint_which_leaves_the_hand_as_it_is(club):
    await alone(club, "royalturtle start computers:2")
    [hand] = club.dms(club.ann)
    assert "50%" in private(await club.press(club.ann, hand, "Hint"))
    assert control_of(club.dms(club.ann)[0], "Bet")


async def test_a_hint_goes_once_its_move_is_made(club):
    await alone(club)
    shown = answer(await club.slash(club.ann, "camelup hint"))
    await club.press(club.ann, club.board(), "Roll")
    assert shown["id"] not in [m["id"] for m in club.d.visible(club.channel, club.ann)]


async def test_a_game_with_two_people_has_no_hints_even_once_one_has_left(club, evaluators):
    table = await club.begin("camelup start computers:1", club.bo)
    assert not has_hint(club.board())
    assert "alone" in await refused(club, await club.due(), "camelup hint")
    await club.move()
    await club.slash(club.bo, "camelup leave")
    forged = {"custom_id": f"hint:{table.id:x}:0", "type": 2}
    assert "alone" in private(await club.press(club.ann, club.board(), forged))
    assert not evaluators["camelup"].priced


async def test_only_the_player_gets_a_hint_and_only_on_their_turn(club, evaluators):
    await alone(club)
    assert "%" not in await refused(club, club.bo, "camelup hint")
    await club.move()
    assert "not your turn" in await refused(club, club.ann, "camelup hint")
    assert not evaluators["camelup"].priced


async def test_asking_again_costs_no_more_thinking(club, evaluators):
    await alone(club)
    first, second = [private(await club.slash(club.ann, "camelup hint")) for _ in range(2)]
    assert first == second and len(evaluators["camelup"].priced) == 1


async def test_a_slow_hint_holds_up_no_computer_and_is_not_shown_late(club, evaluators):
    evaluator, release, thinking = evaluators["camelup"], threading.Event(), threading.Event()
    losses = evaluator.losses
    evaluator.losses = lambda *args: (thinking.set(), release.wait(20), losses(*args))[-1]
    table = await alone(club)

    slow = await club.d.slash(club.ann, club.channel, "camelup hint", wait=False)
    await until(thinking.is_set)
    again = await club.d.slash(club.ann, club.channel, "camelup hint")
    await club.d.slash(club.ann, club.channel, "camelup roll")
    club.wall += 10
    club.runtime.timers.tick()
    moved_on = table.play.public.decision + 2
    await until(lambda: club.runtime.tables.latest(table).play.public.decision == moved_on)
    release.set()
    await club.settle()
    assert "still working" in private(again) and "moved on" in private(slow)


async def test_a_hint_that_waits_too_long_is_refused(club, monkeypatch):
    await alone(club)
    monkeypatch.setattr(hints, "SECONDS_TO_WAIT", 0.01)
    await club.restart()
    monkeypatch.setattr(club.runtime.worker, "run", lambda *_, **__: asyncio.Event().wait())
    assert "too busy" in await refused(club, club.ann, "camelup hint")


async def test_only_the_move_that_follows_a_hint_is_kept_from_the_review(club):
    await alone(club)
    await club.press(club.ann, club.board(), "Roll")
    await club.due()
    hinted = (await club.table()).step_count
    await club.slash(club.ann, "camelup hint")
    await club.restart()
    for _ in range(2):
        await club.press(await club.due(), club.board(), "Roll")
    assert (await club.table()).stand_ins == (hinted,)
