import pytest

from tests.bot.club import private, read
from tests.bot.shortcuts import answer, hurry, last


@pytest.fixture
async def standings(club):
    await club.begin("royalturtle start difficulty:easy clock:30", club.bo, club.cy)
    await hurry(club)
    return last(club)


async def test_someone_seated_by_a_rematch_who_never_moves_is_not_rated(club, standings):
    before = private(await club.slash(club.cy, "stats"))
    await club.press(club.ann, standings, "Rematch")
    await club.slash(club.ann, "royalturtle begin")
    while who := await club.due():
        await (club.wait(31) if who is club.cy else club.move())
    assert "Rated game" in read(last(club))
    assert private(await club.slash(club.cy, "stats")) == before


async def test_a_rematch_in_another_channel_seats_nobody_else(club, standings):
    elsewhere = club.d.add_channel()
    replay = answer(await club.slash(club.ann, "replay game:royalturtle", elsewhere))
    await club.press(club.ann, replay, "Rematch")
    assert (await club.table(elsewhere)).names == ("Ann",)


async def test_a_rematch_in_place_of_a_paused_game_keeps_its_seats(club, standings):
    await club.begin("camelup start computers:1")
    await club.due()
    await club.wait(301)
    offer = answer(await club.press(club.ann, standings, "Rematch"))
    await club.press(club.ann, offer, "End it")
    assert sorted((await club.table()).names) == ["Ann", "Bo", "Cy"]


async def test_a_slow_rematch_leaves_the_standings_as_they_are(club, standings, monkeypatch):
    monkeypatch.setattr("bot.discord.transport.reply.PATIENCE", 0)
    it = await club.press(club.ann, standings, "Rematch")
    assert it.callback == 6
    assert "Result" in read(standings) and club.board() is not standings
