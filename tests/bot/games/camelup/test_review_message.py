"""The review."""

import re

import pytest

from bot.games.camelup.pictures.swing import swing_chart
from games.camelup.track import CAMELS
from tests.bot.club import private
from tests.bot.shortcuts import answer, store_game
from tests.bot.ui.drawing.positions import all_told_apart, opened, told_apart

DEFERRED = 5


EVEN = dict.fromkeys(CAMELS, 0.2)


def sure(winner):
    return {camel: float(camel is winner) for camel in CAMELS}


async def test_the_review_is_deferred_private_and_each_players_own(club):
    await store_game(club, club.ann, club.bo, game="camelup")
    reviews = []
    for who, locale in [(club.ann, "en-US"), (club.bo, "en-US"), (club.bo, "ko")]:
        standings = answer(await club.slash(who, "replay"))
        it = await club.press(who, standings, "Review", locale=locale)
        assert it.callback == DEFERRED and answer(it)["attachments"]
        reviews.append(private(it))

    assert reviews[0] != reviews[1] and "기댓값" in reviews[2]
    better = re.findall(r"instead of .*, (.*) was worth \d+\.\d coins more", reviews[0])
    assert len(set(better)) == len(better) == 3
    assert "best decisions" in reviews[0] and "expected" in reviews[0]
    standings = answer(await club.slash(club.cy, "replay"))
    assert "people who played" in private(await club.press(club.cy, standings, "Review"))


def test_lines_are_told_apart_without_colour():
    assert all_told_apart(swing_chart([EVEN, sure(camel)], ()) for camel in CAMELS)


def test_legs_are_marked():
    assert told_apart(swing_chart([EVEN] * 8, ()), swing_chart([EVEN] * 8, [5]))


@pytest.mark.parametrize("dice", [0, 1, 300])
def test_a_race_of_any_length_has_a_chart(dice):
    history = [sure(CAMELS[die // 40 % 5]) for die in range(dice)]
    assert opened(swing_chart(history, range(5, dice + 1, 5))).width == 800
