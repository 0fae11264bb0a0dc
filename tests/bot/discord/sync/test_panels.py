"""Each person has one private panel for a table, which is current or says that it is not."""

import pytest

from bot.discord.sync.panels import LIFE
from tests.bot.club import read
from tests.bot.shortcuts import other_than_due
from tests.loopback import controls


def panels(club, who):
    return [message for message in club.d.visible(club.channel, who) if message["only_for"]]


def plays(panel):
    return [control for control in controls(panel) if control["custom_id"].startswith("move:")]


def forget_confirmations(club):
    for who in (club.ann, club.bo):
        for message in panels(club, who):
            club.d.store.delete(message["id"])


async def begin(club, line):
    await club.begin(line, club.bo)
    forget_confirmations(club)


async def open_hand(club, who):
    [control] = [c for c in controls(club.board()) if c["custom_id"].startswith("hand:")]
    return (await club.press(who, club.board(), control)).original


async def test_opening_the_hand_at_every_turn_leaves_one_panel(club):
    await begin(club, "royalturtle start")
    for _ in range(8):
        panel = await open_hand(club, who := await club.due())
        await club.press(who, panel, plays(panel)[0])
    assert len(panels(club, club.ann)) == len(panels(club, club.bo)) == 1


async def test_a_game_can_be_played_from_a_panel_opened_once(club):
    await begin(club, "royalturtle start")
    opened = {who["id"]: await open_hand(club, who) for who in (club.ann, club.bo)}
    for _ in range(8):
        panel = opened[(who := await club.due())["id"]]
        assert "Your turn" in panel["content"]
        await club.press(who, panel, plays(panel)[0])
    assert sum(seat.own_moves for seat in (await club.table()).seats) == 8


async def test_a_receipt_goes_with_the_next_move(club):
    await begin(club, "camelup start")
    it = await club.move(kind="bet")
    assert panels(club, it.who) == [it.original]
    await club.move(kind="bet")
    assert not panels(club, it.who)


async def test_a_choice_goes_when_its_turn_is_over(club):
    await begin(club, "camelup start clock:30")
    who = await club.due()
    opener = next(c for c in controls(club.board()) if c["custom_id"].startswith("panel:"))
    await club.press(who, club.board(), opener)
    assert panels(club, who)
    await club.wait(30)
    assert not panels(club, who)


@pytest.mark.parametrize("by_restart", [False, True])
async def test_a_panel_says_when_it_is_no_longer_kept_current(club, by_restart):
    await begin(club, "royalturtle start clock:86400")
    panel = await open_hand(club, await other_than_due(club))
    assert "no longer kept" not in read(panel)
    await (club.restart() if by_restart else club.wait(LIFE))
    assert "no longer kept" in read(panel)
