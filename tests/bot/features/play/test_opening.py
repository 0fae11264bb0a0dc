"""Help, lobbies, threads and rematches."""

import pytest

from games.engine import Level
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, hurry, id_of, last, refused
from tests.loopback import CONNECT, GUILD, controls, text_of


async def test_help_in_a_dm_offers_only_the_computer(club):
    screen = answer(await club.slash(club.ann, "help", club.d.dm_of(club.ann)))
    assert "Play the computer right here" in read(screen)
    assert [c["label"] for c in controls(screen)] == [
        *("Camel Up against the computer", "Rules", "Royal Turtle against the computer", "Rules"),
        "My games",
        "Puzzle",
    ]
    assert "podium" in private(await club.press(club.ann, screen, controls(screen)[3]))


async def test_the_rules_turn_their_pages_in_one_private_message(club):
    it = await club.slash(club.cy, "camelup rules")
    page, pictures = answer(it), set()
    for number in range(1, 6):
        assert f"{number}/6" in private(it)
        pictures.add(club.d.files[page["attachments"][0]["id"]])
        await club.press(club.cy, page, "Next")
    assert len(pictures) == 5 and [c["label"] for c in controls(page)] == ["Back", "2nd edition"]


async def test_a_person_takes_a_computers_seat_in_a_full_lobby(club):
    await club.slash(club.ann, "royalturtle start computers:3")
    await club.press(club.bo, club.board(), "Join")
    assert (await club.table()).names == ("Ann", "Bo", "", "")
    await club.press(club.ann, club.board(), "Remove computer")
    assert "**3/4**" in read(club.board())


async def test_the_next_person_hosts_when_the_host_leaves_and_the_last_closes_the_lobby(club):
    await club.slash(club.ann, "camelup start computers:1")
    await club.press(club.bo, club.board(), "Join")
    await club.press(club.ann, club.board(), "Leave")
    assert "👑 **Bo**" in read(club.board())
    await club.press(club.bo, club.board(), "Leave")
    assert not await club.table() and "closed" in read(last(club)) and not controls(last(club))


async def test_seat_order_is_drawn_at_begin_and_a_person_may_sit_at_several_tables(club):
    channels = [club.d.add_channel() for _ in range(5)]
    tables = [await club.begin("camelup start", club.bo, club.cy, channel=c) for c in channels]
    assert len({table.names for table in tables}) > 1


async def test_board_posts_it_again_and_leaves_one(club):
    await club.begin("camelup start", club.bo)
    await club.d.say(club.cy, club.channel)
    await club.slash(club.cy, "camelup board")
    assert club.board() is last(club)


async def test_a_game_in_a_new_thread_keeps_the_channel_quiet(club):
    await club.slash(club.ann, "royalturtle start thread:True")
    [thread] = [c["id"] for c in club.d.channels.values() if c.get("parent_id") == club.channel]
    await club.press(club.bo, club.board(thread), "Join")
    await club.press(club.ann, club.board(thread), "Begin")
    await hurry(club, thread)
    [pointer] = club.d.visible(club.channel)
    assert f"<#{thread}>" in read(pointer) and "Result" in read(last(club, thread))
    assert await club.d.autocomplete(club.cy, club.channel, "replay", game="")


async def test_asking_for_a_thread_inside_one_plays_there(club):
    thread = club.d.add_thread(club.channel)
    await club.slash(club.ann, "camelup start thread:True", thread)
    assert await club.table(thread) and club.board(thread)


async def test_a_channel_that_takes_no_threads_says_so(club):
    news = club.d.add_channel(type=5)
    assert "leave out `thread`" in private(
        await club.slash(club.ann, "camelup start thread:True", news)
    )


async def test_a_rematch_has_the_same_seats_and_options(club):
    line = "royalturtle start computers:1 rounds:1 difficulty:easy clock:90"
    first = await club.begin(line, club.bo)
    await hurry(club)
    standings = last(club)
    assert "people who played" in private(await club.press(club.cy, standings, "Rematch"))
    await club.press(club.bo, standings, "Rematch")
    again = await club.table()
    assert (again.names, again.setup) == (("Bo", "Ann", ""), first.setup)
    assert again.setup.difficulty is Level.EASY and "Computers: Easy" in read(club.board())
    assert "has a table already" in private(await club.press(club.ann, standings, "Rematch"))


async def test_a_rematch_seats_a_computer_for_someone_who_left(club):
    await club.begin("royalturtle start", club.bo)
    await club.move()
    await club.slash(club.bo, "royalturtle leave")
    await hurry(club)
    assert "did not finish" in read(last(club))
    await club.press(club.ann, last(club), "Rematch")
    assert [seat.person for seat in (await club.table()).seats] == [id_of(club.ann), None]


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
async def test_computers_play_at_the_difficulty_asked_for(club, level, monkeypatch):
    asked = "" if level is Level.NORMAL else f"difficulty:{level}"
    table, levels = await club.begin(f"camelup start computers:1 {asked}"), []

    def choose(view, history, level, rng):
        levels.append(level)
        return table.game.moves(view)[0]

    monkeypatch.setattr(table.game, "choose", choose)
    await club.move()
    await club.due()
    assert set(levels) == {level}


async def test_a_running_games_record_is_never_given_out(club):
    table = await club.begin("camelup start", club.bo)
    assert "No game has finished" in await refused(club, club.ann, "replay")
    assert "can’t find" in await refused(club, club.ann, f"replay {table.id:x}")
    forged = {"type": 2, "custom_id": f"record:{table.id:x}:0"}
    it = await club.press(club.ann, club.board(), forged)
    assert "can’t find" in private(it) and not answer(it)["attachments"]


async def test_leaving_a_slow_game_does_not_let_one_replace_it_within_the_clock(club):
    table = await club.begin("camelup start clock:86400", club.bo)
    await club.slash(club.ann, "camelup leave")
    assert id_of(await club.due()) == id_of(club.bo)
    await club.wait(2 * 3600)
    assert "paused" not in private(await club.slash(club.ann, "camelup start"))
    assert (await club.table()).id == table.id


async def test_a_private_thread_that_lacks_the_bot_is_pointed_out(club):
    thread = club.d.add_thread(club.channel, type=12)
    await club.d.dispatch("THREAD_LIST_SYNC", {"guild_id": GUILD, "threads": [], "members": []})
    assert "Mention me" in private(await club.slash(club.ann, "camelup start", thread))


async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(club):
    channel = club.d.add_channel(club.d.add_guild(has_bot=False))
    said = private(await club.slash(club.ann, "camelup start", channel))
    assert "oauth2/authorize" in said and "scope=bot" in said and not await club.table(channel)


async def test_a_voice_channels_chat_needs_connect(club):
    channel = club.d.add_voice_channel()
    await club.d.deny(CONNECT)
    assert "Connect" in private(await club.slash(club.ann, "camelup start", channel))
    await club.d.deny(0)
    await club.slash(club.ann, "camelup start", channel)
    assert await club.is_current(channel)


async def test_a_taken_channel_offers_a_thread_and_joining_only_while_that_can_work(club):
    await club.slash(club.ann, "camelup start")
    offer = answer(await club.slash(club.bo, "royalturtle start"))
    await club.press(club.bo, offer, "Join that lobby")
    await club.slash(club.ann, "camelup begin")
    offer = answer(await club.slash(club.cy, "royalturtle start rounds:3 computers:1"))
    assert "join" not in text_of(offer).lower()
    await club.press(club.cy, offer, "Start in a thread")
    [thread] = club.d.active_threads()
    table = await club.table(thread["id"])
    assert (table.names, table.setup.options) == (("Cy", ""), {"rounds": 3})
    offer = answer(await club.slash(club.bo, "camelup start", thread["id"]))
    assert "thread" not in text_of(offer)
