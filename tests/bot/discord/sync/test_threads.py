"""A table asked for in a thread gets exactly one, with its players in it."""

import pytest

from bot.discord.limits import THREADS
from tests.bot.club import private, read
from tests.bot.shortcuts import answer, lobby_options
from tests.loopback import text_of


async def the_thread(club):
    [thread] = club.d.active_threads()
    assert await club.is_current(thread["id"]) and len(club.open_tables()) == 1
    return thread["id"]


async def move_to_thread(club, who, **extra):
    return await club.press(who, await lobby_options(club, who), "Move to a thread", **extra)


async def test_threads_have_names_of_their_own_and_hold_their_players(club):
    for _ in range(2):
        await club.slash(club.ann, "camelup start thread:true")
    first, second = club.d.active_threads()
    assert first["name"] != second["name"] and "Camel Up · Ann" in first["name"]
    await club.press(club.bo, club.board(first["id"]), "Join")
    assert club.d.thread_members[first["id"]] >= {club.ann["id"], club.bo["id"]}
    assert club.bo["id"] not in club.d.thread_members[second["id"]]
    assert not club.d.notifications(club.ann) and not club.d.notifications(club.bo)
    assert not any(message["pinged"] for message in club.d.history)
    assert club.d.visible(first["id"]) == [club.board(first["id"])]


async def test_a_thread_that_is_five_minutes_away_is_waited_for_and_not_linked_to(club):
    club.d.delay_threads(300)
    it = await club.slash(club.ann, "camelup start thread:true")
    assert "not opened its thread yet" in private(it)
    for _ in range(29):
        await club.wait(10)
    assert not club.find("<#")
    assert sum(call.status == 429 for call in club.d.calls) == 1
    for _ in range(4):
        await club.wait(10)
    assert await the_thread(club)


@pytest.mark.parametrize("after", [False, True], ids=["before", "after"])
@pytest.mark.parametrize(
    "aim", [{"on": "callback"}, {"path": "/threads"}, {"method": "POST", "skip": 1}], ids=str
)
async def test_a_lost_answer_leaves_one_thread_with_its_lobby(club, aim, after):
    trouble = club.d.reset(after=after, **aim)
    await club.slash(club.ann, "camelup start thread:true", wait=False)
    await club.wait(1)
    assert trouble.hits == 1 and await the_thread(club)
    assert len(club.d.visible(club.channel)) == 1
    # The bot cannot tell whether its answer arrived, so its next call may be refused.
    club.d.faults[:] = [fault for fault in club.d.faults if "Unknown Webhook" not in fault]


@pytest.mark.parametrize("after", [False, True], ids=["before", "after"])
async def test_a_kill_while_the_thread_is_started_leaves_one(club, monkeypatch, after):
    monkeypatch.setattr("bot.discord.runtime.SECONDS_TO_FINISH", 0)
    cut = club.d.hold(path="/threads", after=after)
    await club.d.slash(club.ann, club.channel, "camelup start thread:true")
    await cut.reached.wait()
    await club.restart(down_for=600)
    await club.wait(1)
    assert await the_thread(club)


async def test_one_person_opens_only_so_many_threads_in_an_hour(club):
    for _ in range(THREADS.most + 1):
        it = await club.slash(club.ann, "camelup start thread:true")
    assert "the limit" in private(it)
    await club.slash(club.bo, "camelup start thread:true")
    await club.wait(3600)
    await club.slash(club.ann, "camelup start thread:true")
    assert len(club.d.active_threads()) == THREADS.most + 2


async def test_the_host_moves_a_lobby_into_a_thread_with_its_seats_and_setup(club):
    await club.slash(club.ann, "camelup start clock:90 computers:1")
    await club.slash(club.bo, "camelup join")
    before = await club.table()
    assert "Ann" in private(await move_to_thread(club, club.bo))
    await move_to_thread(club, club.ann)
    moved = await club.table(thread := await the_thread(club))
    assert (moved.seats, moved.setup) == (before.seats, before.setup)
    [pointer] = club.d.visible(club.channel)
    assert f"<#{thread}>" in read(pointer)


async def test_a_lobby_stays_where_it_is_if_its_thread_is_refused(club):
    await club.slash(club.ann, "camelup start")
    await club.slash(club.bo, "camelup join")
    club.d.fail(400, code=160006, path="/threads", times=None)
    await move_to_thread(club, club.ann)
    await club.wait(1)
    assert len((await club.table()).people) == 2
    assert club.d.visible(club.channel) == [club.board()]


async def test_nothing_links_to_a_thread_until_it_exists(club):
    await club.slash(club.ann, "games alerts:dm")
    club.d.delay_threads(200)
    screen = answer(await club.slash(club.ann, "help"))
    await club.press(club.ann, screen, "Royal Turtle against")
    await club.slash(club.bo, "camelup start thread:True")
    await club.wait(30)
    listed = answer(await club.slash(club.ann, "games"))
    threads = [notice["id"] for notice in club.d.visible(club.channel)]
    shown = [text_of(m) for m in (*club.dms(club.ann), *club.d.visible(club.channel, club.ann))]
    assert len(threads) == 2 and read(listed).count(club.channel) == 2 and club.dms(club.ann)
    assert not [thread for thread in threads for text in shown if thread in text]
    await club.wait(200)
    listed = private(await club.slash(club.ann, "games"))
    assert all(thread in listed for thread in threads)
    assert f"<#{threads[0]}>" in read(club.dms(club.ann)[0])
