"""A Royal Turtle DM is the whole game."""

import asyncio

from bot.discord.sync.dms import FIRST_WAIT
from bot.discord.sync.parts import SyncParts
from storage.people import Alerts
from tests.bot.club import control_of, read, until
from tests.bot.shortcuts import hurry, id_of, other_than_due
from tests.loopback import controls, links


def hand(club, who):
    [dm] = club.dms(who)
    return dm


def plays(club, who):
    return [c for c in controls(hand(club, who)) if c["custom_id"].startswith("move:")]


async def play(club, **extra):
    who = await club.due()
    return await club.press(who, hand(club, who), plays(club, who)[0], **extra)


async def all_in_dms(club):
    await club.begin("royalturtle start", club.bo, club.cy)
    for _ in range(3):
        await play(club)
    return club.ann, club.bo, club.cy


async def test_it_shows_the_track_whose_turn_it_is_and_what_happened_since_mine(club):
    people = await all_in_dms(club)
    movers = []
    for _ in range(3):
        movers.append(await club.due())
        await play(club)
    due = await club.due()
    mine = hand(club, due)
    assert "Your turn" in mine["content"] and f"<#{club.channel}>" in mine["content"]
    assert all(mover["username"] in mine["embeds"][0]["description"] for mover in movers)
    assert mine["attachments"] and plays(club, due)
    for other in (who for who in people if who is not due):
        assert due["username"] in hand(club, other)["content"] and not plays(club, other)


async def test_a_move_from_a_dm_costs_no_limited_call(club):
    await club.begin("royalturtle start", club.bo, club.cy)
    club.d.calls.clear()
    for _ in range(9):
        await play(club)
    assert {call.channel for call in club.d.calls if call.kind == "channel"} == {club.channel}
    assert len([call for call in club.d.calls if call.kind == "channel"]) == 3  # Begin's alert
    assert await club.is_current()


async def test_a_dm_with_no_token_changes_only_for_its_own_player(club, monkeypatch):
    await all_in_dms(club)
    rester = await club.due()
    await play(club)
    await club.restart()
    await club.move()
    assert "catches up" in hand(club, rester)["content"]

    # A busy bot has no room to keep what it composed.
    monkeypatch.setattr(SyncParts, "compose_once", lambda parts, key, inputs, make: make())
    club.d.calls.clear()
    await club.slash(await club.due(), "royalturtle stop")  # one vote of three changes the table
    assert club.d.dm_of(rester) not in {call.channel for call in club.d.calls}
    await club.move()
    assert "Your turn" in hand(club, rester)["content"]


async def test_the_next_player_is_served_while_onlookers_wait_and_then_skip_a_state(club):
    people, pacer, free = await all_in_dms(club), club.runtime.pacer, asyncio.Event()
    pacer.wait_as_onlooker = lambda guild, by_token: free.wait()
    club.d.history.clear()
    for _ in range(4):
        who = next(who for who in people if plays(club, who))
        await club.d.press(who, hand(club, who), plays(club, who)[0])
        await until(lambda: any(plays(club, who) for who in people), 5)
    assert not club.d.history
    free.set()
    await club.settle()
    assert len(club.d.history) == 1 and await club.is_current()


async def test_the_board_is_not_put_off_for_someone_who_has_come_back_to_it(club):
    people, free = await all_in_dms(club), asyncio.Event()
    club.runtime.pacer.wait_as_onlooker = lambda guild, by_token: free.wait()
    who = await club.due()
    await club.d.press(who, hand(club, who), plays(club, who)[0])
    await until(lambda: any(plays(club, who) for who in people), 5)
    club.d.history.clear()
    await club.d.slash(await club.due(), club.channel, "royalturtle hand")
    await until(lambda: club.d.history, 5)
    assert await club.is_current()
    free.set()


async def test_at_the_end_it_has_everyones_name_and_score_and_a_link(club):
    people = await all_in_dms(club)
    await hurry(club)
    [result] = club.find("· Result")
    for who in people:
        dm = hand(club, who)
        assert read(dm) == f"-# 📍 **Club** · <#{club.channel}>\n{read(result)}"
        assert all(p["username"] in read(dm) for p in people)
        assert links(dm)[0].endswith(club.channel) and not controls(dm)


async def test_someone_alerted_by_dm_hears_of_a_result_that_they_did_not_see(club):
    await all_in_dms(club)
    await club.store.people.set_alerts(id_of(club.bo), "en", Alerts.DM)
    await club.wait(21)
    await hurry(club)
    result, news = club.dms(club.bo)[-2:]
    assert "· Result" in read(result) and "is over" in read(news) and news["notified"]
    assert not hand(club, club.ann)["notified"]


async def test_it_gives_the_result_even_if_the_channel_is_gone(club):
    people = await all_in_dms(club)
    await club.d.delete_channel(club.channel)
    await club.settle()
    await club.wait(0)
    for who in people:
        assert "· Result" in read(hand(club, who)) and not links(hand(club, who))
    assert not await club.store.tables.index()


async def test_a_game_that_computers_finish_posts_its_result_and_no_more_payouts(club):
    await club.begin("royalturtle start rounds:3", club.bo)
    for _ in range(2):
        await play(club)
    await club.slash(club.ann, "royalturtle leave")
    await club.slash(club.bo, "royalturtle leave")
    await club.wait(0)
    posted = [m for m in club.d.visible(club.channel) if m["embeds"]]
    assert ["· Result" in read(message) for message in posted] == [False, True]
    assert not club.boards() and not await club.store.tables.index()


async def test_a_dm_over_an_hour_old_is_sent_afresh_when_the_turn_comes(club):
    await club.begin("royalturtle start clock:86400", club.bo)
    for _ in range(2):
        await play(club)
    waiting = await other_than_due(club)
    old = hand(club, waiting)
    await club.wait(3600)
    await play(club)
    assert hand(club, waiting) is not old and plays(club, waiting)


async def test_closed_dms_are_named_once_and_tried_again_less_and_less_often(club):
    club.d.closed_dms.add(club.bo["id"])
    await club.begin("royalturtle start clock:86400", club.bo)
    for seconds in (1, 1, FIRST_WAIT, FIRST_WAIT):
        await club.wait(seconds)
        await club.move()
    assert sum(call.code == 50007 for call in club.d.calls) == 2
    assert len(club.find("DM")) == 1
    club.d.closed_dms.clear()
    await club.wait(FIRST_WAIT)
    await club.move()
    assert hand(club, club.bo)


async def test_a_board_that_comes_down_for_onlookers_leaves_no_old_one(club):
    await all_in_dms(club)
    await play(club)
    for _ in range(5):
        await club.d.say(club.cy, club.channel)
    await club.settle()
    await play(club)
    assert club.boards() == club.d.visible(club.channel)[-1:]


async def test_with_dm_alerts_camel_up_is_played_whole_from_the_dm(club):
    for who in (club.ann, club.bo):
        await club.slash(who, "games alerts:dm")
    await club.begin("camelup start computers:4 difficulty:easy", club.bo)
    choices = {"Predict": "Predict Blue wins", "Tile": "Oasis"}
    first_moves = [*choices, "Bet ", "Bet "]
    while who := await club.due():
        before, [dm] = await club.table(), [m for m in club.dms(who) if m["embeds"]]
        assert dm["attachments"][0]["filename"] == "board.png"
        assert f"**Club** · <#{club.channel}>" in read(dm)
        if before.play.public.leg == 1 and before.seats[before.player(int(who["id"]))].moves:
            since = read(dm).partition("\n\n")[0]
            assert all(name in since for name in ("Ann", "Bo", *(f"Computer {n}" for n in "1234")))
        label = first_moves.pop(0) if first_moves else "Roll"
        it = await club.press(who, dm, label)
        if label in choices:
            panel = it.original
            control = control_of(panel, choices[label])
            value = control["options"][0]["value"] if "options" in control else None
            await club.press(who, panel, control, value)
        if label == "Predict":
            assert "You predicted that 🔵 Blue wins" in read(dm)
            assert not club.find("You predicted")
            await club.restart()
        table = await club.table()
        assert not table or table.steps != before.steps
    assert "· Result" in read(club.dms(club.ann)[0])
