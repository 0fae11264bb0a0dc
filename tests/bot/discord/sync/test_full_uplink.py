"""On a full uplink, buttons go up at once and pictures follow."""

import pytest

from bot.discord.transport.pacer import Pacer
from tests.bot.club import read
from tests.loopback import controls


@pytest.fixture(params=[True, False], ids=["full", "free"])
def is_full(request, monkeypatch):
    monkeypatch.setattr(Pacer, "has_room_for_picture", lambda _, urgent: not request.param)
    return request.param


def uploads(club):
    return [call.size > 10_000 for call in club.d.calls if call.size]


def has_picture(message):
    return "image" in message["embeds"][0]


async def test_both_hands_get_their_pictures_after_their_buttons(club, is_full):
    await club.begin("royalturtle start", club.bo)
    for _ in range(5):
        who = await club.due()
        [hand] = club.dms(who)
        club.d.calls.clear()
        await club.press(who, hand, controls(hand)[0])
    assert uploads(club) == [False] * 2 * is_full + [True] * 3
    assert all(has_picture(club.dms(each)[0]) for each in (club.ann, club.bo))


async def test_so_does_a_board(club, is_full):
    await club.begin("camelup start", club.bo)
    who, board = await club.due(), club.board()
    club.d.calls.clear()
    await club.press(who, board, controls(board)[0])
    assert uploads(club)[: 1 + is_full] == [False] * is_full + [True]
    assert has_picture(club.board()) and await club.is_current()


async def test_a_panel_has_its_cards_in_words_until_its_next_edit(club, is_full):
    await club.begin("royalturtle start", club.bo)
    panel = (await club.slash(club.ann, "royalturtle hand")).original
    assert has_picture(panel) != is_full and ("Your cards" in read(panel)) == is_full
    await club.press(club.ann, panel, controls(panel)[0])
    assert has_picture(panel)


async def test_a_picture_counts_as_backlog_until_discord_answers(club):
    await club.begin("camelup start", club.bo)
    who, board, congestion = await club.due(), club.board(), club.bot.rate_limits.congestion
    slow = club.d.hold(on="callback")
    await club.d.press(who, board, controls(board)[0], wait=False)
    await slow.reached.wait()
    assert congestion.backlog > 0
    slow.release()
    await club.settle()
    assert congestion.backlog == 0


async def test_a_recap_is_left_to_replay(club, is_full, recaps):
    await club.begin("royalturtle start", club.bo)
    await club.finish()
    [result] = club.find("· Result")
    assert len(result["embeds"]) == (1 if is_full else 2)
