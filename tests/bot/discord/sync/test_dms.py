"""DMs are opened slowly and once, and nobody depends on them."""

import pytest

from bot.discord.sync.dms import FIRST_WAIT
from storage.people import Alerts
from tests.bot.shortcuts import id_of
from tests.loopback import controls

OPENING = "/users/@me/channels"


def openings(club):
    return [call for call in club.d.calls if call.path == OPENING]


async def test_a_dm_is_opened_once_whatever_the_tables_and_restarts(club):
    await club.begin("royalturtle start", club.bo)
    await club.restart()
    await club.begin("royalturtle start", club.bo, channel=club.d.add_channel())
    assert len(openings(club)) == 2
    assert len(club.dms(club.ann)) == len(club.dms(club.bo)) == 2


async def test_a_stored_dm_that_is_another_bots_is_opened_afresh(club):
    await club.store.people.enrol(id_of(club.bo), "en")
    foreign = club.d.dm_of(club.cy)
    await club.store.people.set_dm_channel(id_of(club.bo), int(foreign))
    club.d.fail(403, code=50001, channel=foreign, times=None)
    await club.begin("royalturtle start", club.bo)
    await club.wait(1)
    assert len(club.dms(club.bo)) == 1


@pytest.mark.parametrize("status", [400, 403])
async def test_dms_opened_too_quickly_count_as_closed_for_a_while(club, status):
    trouble = club.d.fail(status, code=40003, on="other", path=OPENING, times=None)
    await club.begin("royalturtle start clock:86400", club.bo)
    for _ in range(4):
        await club.wait(1)
        await club.move()
    assert trouble.hits == 2 and len(club.find("DM")) == 2
    trouble.release()
    await club.wait(FIRST_WAIT)
    await club.move()
    assert club.dms(club.ann) and club.dms(club.bo)


async def test_in_a_quarantine_the_host_is_told_once_and_alerts_are_mentions(club, caplog):
    club.d.is_quarantined, club.expected_errors = True, 1
    for who in (club.ann, club.bo):
        await club.store.people.set_alerts(id_of(who), "en", Alerts.DM)
    await club.begin("royalturtle start clock:86400", club.bo)
    for _ in range(4):
        await club.move()
    assert len(openings(club)) == 2 and len(club.find("DM")) == 2
    await club.wait(30)
    [alert] = club.find("Your move")
    assert alert["notified"] == [(await club.due())["id"]]
    assert "quarantined the bot" in caplog.text


@pytest.mark.parametrize("club_options", [{"paces": {"DMS_OPENED_A_MINUTE": 1}}])
async def test_those_whose_dms_must_wait_are_mentioned_and_play_from_the_panel(club):
    club.d.most_dms_at_once, people = 1, (club.ann, club.bo, club.cy)
    for who in people:
        await club.store.people.set_alerts(id_of(who), "en", Alerts.DM)
    await club.begin("royalturtle start clock:86400", club.bo, club.cy)
    while club.dms(who := await club.due()):
        await club.move()
    await club.wait(30)
    assert who["id"] in club.find("Your move")[0]["notified"]
    panel = (await club.slash(who, "royalturtle hand")).original
    await club.press(who, panel, controls(panel)[0])
    assert await club.due() is not who
    assert [call.status for call in openings(club)] == [200] and not club.find("DM")

    await club.restart(down_for=60)
    await club.move()
    assert sum(bool(club.dms(who)) for who in people) == 2
