"""A season's end in the club channel, and its standings afterwards."""

import csv

from bot.discord.club_channel import SECONDS_BETWEEN_LOOKS
from bot.features.rankings.commands import SETTLE_SECONDS
from games.seasons import Season
from tests.bot.club import private, read
from tests.bot.features.settings.test_server import name_channel
from tests.bot.shortcuts import answer, store_game
from tests.loopback import GUILD, controls, text_of


async def downloaded(club, message):
    it = await club.press(club.bo, message, "CSV")
    content = club.d.files[answer(it)["attachments"][0]["id"]]
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))


async def play_a_season(club):
    for seed in range(6):
        club.wall += 86400
        await store_game(club, club.ann, club.bo, club.cy, seed=seed)
    await club.wait(Season.at(club.wall).ends_at - club.wall)
    await look_again(club)


async def look_again(club):
    for seconds in (SETTLE_SECONDS, SECONDS_BETWEEN_LOOKS):
        await club.wait(seconds)


async def test_the_podium_is_posted_once_and_the_winner_is_told(club):
    await name_channel(club)
    await play_a_season(club)
    await club.restart()
    await look_again(club)
    [post] = club.find("Q1 2027 is over")
    [title] = await club.store.seasons.winners(int(GUILD), club.wall, 1, 0)
    [(winner, name)] = title.winners
    assert f"🥇 **{name}**" in read(post) and "🥉" in read(post)
    assert f"Place 1: {name}" in text_of(post) and "image" in post["embeds"][0]
    told = {who["id"]: len(club.d.notifications(who)) for who in (club.ann, club.bo, club.cy)}
    assert told.pop(str(winner)) == 1 and not any(told.values())
    assert "Q1 2027" in private(await club.press(club.bo, post, "Final standings"))


async def test_with_no_channel_nothing_is_posted_and_the_hall_of_fame_has_the_standings(club):
    await play_a_season(club)
    assert not club.d.visible(club.channel)
    await name_channel(club)
    await look_again(club)
    assert not club.find("is over")
    hall = answer(await club.slash(club.bo, "halloffame"))
    [menu] = [each for each in controls(hall) if each.get("options")]
    page = answer(await club.press(club.bo, hall, menu, menu["options"][0]["value"]))
    assert all(name in read(page) for name in ("Q1 2027", "Ann", "Bo", "Cy"))
    _, *rows = await downloaded(club, page)
    assert sorted((row[2], row[-1]) for row in rows) == [("Ann", "6"), ("Bo", "6"), ("Cy", "6")]
