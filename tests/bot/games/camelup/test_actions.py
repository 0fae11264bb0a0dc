"""The odds and the review."""

import re

import pytest

from bot.games.camelup.pictures.charts import percent
from games.camelup.odds import odds
from games.camelup.position import position_of
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, store_game
from tests.loopback import controls

DEFERRED = 5


@pytest.mark.parametrize(
    ("asked", "friends", "on"),
    [("", 0, True), ("", 1, False), ("odds:True", 1, True), ("odds:False", 0, False)],
)
async def test_odds_left_out_are_on_only_for_one_person_among_computers(club, asked, friends, on):
    await club.begin(f"camelup start computers:1 {asked}", *[club.bo] * friends)
    assert ("Odds on" if on else "Odds off") in read(club.board())
    assert any(control["label"] == "Odds" for control in controls(club.board())) == on
    assert ("%" in private(await club.slash(club.ann, "camelup odds"))) == on


async def test_the_odds_are_a_private_chart_with_the_figures_in_words(club):
    table = await club.begin("camelup start odds:True", club.bo)
    it, exact = (
        await club.press(club.bo, club.board(), "Odds"),
        odds(position_of(table.play.public)),
    )
    [chart] = answer(it)["attachments"]
    for camel, share in exact.first.items():
        assert re.search(rf"{camel.title()}.*worth.*\nLeg: first {percent(share)},", private(it))
        assert percent(exact.winner[camel]) in chart["description"]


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
