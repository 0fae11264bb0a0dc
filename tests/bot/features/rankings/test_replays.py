from tests.bot.club import private, read
from tests.bot.shortcuts import answer, hurry, last, store_game


async def offered(club, who, typed="", channel=None, **extra):
    choices = await club.d.autocomplete(who, channel or club.channel, "replay", game=typed, **extra)
    return [int(choice["value"], 16) for choice in choices]


async def test_the_result_comes_before_its_recap_and_replay_gives_both_files(club, recaps):
    await club.begin("royalturtle start", club.bo)
    await hurry(club)
    versions = [m["files"] for m in club.d.history if m["id"] == last(club)["id"]]
    [reveal] = versions[0]
    [recap] = (file for file in versions[-1] if file != reveal)
    assert reveal.startswith(b"\x89PNG")
    assert recap.startswith(b"GIF") and len(recap) < 2_000_000

    it = await club.slash(club.cy, "replay")
    files = {a["filename"].split(".")[1]: club.d.files[a["id"]] for a in answer(it)["attachments"]}
    assert private(it) == read(last(club))
    assert files.keys() == {"png", "gif", "json"} and files["gif"] == recap


async def test_replay_alone_gives_this_channels_last_game(club):
    await store_game(club, club.ann, club.bo)
    wanted = await store_game(club, club.ann, club.cy)
    await store_game(club, club.bo, club.cy, channel=club.d.add_channel())
    files = answer(await club.slash(club.bo, "replay"))["attachments"]
    assert f"royalturtle-{wanted.id:x}.json" in [file["filename"] for file in files]


async def test_autocomplete_offers_the_newest_first_and_narrows_by_name_or_game(club):
    games = [await store_game(club, club.ann, club.bo) for _ in range(26)]
    camels = await store_game(club, club.ann, club.cy, game="camelup")
    assert await offered(club, club.bo) == [game.id for game in (camels, *games[:1:-1])]
    for typed in ("camel", " CY"):
        assert await offered(club, club.bo, typed) == [camels.id]
    assert await offered(club, club.bo, "카멜", locale="ko") == [camels.id]
    assert "Royal Turtle" in private(await club.slash(club.bo, f"replay {games[0].id:x}"))


async def test_only_games_that_one_played_in_or_whose_channel_one_can_see_are_given(club):
    dee = club.d.add_user("Dee")
    hidden = club.d.add_channel(private_to=[club.ann, dee])
    game = await store_game(club, club.ann, club.bo, channel=hidden)
    for who, may in [(club.ann, True), (club.bo, True), (dee, True), (club.cy, False)]:
        assert await offered(club, who) == [game.id] * may
        assert ("Result" in private(await club.slash(who, f"replay {game.id:x}"))) == may


async def test_a_game_in_a_private_thread_is_not_offered_to_its_channel(club):
    thread = club.d.add_thread(club.channel, type=12)
    table = await club.begin("royalturtle start", club.bo, channel=thread)
    await hurry(club, thread)
    assert await offered(club, club.cy) == []
    assert await offered(club, club.bo) == [table.id]


async def test_nothing_of_one_server_shows_in_another(club):
    game = await store_game(club, club.ann, club.bo)
    away = club.d.add_channel(club.d.add_guild())
    assert await offered(club, club.ann, channel=away) == []
    assert "can’t find" in private(await club.slash(club.ann, f"replay {game.id:x}", away))
    assert "Ann" not in read(answer(await club.slash(club.ann, "leaderboard", away)))
    assert "Rating" not in private(await club.slash(club.ann, "stats", away))
