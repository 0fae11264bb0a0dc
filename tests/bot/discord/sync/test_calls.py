"""What a move costs in calls to Discord."""

from bot.tables import deadlines
from storage.people import Alerts
from tests.bot.club import read
from tests.loopback import controls


async def cost(club, action):
    club.d.calls.clear()
    await action
    return sorted((call.kind, call.method) for call in club.d.calls)


ANSWER, BY_TOKEN, EDIT = ("callback", "POST"), ("webhook", "PATCH"), ("channel", "PATCH")
SEND, DELETE = ("channel", "POST"), ("channel", "DELETE")


async def without_alerts(club):
    for who in (club.ann, club.bo, club.cy):
        await club.store.people.set_alerts(int(who["id"]), "en", Alerts.NONE)


async def test_a_press_on_the_board_is_one_call_but_for_alerts(club):
    await club.slash(club.ann, "camelup start")
    assert await cost(club, club.press(club.bo, club.board(), "Join")) == [ANSWER]
    assert await cost(club, club.press(club.ann, club.board(), "Begin")) == [ANSWER, SEND]
    assert await cost(club, club.press(await club.due(), club.board(), "Roll")) == [ANSWER, DELETE]
    assert await cost(club, club.press(await club.due(), club.board(), "Roll")) == [ANSWER]
    await without_alerts(club)
    await club.restart()
    assert await cost(club, club.press(await club.due(), club.board(), "Roll")) == [ANSWER]
    assert await club.is_current()


async def test_a_typed_move_adds_only_the_boards_edit(club):
    await without_alerts(club)
    await club.begin("camelup start", club.bo)
    assert await cost(club, club.move(kind="roll")) == [ANSWER, BY_TOKEN]


async def test_a_computers_move_is_one_edit(club):
    await without_alerts(club)
    await club.begin("camelup start", club.bo)
    await club.slash(await club.due(), "camelup leave")
    assert await cost(club, club.wait(deadlines.PACE + 0.01)) == [BY_TOKEN]


async def test_after_fifteen_minutes_the_board_is_edited_through_the_channel(club):
    await club.begin("camelup start computers:1")
    await club.due()
    await club.wait(15 * 60)
    club.d.expire_tokens()
    assert await cost(club, club.move(kind="roll")) == [ANSWER, EDIT]


async def test_only_the_dms_that_changed_are_edited(club):
    people = (club.ann, club.bo, club.cy)
    await without_alerts(club)
    await club.begin("royalturtle start", *people[1:])

    def hands():
        return {dm["channel_id"]: (read(dm), controls(dm)) for p in people for dm in club.dms(p)}

    for _ in range(8):
        before = hands()
        await cost(club, club.move())
        changed = [dm for dm, hand in hands().items() if hand != before[dm]]
        assert sorted(c.channel for c in club.d.calls if c.kind == "channel") == sorted(changed)


async def test_a_quick_restart_edits_nothing_that_is_current(club):
    await club.begin("royalturtle start", club.bo)
    await cost(club, club.restart())
    await club.wait(1)
    assert not [call for call in club.d.calls if call.kind == "channel"]
