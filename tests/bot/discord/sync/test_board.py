"""There is one live board, below the bot's own posts, and it can always be played from."""

from copy import deepcopy

import pytest

from bot.discord.limits import BOARDS
from bot.discord.transport.uploads import SECONDS_UNTIL_TRIED_AGAIN
from tests.bot.club import control_of, private
from tests.bot.shortcuts import answer, hurry, other_than_due
from tests.loopback import SEND, controls, links


def is_below(club, message):
    return int(club.board()["id"]) > int(message["id"])


async def roll(club):
    await club.press(await club.due(), club.board(), "Roll")


async def last_die(club):
    await club.begin("camelup start", club.bo)
    for _ in range(4):
        await roll(club)
    club.d.calls.clear()


async def test_a_pressed_board_turns_into_the_payout_and_a_new_one_goes_below(club):
    await last_die(club)
    pressed = club.board()
    await roll(club)
    assert club.payouts() == [pressed] and is_below(club, pressed) and await club.is_current()
    assert [call.method for call in club.d.calls if call.is_global] == ["POST"]


async def test_a_late_press_on_a_board_that_has_become_a_payout_leaves_that_alone(club):
    await last_die(club)
    await club.slash(await other_than_due(club), "camelup leave")
    old = deepcopy(club.board())
    outage = club.d.fail(503, method="POST", times=None)
    await roll(club)
    join = {"type": 2, "custom_id": f"join:{(await club.table()).id:x}:0"}
    await club.press(
        club.bo if (await club.table()).people[0].name == "Ann" else club.ann, old, join
    )
    outage.release()
    await club.wait(60)
    assert len(club.payouts()) == 1 and len((await club.table()).people) == 2
    assert await club.is_current()


async def test_a_kill_as_the_board_turns_into_the_payout_leaves_one_of_each(club, monkeypatch):
    monkeypatch.setattr("bot.discord.runtime.SECONDS_TO_FINISH", 0)
    await last_die(club)
    club.d.hold(on="callback", after=True)
    await club.d.press(await club.due(), club.board(), control_of(club.board(), "Roll"))
    await club.restart(down_for=600)
    await club.wait(1)
    assert len(club.payouts()) == 1 and await club.is_current()


async def test_a_board_that_could_not_be_replaced_does_not_turn_into_the_payout(club):
    await last_die(club)
    await club.d.deny(SEND)
    await roll(club)
    assert not club.payouts() and controls(club.board())


async def test_a_new_lobby_goes_below_the_late_result_of_the_game_before(club):
    await club.begin("camelup start", club.bo)
    outage = club.d.fail(503, method="POST", times=None)
    await hurry(club)
    await club.slash(club.cy, "camelup start")
    outage.release()
    await club.wait(60)
    assert is_below(club, club.find("· Result")[0])


async def test_a_press_on_a_board_that_has_just_moved_counts(club):
    await club.begin("camelup start", club.bo)
    who, old = await club.due(), deepcopy(club.board())
    await club.slash(club.cy, "camelup board")
    it = await club.press(who, old, "Roll")
    assert it.callback and not it.replies
    assert sum(seat.own_moves for seat in (await club.table()).seats) == 1
    assert await club.is_current()


async def test_asking_for_it_again_and_again_leaves_one_and_then_gives_the_way_to_it(club):
    await club.begin("camelup start", club.bo)
    club.d.fail(503, method="DELETE", times=None)
    asked = [await club.slash(club.cy, "camelup board") for _ in range(25)]
    assert len(club.boards()) == 1 + BOARDS.most
    assert "just been posted" in private(asked[-1])
    assert links(answer(asked[-1]))[0].endswith(club.boards()[-1]["id"])
    club.d.troubles.clear()
    await club.wait(60)
    assert (await club.slash(club.cy, "camelup board")).original is club.board()


async def test_a_board_over_an_hour_old_is_posted_afresh_and_not_edited(club):
    await club.begin("camelup start clock:86400", club.bo)
    old = club.board()
    await club.wait(3600)
    club.d.calls.clear()
    await club.move(kind="bet")
    assert club.board() is not old and await club.is_current()
    assert not [call for call in club.d.calls if call.method == "PATCH"]


@pytest.mark.parametrize("unheard", [False, True])
@pytest.mark.parametrize("by_press", [False, True])
async def test_an_embed_that_a_moderator_removed_comes_back(club, unheard, by_press):
    await club.begin("camelup start", club.bo)
    await roll(club)
    if unheard:
        async with club.d.disconnected(resume=False):
            await club.d.suppress_embeds(club.board())
        await (roll(club) if by_press else club.move(kind="bet"))
    else:
        await club.d.suppress_embeds(club.board())
        await club.settle()
    assert await club.is_current()


@pytest.mark.parametrize("first", ["press", "command", "clock", "payout"])
async def test_a_game_goes_on_in_words_while_uploads_are_limited(club, first):
    await club.begin("camelup start clock:86400", club.bo)
    for _ in range(4 if first == "payout" else 0):
        await roll(club)
    club.d.limit_uploads()
    if first == "clock":
        await club.wait(86400)
    else:
        await (club.move(kind="bet") if first == "command" else roll(club))
    table, board = await club.table(), club.board()
    assert not board["attachments"] and len(club.payouts()) == table.payouts
    assert f":{table.play.public.decision}:roll" in str(board["components"])
    club.d.limit_uploads(False)
    await club.wait(SECONDS_UNTIL_TRIED_AGAIN + 1)
    await roll(club)
    assert club.board()["attachments"]
