import re

import pytest

from bot.features.rankings.stats import accuracy_lines
from storage.accuracies import Trend
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, hurry, id_of, store_game
from tests.bot.ui.played import EN
from tests.loopback import ATTACH, GUILD, controls

DEFERRED = 5


async def review(club, who, **extra):
    standings = answer(await club.slash(who, "replay"))
    return await club.press(who, standings, "Review", **extra)


async def trend(club, who, game="royalturtle"):
    return await club.store.accuracies.trend(int(GUILD), id_of(who), game)


@pytest.mark.parametrize("game", ["camelup", "royalturtle"])
async def test_a_review_is_private_and_has_a_chart_and_a_picture_of_each_mistake(club, game):
    await store_game(club, club.ann, club.bo, game=game)
    it = await review(club, club.ann)
    [page], summary = it.replies, private(it)
    assert it.callback == DEFERRED and page["attachments"][0]["filename"] == "review.png"
    assert re.search(r"habit to change.*Accuracy \*\*\d+%.*🍀.*🧠", summary, re.DOTALL)

    await club.restart()
    pictures = set()
    for number in "123":
        await club.press(club.ann, page, f"Mistake {number}")
        assert "Find a better move" in read(page) and "%" not in read(page)
        await club.press(club.ann, page, "Show the answer")
        assert "Better was\n✅ **50%**" in read(page)
        pictures.add(club.d.files[page["attachments"][0]["id"]])
    await club.press(club.ann, page, "Summary")
    assert len(pictures) == 3 and read(page) == summary
    assert "정확도" in private(await review(club, club.bo, locale="ko"))


@pytest.mark.parametrize(
    "line", ["royalturtle start", "camelup start", "camelup start edition:2 computers:6"]
)
async def test_a_mistake_can_be_tried_again_until_the_best_move_is_found(club, evaluators, line):
    await club.begin(line, club.bo)
    await hurry(club)
    page = answer(await review(club, club.ann))
    await club.press(club.ann, page, "Mistake 1")
    tries = [
        (control, option and option["value"])
        for control in controls(page)
        for option in control.get("options", [None])
        if control.get("label") not in ("Summary", "Show the answer")
    ]
    evaluator = evaluators[line.split()[0]]
    assert len(tries) in {len(evaluator.game.moves(view)) for view, *_ in evaluator.priced}
    for control, value in tries:
        await club.press(club.ann, page, control, value)
        if "That is the best move" in read(page):
            break
        assert "There is a better move" in read(page) and "50%**" not in read(page)
        await club.press(club.ann, page, "Try again")
    assert re.search(r"✅ \*\*50%.*In the game you chose\n❌", read(page), re.DOTALL)


async def test_without_pictures_a_mistake_has_its_position_in_words(club):
    await store_game(club, club.ann, club.bo)
    standings = answer(await club.slash(club.ann, "replay"))
    await club.d.deny(ATTACH)
    page = answer(await club.press(club.ann, standings, "Review"))
    assert not page["attachments"] and "At best" in read(page)
    await club.press(club.ann, page, "Mistake 1")
    assert not page["attachments"] and "🌿" in read(page)


async def test_someone_who_left_lost_and_is_judged_on_their_own_moves_alone(club):
    await club.begin("camelup start edition:2 computers:1", club.bo)
    for _ in range(4):
        await club.move(kind="predict")
    await club.slash(club.bo, "camelup leave")
    await club.slash(club.ann, "camelup leave")
    await club.wait(1)
    summary = read((await review(club, club.bo)).replies[0])
    assert "**lost**" in summary and "2 choices" in summary


async def test_accuracy_is_worked_out_unasked_even_after_a_restart_and_matches_the_review(club):
    await store_game(club, club.ann, club.bo)
    assert "still to judge" in private(await club.slash(club.ann, "stats"))
    await club.restart()
    for _ in range(3):
        await club.coach.reviewer.judge_next()

    [accuracy], unjudged = await trend(club, club.ann)
    shown = f"Accuracy **{accuracy:.0%}**"
    assert not unjudged and shown in private(await club.slash(club.ann, "stats"))
    assert shown in read((await review(club, club.ann)).replies[0])


async def test_a_review_stores_its_accuracy_and_is_made_only_once(club, evaluators):
    await store_game(club, club.ann, club.bo)
    await review(club, club.ann)
    priced = len(evaluators["royalturtle"].priced)
    await review(club, club.ann)
    assert len(evaluators["royalturtle"].priced) == priced
    assert [(await trend(club, who)).unjudged for who in (club.ann, club.bo)] == [0, 1]


async def test_a_game_that_cannot_be_judged_does_not_hold_up_older_ones(club, evaluators):
    await store_game(club, club.ann, club.bo)
    await store_game(club, club.ann, club.bo, game="camelup")
    evaluators["camelup"].losses, club.expected_errors = None, 2
    for _ in range(4):
        await club.coach.reviewer.judge_next()
    assert await trend(club, club.ann, "camelup") == ((), 0)
    assert len((await trend(club, club.ann)).accuracies) == 1


@pytest.mark.parametrize(
    ("accuracies", "shown"),
    [
        ((), ""),
        ((0.5,), "Accuracy **50%**"),
        ((0.5, 0.6), "Accuracy 50% → **60%**"),
        ((0.5, 0.6, 0.7, 0.9), "Accuracy 55% → **80%**\n-# Latest last: 50% 60% 70% 90%"),
    ],
)
def test_stats_compare_the_newer_games_with_the_older(accuracies, shown):
    assert accuracy_lines(Trend(accuracies, 0), EN) == shown
