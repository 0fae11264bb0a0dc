"""A night that has a time: its call, its check-in, its start, and the weeks after it."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments.schedule import CHECK_IN_SECONDS
from bot.features.tournaments.tournament import MOST, Entrant, Stage
from bot.ui.message import height
from tests.bot.club import private, read
from tests.bot.features.settings.test_privacy import NAME, erase, traces
from tests.bot.shortcuts import answer, id_of
from tests.loopback import SILENT
from tests.loopback import permissions as may

HOUR, DAY = 3600, 86400
SOON = {"when": "in 2 hours"}


async def test_entrants_are_called_and_it_begins_with_those_who_check_in(club, night):
    await night.start(5, name="Friday *Cup*", **SOON)
    at = int(club.wall) + 2 * HOUR
    assert night.says(f"<t:{at}:F>") and night.says(r"Friday \*Cup\*")
    await club.wait(2 * HOUR - CHECK_IN_SECONDS - 1)
    assert not night.calls()
    await club.wait(1)
    [call] = night.calls()
    assert all(len(club.d.notifications(who)) == 1 for who in night.people)
    for who in night.people[:3]:
        assert "checked in" in private(await club.press(who, call, "Check in"))
    assert "checked in" in private(await night.newcomer())
    assert night.says("4 of 6") and height(read(night.card)) <= 20
    await club.wait(CHECK_IN_SECONDS - 1)
    assert night.tournament.stage is Stage.SIGN_UP
    await club.wait(1)
    seated = await night.seated(night.threads[0])
    assert sorted(map(id_of, seated)) == sorted(map(id_of, [*night.people[:3], night.people[5]]))
    assert len(night.calls()) == 1
    assert "round 2" in private(await club.slash(night.people[3], "tournament join"))


async def test_the_time_is_read_in_the_servers_zone_and_shown_as_each_readers_own(club, night):
    await club.slash(club.ann, "settings timezone:서울", admin=True)
    it = await club.slash(club.ann, "tournament start camelup", when="토요일 저녁 8시", locale="ko")
    at = int(datetime(2027, 1, 16, 20, tzinfo=ZoneInfo("Asia/Seoul")).timestamp())
    assert f"<t:{at}:F>" in private(it) and "Asia/Seoul" in private(it)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"when": "yesterday"}, "can’t read"),
        ({"when": "friday 8"}, "morning or evening"),
        ({"when": "<t:5>"}, "in the past"),
        ({"when": "in 61 days"}, "over 60 days"),
        ({"repeat": "weekly"}, "needs a time"),
    ],
)
async def test_a_bad_time_opens_nothing(club, night, options, said):
    assert said in private(await club.slash(club.ann, "tournament start camelup", **options))
    assert not night.tournament


async def test_nobody_else_can_begin_move_or_cancel_it_however_long_it_waits(club, night):
    await night.start(4, when="in 30 days")
    await club.wait(20 * DAY)
    before = night.tournament
    for who in (*night.people, club.bo):
        for line, extra in (("begin", {}), ("stop", {}), ("move", SOON)):
            said = private(await club.slash(who, f"tournament {line}", **extra))
            assert "Only the organiser or a moderator" in said
    assert night.tournament == before


async def test_the_card_says_who_moved_began_or_cancelled_it(club, night):
    await night.start(4, **SOON)
    await club.slash(club.bo, "tournament move", when="in 3 hours", admin=True)
    assert night.says("Moved by **Bo**") and night.says(f"<t:{int(club.wall) + 3 * HOUR}:F>")
    assert ["Moved by" in read(m) for m in club.d.notifications(night.people[0])] == [True]
    await club.press(club.ann, night.card, "Begin now")
    assert night.says("Begun early by **Ann**") and night.threads
    card = night.card
    await club.slash(club.cy, "tournament stop", admin=True)
    assert "Cancelled by **Cy**" in read(card)


async def test_moving_it_undoes_the_check_in_and_cannot_be_used_to_pester(club, night):
    await night.start(4, **SOON)
    await night.until_call()
    await night.check_in()
    said = [private(await club.slash(club.ann, "tournament move", **SOON)) for _ in range(5)]
    assert ["begins on" in each for each in said] == [True] * 4 + [False]
    early = await club.press(night.people[0], night.calls()[0], "Check in")
    assert "too early" in private(early)
    await night.until_call()
    assert night.says("0 of 4") and len(night.calls()) == 2
    assert "0 have checked in" in private(await club.slash(club.ann, "tournament begin"))


async def test_with_too_few_it_says_so_and_closes(club, night):
    await night.start(4, **SOON)
    await night.until_call()
    await night.check_in(3)
    await club.wait(CHECK_IN_SECONDS)
    assert not night.tournament and not await club.store.tournaments.live()
    card, news = club.find("Fewer than 4 people checked in")
    assert card["embeds"] and not news["flags"] & SILENT


async def test_on_the_one_day_clock_the_call_comes_a_day_before(club, night):
    await night.start(4, "clock:86400", when="in 3 days")
    await club.wait(2 * DAY)
    await night.check_in()
    await club.wait(DAY)
    assert night.threads


@pytest.mark.parametrize("was_called", [True, False])
async def test_after_downtime_there_is_a_fresh_check_in_and_one_start(club, night, was_called):
    await night.start(4, **SOON)
    if was_called:
        await night.until_call()
        await night.check_in()
    await club.restart(down_for=night.tournament.schedule.at + HOUR - club.wall)
    await club.wait(0)
    assert night.says("0 of 4") and len(night.calls()) == 1 + was_called
    await night.check_in()
    await club.restart()
    await club.wait(CHECK_IN_SECONDS)
    await club.restart()
    assert len(club.d.active_threads()) == 1 and len(night.calls()) == 1 + was_called


async def test_downtime_before_the_night_does_not_move_it(club, night):
    await night.start(4, when="in 3 days")
    at = night.tournament.schedule.at
    await club.restart(down_for=DAY)
    await night.until_call()
    await night.check_in()
    await club.restart(down_for=120)
    await club.wait(at - club.wall)
    assert night.threads and len(night.calls()) == 1


async def test_hours_late_it_is_off_and_next_weeks_is_not(club, night):
    await night.start(4, "repeat:weekly", **SOON)
    at = night.tournament.schedule.at
    await club.restart(down_for=16 * DAY)
    await club.wait(0)
    assert club.find("I was offline") and not night.calls()
    assert night.tournament.schedule.at == at + 21 * DAY


async def test_a_call_to_a_full_house_fits_and_reaches_everyone_once(club, night):
    await night.start(0, name="_" * 60, **SOON)
    people = [club.d.add_user(f"Player{number}") for number in range(MOST)]
    entrants = tuple(Entrant(person=id_of(who), name=who["username"]) for who in people)
    await club.tournaments.change(night.tournament.id, lambda t, _: t.but(entrants=entrants))
    await night.until_call()
    await club.restart()
    assert [len(club.d.notifications(who)) for who in people] == [1] * MOST
    assert len(night.calls()) == 2


async def test_a_call_by_dm_is_answered_there(club, night):
    await night.start(4, **SOON)
    who = night.people[0]
    await club.slash(who, "games alerts:dm", locale="ko")
    await night.until_call()
    [call] = club.dms(who)
    assert who["id"] not in night.calls()[0]["content"]
    assert "체크인했어요" in read(answer(await club.press(who, call, "체크인", locale="ko")))
    assert night.says("1 of 4")


async def test_a_weekly_night_keeps_its_local_hour_and_stops_after_three_empty_ones(club, night):
    await club.slash(club.ann, "settings", timezone="new york", admin=True)
    await night.start(0, "repeat:weekly", when="2027-03-05 20:00")
    times = []
    while night.tournament:
        at = datetime.fromtimestamp(night.tournament.schedule.at, ZoneInfo("America/New_York"))
        times.append(f"{at:%m-%d %H:%M %Z}")
        await night.until_call()
        await club.wait(CHECK_IN_SECONDS)
    assert times == ["03-05 20:00 EST", "03-12 20:00 EST", "03-19 20:00 EDT"]
    assert len(club.find("3 weeks in a row")) == 1


async def test_one_week_can_be_moved_or_skipped_and_all_can_be_stopped(club, night):
    await night.start(0, "repeat:weekly", **SOON)
    at = night.tournament.schedule.at

    async def stop(label):
        await club.press(club.ann, answer(await club.slash(club.ann, "tournament stop")), label)

    await club.slash(club.ann, "tournament move", when="in 2 days")
    await stop("Only this week")
    assert night.tournament.schedule.at == at + 7 * DAY
    await club.slash(club.ann, "tournament move repeat:weekly", when=f"<t:{at + 8 * DAY}>")
    await stop("Only this week")
    assert night.tournament.schedule.at == at + 15 * DAY
    await stop("Stop for good")
    assert not night.tournament


async def test_the_organiser_is_told_once_of_a_lost_permission_and_a_deleted_channel(club, night):
    await night.start(0, "repeat:weekly", **SOON)
    await club.d.deny(may.EMBED)
    await club.settle()
    await club.restart()
    assert ["Embed Links" in read(dm) for dm in club.dms(club.ann)] == [True]
    await club.d.delete_channel(club.channel)
    await club.settle()
    await club.restart()
    assert ["deleted" in read(dm) for dm in club.dms(club.ann)] == [False, True]
    assert not await club.store.tournaments.live()


async def test_a_moderator_who_moved_it_can_be_erased(club, night):
    zeb = club.d.add_user(NAME)
    await night.start(0, **SOON)
    await club.slash(zeb, "tournament move", admin=True, **SOON)
    await erase(club, zeb)
    assert night.says("Moved by **Former player**") and not traces(club, zeb)
