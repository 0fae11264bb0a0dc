"""Discord fails: the game goes on, nothing is posted twice, and the board catches up by itself."""

import pytest

from bot.discord.sync.runner import LONGEST_WAIT_IN_AN_OUTAGE, RETRY_SECONDS
from bot.discord.transport import errors
from tests.bot.club import control_of, private, read, until
from tests.loopback import ATTACH, EMBED, SEND, VIEW

FAULTS = {
    "429": lambda d, **aim: d.fail(429, retry_after=0.01, **aim),
    "503": lambda d, **aim: d.fail(503, **aim),
    "reset": lambda d, **aim: d.reset(**aim),
}
each_fault = pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
before_and_after = pytest.mark.parametrize("after", [False, True], ids=["before", "after"])


async def last_die(club, channel=None):
    """A game in which the next roll pays a leg, and no interaction's token is left to use."""
    await club.begin("camelup start", club.bo, channel=channel)
    for _ in range(4):
        await club.move(channel, kind="roll")
    club.d.expire_tokens()


async def has_caught_up(club, channel=None):
    table = await club.table(channel)
    payouts, is_current = club.payouts(channel), await club.is_current(channel)
    is_below = all(int(club.board(channel)["id"]) > int(payout["id"]) for payout in payouts)
    return is_current and is_below and len(payouts) == table.payouts == 1


@each_fault
@before_and_after
@pytest.mark.parametrize("call", ["edit", "payout", "new board", "old board"])
async def test_a_failed_call_is_made_good_once(club, fault, after, call):
    await last_die(club)
    method = {"edit": "PATCH", "old board": "DELETE"}.get(call, "POST")
    trouble = fault(club.d, method=method, after=after, skip=call == "new board")
    if call == "edit":
        await club.move(kind="bet")
        await club.wait(1)
        assert await club.is_current()
    await club.move(kind="roll")
    await club.wait(1)
    assert trouble.hits == 1
    assert await has_caught_up(club)


async def test_discord_pys_own_retry_of_a_payout_posts_it_once(club):
    await last_die(club)
    club.d.fail(502, method="POST", after=True)
    await club.move(kind="roll")
    assert await has_caught_up(club)


async def test_a_payout_whose_answer_was_lost_is_not_repeated_after_its_nonce_is_forgotten(club):
    await last_die(club)
    club.d.reset(method="POST", after=True)
    await club.move(kind="roll")
    club.d.expire_tokens()
    await club.wait(20)
    assert await has_caught_up(club)


async def test_a_payout_still_owed_at_a_restart_is_posted_once(club):
    await last_die(club)
    outage = club.d.fail(503, times=None)
    await club.move(kind="roll")
    await club.close()
    outage.release()
    await club.open()
    assert await has_caught_up(club)
    club.d.expire_tokens()
    await club.restart()
    await club.move()
    assert await has_caught_up(club)


@before_and_after
async def test_the_result_is_posted_once(club, after):
    await club.begin("royalturtle start", club.bo)
    club.d.reset(method="POST", channel=club.channel, after=after)
    await club.finish()
    await club.wait(1)
    assert len(club.find("· Result")) == 1
    assert not await club.store.tables.index()


@before_and_after
async def test_a_press_whose_answer_fails_stands(club, after):
    await last_die(club)
    club.d.reset(on="callback", after=after)
    await club.press(await club.due(), club.board(), "Roll", wait=False)
    assert await has_caught_up(club)


@before_and_after
@pytest.mark.parametrize("line", ["start", "board"])
async def test_a_new_board_whose_answer_fails_leaves_one_live_board(club, line, after):
    if line == "board":
        await club.begin("camelup start", club.bo)
    club.d.reset(on="callback", after=after)
    await club.slash(club.ann, f"camelup {line}", wait=False)
    assert await club.is_current()
    # The bot cannot tell whether its answer arrived, so its next call may be refused.
    club.d.faults[:] = [fault for fault in club.d.faults if "Unknown Webhook" not in fault]


@pytest.mark.parametrize("line", ["start", "board"])
async def test_a_board_posted_just_as_the_bot_went_down_stays_the_only_one(club, monkeypatch, line):
    monkeypatch.setattr("bot.discord.runtime.SECONDS_TO_FINISH", 0)
    if line == "board":
        await club.begin("camelup start", club.bo)
        await club.restart()
    unheard = club.d.hold(on="callback", after=True)
    it = await club.d.slash(club.ann, club.channel, f"camelup {line}")
    await club.restart()
    unheard.release()
    assert club.board() is it.original


@before_and_after
async def test_an_alert_whose_answer_fails_pings_once_and_is_tidied_away(club, after):
    await club.begin("camelup start clock:30", club.bo)
    await club.move()
    club.d.history.clear()
    club.d.reset(method="POST", after=after)
    await club.wait(10)
    await club.move()
    await club.wait(1)
    assert not club.find("Your move")
    assert len({m["id"] for m in club.d.history if m["pinged"]}) == after


@before_and_after
async def test_a_dm_whose_answer_fails_is_sent_once(club, after):
    club.d.reset(channel=club.d.dm_of(club.bo), after=after)
    await club.begin("royalturtle start", club.bo)
    await club.wait(1)
    assert len(club.dms(club.ann)) == len(club.dms(club.bo)) == 1


async def test_a_deleted_board_is_posted_again(club):
    await club.begin("camelup start", club.bo)
    await club.d.delete_message(club.board())
    await club.settle()
    assert await club.is_current()


async def test_a_board_deleted_while_the_bot_was_down_is_posted_again(club):
    await club.begin("camelup start", club.bo)
    await club.close()
    await club.d.delete_message(club.board())
    await club.open()
    await club.move()
    assert await club.is_current()


@pytest.mark.parametrize("whole_channel", [False, True])
async def test_a_deleted_dm_is_sent_again(club, whole_channel):
    await club.begin("royalturtle start", club.bo)
    [hand] = club.dms(club.ann)
    if whole_channel:
        await club.d.delete_channel(hand["channel_id"])
    else:
        await club.d.delete_message(hand)
    await club.move()
    await club.move()
    await club.wait(1)
    assert len(club.dms(club.ann)) == 1
    assert await club.is_current()


async def test_a_deleted_dm_is_not_sent_again_just_to_say_that_the_game_is_over(club):
    await club.begin("royalturtle start", club.bo)
    await club.d.delete_message(club.dms(club.ann)[0])
    await club.slash(club.cy, "royalturtle stop", admin=True)
    assert not club.dms(club.ann)
    assert not await club.store.tables.index()


@pytest.mark.parametrize("everywhere", [False, True], ids=["channel", "role"])
@pytest.mark.parametrize(
    ("bit", "name"), [(VIEW, "View Channel"), (SEND, "Send Messages"), (EMBED, "Embed Links")]
)
async def test_a_lost_permission_is_named_and_the_table_catches_up_when_it_is_back(
    club, bit, name, everywhere
):
    await last_die(club)
    where = None if everywhere else club.channel
    await club.d.deny(bit, where)
    assert name in private(await club.move(kind="roll"))
    assert not club.payouts()
    await club.d.deny(0, where)
    await club.settle()
    assert await has_caught_up(club)


async def test_a_board_loses_its_picture_with_attach_files_and_gets_it_back(club):
    await last_die(club)
    await club.d.deny(ATTACH)
    await club.wait(300)
    assert not club.board()["attachments"]
    assert f"<t:{club.wall + 300:.0f}:R>" in read(club.board())
    await club.d.deny(0)
    await club.settle()
    assert club.board()["attachments"]


@pytest.mark.parametrize("by_press", [False, True])
async def test_a_game_goes_on_in_an_archived_thread(club, by_press):
    thread = club.d.add_thread(club.channel)
    await club.begin("camelup start clock:30", club.bo, channel=thread)
    await club.d.archive_thread(thread)
    if by_press:
        await club.press(await club.due(thread), club.board(thread), "Roll", wait=False)
    else:
        await club.wait(30)
    assert any(seat.moves for seat in (await club.table(thread)).seats)
    assert await club.is_current(thread)


async def test_a_locked_thread_keeps_its_game_and_catches_up_when_unlocked(club):
    thread = club.d.add_thread(club.channel)
    await club.begin("camelup start clock:30", club.bo, channel=thread)
    await club.d.lock_thread(thread)
    await club.wait(30)
    assert not await club.is_current(thread)
    await club.d.lock_thread(thread, locked=False)
    await club.settle()
    assert await club.is_current(thread)


async def test_a_board_that_discord_will_edit_no_more_is_replaced(club):
    await last_die(club)
    old = club.board()
    club.d.fail(429, code=30046, retry_after=0.001, method="PATCH", times=None)
    await club.move(kind="bet")
    assert await club.is_current() and club.board() is not old


async def test_a_player_who_left_the_server_is_played_for(club):
    await club.begin("royalturtle start clock:30", club.bo)
    await club.d.delete_message(club.dms(club.bo)[0])
    club.d.leave(club.bo)
    while due := await club.due():
        await (club.wait(30) if due is club.bo else club.move())
    assert len(club.find("· Result")) == 1


@pytest.mark.parametrize("resume", [True, False])
async def test_play_goes_on_after_a_gateway_reconnect(club, resume):
    await last_die(club)
    await club.d.drop_connection(resume)
    await club.press(await club.due(), club.board(), "Roll")
    assert await has_caught_up(club)


async def test_a_slow_edit_never_lands_on_a_newer_board_and_a_press_is_answered_meanwhile(club):
    await last_die(club)
    d, board = club.d, dict(club.board())
    slow = d.hold(method="PATCH")
    await d.slash(await club.due(), club.channel, "camelup bet blue")
    await slow.reached.wait()
    roll = control_of(board, "Roll")
    newest = f"move:{(await club.table()).id:x}:{(await club.table()).play.public.decision}:roll"
    await d.press(await club.due(), board, roll | {"custom_id": newest})
    slow.release()
    await club.settle()
    assert await has_caught_up(club)


@before_and_after
async def test_a_call_that_hangs_is_given_up_and_made_good(club, monkeypatch, after):
    await last_die(club)
    club.d.hold(method="POST", after=after)
    with monkeypatch.context() as patch:
        patch.setattr(errors, "TIMEOUT", 0.5)
        await club.move(kind="roll", wait=False)
    await club.wait(2)
    assert await has_caught_up(club)


@pytest.mark.parametrize("is_global", [False, True])
async def test_a_long_429_is_obeyed_and_stops_the_clock(club, is_global):
    await club.begin("camelup start clock:30", club.bo)
    club.d.expire_tokens()
    club.d.fail(429, retry_after=1000, is_global=is_global, method="PATCH")
    club.d.calls.clear()
    await club.move(kind="bet")
    for _ in range(9):
        await club.wait(111)
    assert [c.status for c in club.d.calls if (c.kind, c.method) == ("channel", "PATCH")] == [429]
    assert sum(seat.moves for seat in (await club.table()).seats) == 1
    await club.wait(2)
    await club.move(kind="bet")
    assert await club.is_current()


async def test_a_short_global_429_blocks_no_later_call(club):
    await last_die(club)
    club.d.fail(429, retry_after=1, is_global=True)
    await club.move(kind="roll")
    await club.wait(2)
    assert await has_caught_up(club)


async def test_a_429_that_keeps_coming_stops_the_clock(club):
    await club.begin("camelup start clock:30", club.bo)
    club.d.expire_tokens()
    club.d.fail(429, retry_after=0.001, times=None)
    await club.move(kind="bet")
    await club.wait(60)
    assert sum(seat.moves for seat in (await club.table()).seats) == 1


@pytest.mark.parametrize("seconds", [5, 60])
async def test_the_channel_makes_an_edit_for_which_the_token_gets_a_429(club, seconds):
    await club.begin("camelup start", club.bo)
    await club.press(await club.due(), club.board(), "Roll")
    club.d.fail(429, retry_after=seconds, on="webhook", method="PATCH")
    club.d.calls.clear()
    await club.move(kind="bet")
    edits = [(call.kind, call.status) for call in club.d.calls if call.method == "PATCH"]
    assert edits == [("webhook", 429), ("channel", 200)]
    assert await club.is_current()


async def test_one_tables_trouble_never_delays_another(club):
    d, other = club.d, club.d.add_channel()
    await last_die(club, other)
    await last_die(club)
    stuck = d.hold(channel=club.channel, times=None)
    await d.slash(await club.due(), club.channel, "camelup roll")
    await stuck.reached.wait()
    await d.slash(await club.due(other), other, "camelup roll")
    await until(lambda: club.payouts(other) and d.visible(other)[-1:] == club.boards(other))
    assert await has_caught_up(club, other)
    assert not club.payouts()
    stuck.release()


async def test_retries_of_a_refusal_are_bounded_and_using_the_table_tries_again(club):
    await club.slash(club.ann, "royalturtle start computers:1")
    club.d.expire_tokens()
    outage = club.d.fail(400, channel=club.channel, times=None)
    await club.slash(club.ann, "royalturtle begin")
    await club.due()
    await club.move()
    await club.due()
    retries = 0
    for _ in range(2 * len(RETRY_SECONDS)):
        before = outage.hits
        await club.wait(3600)
        retries += outage.hits > before
    assert retries == 12
    outage.release()
    await club.slash(club.ann, "royalturtle log")
    await club.wait(1)
    assert await club.is_current()


async def test_many_moves_during_an_outage_do_not_use_up_the_retries(club):
    await club.begin("camelup start", club.bo)
    club.d.expire_tokens()
    outage = club.d.fail(503, times=None)
    for _ in range(len(RETRY_SECONDS) + 1):
        await club.move()
    outage.release()
    await club.wait(1)
    assert await club.is_current()


async def test_every_table_is_shown_soon_after_an_outage_however_long(club):
    other = club.d.add_channel()
    for channel in (club.channel, other):
        await club.begin("camelup start clock:86400", club.bo, channel=channel)
    club.d.expire_tokens()
    outage = club.d.fail(503, times=None)
    for channel in (club.channel, other):
        await club.move(channel, kind="bet")
    for seconds in (*RETRY_SECONDS, 3600):
        await club.wait(seconds)
    outage.release()
    await club.wait(LONGEST_WAIT_IN_AN_OUTAGE)
    assert await club.is_current() and await club.is_current(other)
