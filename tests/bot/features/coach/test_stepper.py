import pytest

from tests.bot.club import control_of, private, read
from tests.bot.shortcuts import answer, hurry, store_game
from tests.loopback import ATTACH, controls


async def opened(club, who, **extra):
    standings = answer(await club.slash(who, "replay"))
    return answer(await club.press(who, standings, "Review", **extra))


def jumps(page):
    """The buttons that can be pressed, by their emoji."""
    return {each["emoji"]["name"]: each for each in controls(page)}


@pytest.mark.parametrize("game", ["camelup", "royalturtle"])
async def test_an_onlooker_steps_from_the_first_move_to_the_last(club, evaluators, game):
    result = await store_game(club, club.ann, club.bo, game=game)
    moves = result.steps.count('"seat"')
    page = await opened(club, club.cy)
    start = read(page)
    assert page["only_for"] == club.cy["id"] and f"Move 0 of {moves}" in start
    assert list(jumps(page)) == ["▶️", "⏩"]
    await club.press(club.cy, page, jumps(page)["▶️"])
    assert "Move 1 of" in read(page) and read(page).count("Ann") > start.count("Ann")
    await club.press(club.cy, page, jumps(page)["⏪"])
    assert read(page) == start

    pictures = []
    while "⏩" in jumps(page):
        await club.press(club.cy, page, jumps(page)["⏩"])
        pictures.append(club.d.files[page["attachments"][0]["id"]])
    assert f"Move {moves} of {moves}" in read(page) and len(set(pictures)) == len(pictures) > 1
    assert not evaluators[game].priced


async def test_a_player_steps_from_the_summary_and_back(club):
    await store_game(club, club.ann, club.bo)
    page = await opened(club, club.ann)
    summary = read(page)
    await club.press(club.ann, page, "Step through")
    assert "Move 0 of" in read(page)
    await club.press(club.ann, page, "Summary")
    assert read(page) == summary


async def test_a_game_in_a_dm_has_its_hint_its_review_and_its_steps(club):
    dm = club.d.dm_of(club.ann)
    await club.slash(club.ann, "camelup start", dm)
    await club.due(dm)
    assert "50%" in read(answer(await club.slash(club.ann, "camelup hint", dm)))
    await hurry(club, dm)
    [standings] = (each for each in club.dms(club.ann) if "review:" in str(each["components"]))
    page = answer(await club.press(club.ann, standings, "Review"))
    assert "Accuracy" in read(page)
    await club.press(club.ann, page, "Step through")
    assert "Move 0 of" in read(page)


async def test_it_works_in_korean_without_pictures(club):
    await store_game(club, club.ann, club.bo)
    standings = answer(await club.slash(club.cy, "replay"))
    await club.d.deny(ATTACH)
    page = answer(await club.press(club.cy, standings, "Review", locale="ko"))
    assert "0수째" in read(page) and "🌿" in read(page) and not page["attachments"]


async def test_only_players_see_a_game_from_a_channel_that_is_hidden_from_them(club):
    hidden = await store_game(club, club.ann, club.bo, channel="404")
    await store_game(club, club.ann, club.bo)
    for who, may_see in ((club.cy, False), (club.ann, True)):
        standings = answer(await club.slash(who, "replay"))
        press = control_of(standings, "Review") | {"custom_id": f"review:{hidden.id:x}:0:steps:3"}
        assert ("Move 3" in private(await club.press(who, standings, press))) == may_see
