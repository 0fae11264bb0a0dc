"""A message whose send had no answer is looked for, and never posted blind."""

import asyncio
import json
from unittest.mock import patch

import pytest

from bot.discord.sync import addresses
from bot.discord.sync.addresses import ALERT, BOARD, RESULT, Kind, PostKey
from bot.discord.transport.pacer import Pacer
from tests.bot.club import control_of
from tests.loopback import READ_HISTORY


async def killed_while_posting_a_payout(club, monkeypatch, *, after):
    monkeypatch.setattr("bot.discord.runtime.SECONDS_TO_FINISH", 0)
    monkeypatch.setattr("bot.discord.sync.table_sync.BOARD_WAITS_FOR_PAYOUT", 60)
    await club.begin("camelup start", club.bo)
    for _ in range(4):
        await club.move(kind="roll")
    cut = club.d.hold(method="POST", after=after)
    await club.d.slash(await club.due(), club.channel, "camelup roll")
    await cut.reached.wait()
    await club.close()


async def back_an_hour_later(club):
    club.wall += 3600
    club.d.pass_time(3600)
    await club.open()
    await club.wait(1)


@pytest.mark.parametrize("chat", [0, 150])
@pytest.mark.parametrize("after", [False, True], ids=["not posted", "posted"])
async def test_a_payout_cut_off_by_a_kill_is_posted_once_though_its_nonce_is_forgotten(
    club, monkeypatch, after, chat
):
    await killed_while_posting_a_payout(club, monkeypatch, after=after)
    for _ in range(chat):
        await club.d.say(club.cy, club.channel)
    await back_an_hour_later(club)
    assert len(club.payouts()) == 1 and await club.is_current()


@pytest.mark.parametrize("after", [False, True], ids=["not posted", "posted"])
async def test_a_bot_that_cannot_look_goes_without_the_payout(club, monkeypatch, after):
    await killed_while_posting_a_payout(club, monkeypatch, after=after)
    await club.d.deny(READ_HISTORY)
    await back_an_hour_later(club)
    assert len(club.payouts()) == after and await club.is_current()


async def test_each_call_of_a_search_waits_for_the_pacer(club):
    await club.begin("camelup start", club.bo)
    club.d.expire_tokens()
    club.d.reset(method="POST", channel=club.channel)
    for _ in range(4):
        await club.move(kind="roll")
    club.d.calls.clear()
    with patch.object(Pacer, "wait", autospec=True, side_effect=Pacer.wait) as wait:
        await club.move(kind="roll")
        await club.wait(1)
    calls = [call.method for call in club.d.calls if call.is_global]
    assert calls.count("GET") == 2 and len(calls) <= wait.call_count


async def test_a_refresh_does_not_put_off_a_retry(club):
    await club.begin("camelup start", club.bo)
    club.d.expire_tokens()
    club.d.fail(503, method="PATCH")
    await club.move(kind="bet")
    for _ in range(100):
        club.runtime.sync.request_in_turn((await club.table()).id)
    assert not await club.is_current()
    await club.wait(1)
    assert await club.is_current()


async def test_damaged_addresses_cost_only_a_new_board(club):
    table = await club.begin("camelup start", club.bo)
    old = club.board()
    await club.store.tables.save_posts(table.id, '{"board": 7')
    await club.restart()
    await club.press(await club.due(), old, "Roll")
    assert await club.is_current()


def test_addresses_that_the_first_release_stored_still_load():
    rest = {"channel": 1, "sent": 1, "moving": False, "answering": ""}
    names = ("board", "payout0", "hand1", "reminder", "standings", "closed0", "litter17")
    stored = {name: {"message": number, **rest} for number, name in enumerate(names, 11)}
    loaded = addresses.load(json.dumps(stored))
    assert {key: address.message for key, address in loaded.items()} == {
        BOARD: 11,
        PostKey(Kind.PAYOUT, 0): 12,
        PostKey(Kind.HAND, 1): 13,
        ALERT: 14,
        RESULT: 15,
        PostKey(Kind.DMS_CLOSED, 0): 16,
        PostKey(Kind.TO_DELETE, 17): 17,
    }
    assert addresses.load(addresses.dump(loaded)) == loaded


async def test_a_new_board_that_is_edited_before_a_kill_is_not_posted_again(club, monkeypatch):
    """It would no longer look like the message that the stored intent describes."""
    monkeypatch.setattr("bot.discord.runtime.SECONDS_TO_FINISH", 0)
    await club.begin("camelup start", club.bo)
    await club.move(kind="bet")
    for _ in range(5):
        await club.d.say(club.cy, club.channel)
    await club.settle()
    old, cut = club.board(), club.d.hold(method="DELETE", times=None)
    monkeypatch.setattr("bot.discord.sync.table_sync.TableSync._save", lambda _: asyncio.sleep(0))
    await club.d.slash(await club.due(), club.channel, "camelup roll")
    await cut.reached.wait()
    [new] = (board for board in club.boards() if board is not old)
    await club.d.press(await club.due(), new, control_of(new, "Roll"))
    await club.close()
    cut.release()
    await back_an_hour_later(club)
    assert len(club.boards()) == 1 and await club.is_current()
