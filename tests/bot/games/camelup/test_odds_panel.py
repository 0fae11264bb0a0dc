"""The odds panel."""

import re

import pytest

from bot.games.camelup.forecast import forecast
from bot.ui.drawing.chart import percent
from games.camelup.bare_position import read_position
from games.camelup.edition import SECOND_EDITION
from games.camelup.odds import odds
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, hurry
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
        odds(table.play.public.position),
    )
    [chart] = answer(it)["attachments"]
    for camel, share in exact.first.items():
        assert re.search(rf"{camel.title()}.*worth.*\n-# 🥇 {percent(share)} ", private(it))
        assert percent(exact.winner[camel]) in chart["description"]


@pytest.mark.parametrize(("edition", "race"), [(1, r"exact"), (2, r"±(0\.\d|1\.0)%")])
async def test_the_panel_says_how_exact_it_is(club, edition, race):
    await club.begin(f"camelup start edition:{edition} odds:True", club.bo)
    text = private(await club.slash(club.cy, "camelup odds"))
    assert "in this leg: exact" in text and re.search(f"in the race: {race}", text)


async def test_the_panel_follows_the_game_and_goes_when_it_ends(club):
    def panels():
        return [read(m) for m in club.d.visible(club.channel, club.cy) if m["only_for"]]

    await club.begin("camelup start edition:2 odds:True", club.bo)
    await club.slash(club.cy, "camelup odds")
    [before] = panels()
    await club.slash(await club.due(), "camelup bet red")
    await club.move(kind="roll")
    [after] = panels()
    now = odds((await club.table()).play.public.position)
    assert after != before and "Red** · a bet for 3" in after
    assert all(f"🥇 {percent(chance)} " in after for chance in now.first.values())
    await hurry(club)
    assert not panels()


def test_a_chance_that_sampling_never_met_is_not_called_impossible():
    stacks = {"1": ["red"], "12": ["blue"], "13": ["green", "yellow", "purple"]}
    position = read_position({"edition": 2, "stacks": stacks | {"16": ["black", "white"]}})
    red = SECOND_EDITION.racers[2]
    assert odds(position).margin and odds(position).winner[red] < 1e-9
    assert percent(forecast(position).racers[red].winner) == "<1%"
