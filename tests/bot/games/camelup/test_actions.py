"""The odds."""

import re

import pytest

from bot.ui.drawing.chart import percent
from games.camelup.odds import odds
from games.camelup.position import position_of
from tests.bot.club import private
from tests.bot.shortcuts import answer
from tests.loopback import controls


@pytest.mark.parametrize(
    ("asked", "friends", "on"),
    [("", 0, True), ("", 1, False), ("odds:True", 1, True), ("odds:False", 0, False)],
)
async def test_odds_left_out_are_on_only_for_one_person_among_computers(club, asked, friends, on):
    await club.begin(f"camelup start computers:1 {asked}", *[club.bo] * friends)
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
        assert re.search(rf"{camel.title()}.*worth.*\n🥇 {percent(share)} ", private(it))
        assert percent(exact.winner[camel]) in chart["description"]
