"""On a full uplink or core, only the pictures that someone must move from go up at once."""

import pytest

from bot.discord.transport.pacer import Pacer
from tests.loopback import controls


@pytest.fixture(params=[True, False], ids=["full", "free"])
def is_full(request, monkeypatch):
    monkeypatch.setattr(Pacer, "is_overloaded", request.param)
    return request.param


async def test_a_movers_own_picture_follows_their_answer(club, is_full):
    await club.begin("royalturtle start", club.bo)
    for _ in range(2):
        await club.move()
    who = await club.due()
    [hand] = club.dms(who)
    club.d.calls.clear()
    await club.press(who, hand, controls(hand)[0])
    [answer] = (call for call in club.d.calls if call.path.endswith("/callback"))
    assert (answer.size < 10_000) == is_full
    assert all(club.dms(each)[0]["embeds"][0].get("image") for each in (club.ann, club.bo))


async def test_a_recap_is_left_to_replay(club, is_full, recaps):
    await club.begin("royalturtle start", club.bo)
    await club.finish()
    [result] = club.find("· Result")
    assert len(result["embeds"]) == (1 if is_full else 2)
