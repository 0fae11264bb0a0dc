"""Every way in which a round could hang, and does not."""

import pytest

from bot.features.tournaments import entries
from bot.features.tournaments.rounds import BREAK_SECONDS, SIGN_UP_LIFE
from bot.features.tournaments.tournament import TIME_LIMITS, Basis, Stage
from bot.tables import deadlines
from bot.tables.deadlines import GRACE
from storage.errors import DiskFull
from tests.bot.club import private, read
from tests.loopback import GUILD, MANAGE_MESSAGES
from tests.loopback import permissions as may

MODERATOR = {"permissions": MANAGE_MESSAGES}


async def test_a_table_at_which_nobody_moves_ends_and_its_people_may_come_back(club, night):
    await night.begin(6, "clock:30")
    idle, played = night.threads
    absent = await night.seated(idle)
    await night.finish_table(played)
    while not deadlines.is_deserted(await club.table(idle)):
        await club.wait(30)
    await club.wait(GRACE)
    assert night.tournament.stage is Stage.BREAK and night.says("Withdrawn: **Player")
    assert not any(night.is_in(who) or night.points(who) for who in absent)
    assert club.find("+0 💤", idle)
    assert "withdrawn" in private(await club.slash(absent[0], "tournament standings"))
    await club.slash(absent[0], "tournament join")
    await club.wait(BREAK_SECONDS)
    [thread] = night.threads
    assert [who in await night.seated(thread) for who in absent] == [True, False, False]


async def test_someone_who_never_moves_in_a_finished_game_is_withdrawn(club, night):
    await night.begin()
    [thread] = night.threads
    absent, *others = await night.seated(thread)
    await club.slash(absent, "camelup leave", thread)
    await night.finish_round()
    assert (night.is_in(absent), night.points(absent)) == (False, 0)
    assert all(night.is_in(who) and night.points(who) >= 4 for who in others)


async def test_the_last_one_at_a_table_cannot_keep_the_round_waiting(club, night):
    await night.begin(4, "clock:30")
    [thread] = night.threads
    last, *leavers = await night.seated(thread)
    for who in leavers:
        await club.slash(who, "camelup leave", thread)
    await night.moves(thread, 1)
    while night.threads:
        await club.wait(30)
    assert night.points(last) == 12 and [night.is_in(who) for who in leavers] == [False] * 3


async def test_leaving_and_coming_back_cannot_keep_a_table_from_ending(club, night):
    await night.begin(4, "clock:30")
    [thread] = night.threads
    await night.moves(thread, 4)
    _, restless, *others = await night.seated(thread)
    for who in others:
        await club.slash(who, "camelup leave", thread)
    began = club.wall
    while night.threads:
        await club.slash(restless, "camelup leave", thread)
        await club.slash(restless, "camelup join", thread)
        await club.wait(25)
    assert night.tournament.stage is Stage.BREAK and club.wall <= began + TIME_LIMITS[30] + 25


@pytest.mark.parametrize("how", ["stopped", "deleted"])
async def test_a_table_that_closes_before_anyone_has_moved_is_a_draw(club, night, how):
    await night.begin()
    if how == "stopped":
        await club.slash(club.bo, "camelup stop", night.threads[0], **MODERATOR)
    else:
        await club.d.delete_channel(night.threads[0])
    await club.wait(0)
    assert all(night.points(who) == 6 and night.is_in(who) for who in night.people)
    await club.wait(BREAK_SECONDS)
    assert night.says("Round 2 of 3") and club.boards(night.threads[0])


async def test_a_thread_that_is_deleted_in_mid_game_still_gives_a_result(club, night):
    await night.begin()
    await night.moves(night.threads[0], 4)
    await club.d.delete_channel(night.threads[0])
    await club.wait(0)
    await club.wait(0)
    assert sum(map(night.points, night.people)) == 24
    assert night.tournament.rounds[0][0].basis is Basis.RESULT


async def test_a_game_that_replaces_a_paused_table_is_no_part_of_the_tournament(club, night):
    await night.begin(4, "clock:30")
    [thread] = night.threads
    while not deadlines.is_deserted(await club.table(thread)):
        await club.wait(30)
    offer = (await club.slash(night.people[0], "camelup start computers:1", thread)).original
    await club.press(night.people[0], offer, "End it")
    assert night.tournament.stage is Stage.BREAK
    await club.wait(BREAK_SECONDS)
    assert "no winner" in read(night.final) and await club.table(thread)
    assert not await club.store.tournaments.champions(int(GUILD), 5)


async def test_a_table_that_cannot_be_read_is_a_draw(club, night):
    await night.begin()
    club.damage("UPDATE tables SET snapshot = '{'")
    club.expected_errors = 1
    await club.restart()
    assert all(night.points(who) == 6 for who in night.people)


async def test_a_tournament_that_cannot_be_read_frees_its_channel(club, night):
    await night.start()
    club.damage("UPDATE tournaments SET snapshot = '{'")
    club.expected_errors = 1
    await club.restart()
    assert "is open" in private(await club.slash(club.ann, "tournament start game:camelup"))


async def test_the_players_can_begin_without_the_organiser(club, night):
    await night.start()
    await club.wait(entries.ORGANISER_PATIENCE)
    for who in night.people[:2]:
        await club.press(who, night.card, "Begin")
    assert night.says("Votes to begin: 2 of the 3")
    await club.press(night.people[2], night.card, "Begin")
    await night.finish()
    assert night.final


async def test_an_abandoned_sign_up_does_not_hold_the_channel(club, night):
    await night.start(1)
    await club.wait(entries.ABANDONED_AFTER)
    await club.slash(club.bo, "tournament stop")
    assert not night.tournament
    await night.start(1)
    await club.restart(down_for=2 * SIGN_UP_LIFE)
    assert night.tournament
    await club.wait(SIGN_UP_LIFE)
    assert not night.tournament and club.find("waited too long")


async def test_a_lost_permission_is_named_and_the_round_opens_once_it_is_back(club, night):
    await night.begin()
    await night.finish_round()
    await club.d.deny(may.SEND_IN_THREADS)
    await club.wait(BREAK_SECONDS)
    assert night.says("Send Messages in Threads") and not night.threads
    await club.d.deny(0)
    await club.wait(30)
    assert club.boards(night.threads[0]) and not night.says("permission")


async def test_it_closes_if_no_thread_can_be_opened_for_a_day(club, night):
    await night.start()
    club.d.fail(400, code=160006, path="/threads", times=None)
    await club.slash(club.ann, "tournament begin")
    assert night.says("keep trying")
    await club.wait(86400 + 1)
    assert not night.tournament and len(club.find("Table 1")) == 1


@pytest.mark.parametrize("path", ["/messages", "/threads"])
@pytest.mark.parametrize("after", [False, True])
async def test_a_failed_call_opens_nothing_twice(club, night, path, after):
    await night.start(6)
    club.d.fail(503, method="POST", channel=club.channel, path=path, after=after)
    await club.slash(club.ann, "tournament begin")
    assert any(call.status == 503 for call in club.d.calls)
    await club.restart(down_for=3600)
    await club.wait(30)
    assert len(night.threads) == len(club.d.active_threads()) == len(club.find("· Table")) == 2


@pytest.mark.parametrize("failing", [1, 2, 3])
async def test_a_failed_write_opens_no_table_twice(club, night, monkeypatch, failing):
    """The writes are the round, the table's id, and that the table has opened."""
    await night.begin()
    await night.finish_round()
    save, writes = club.store.tournaments.save, []

    async def fail_once(*args):
        writes.append(args)
        if len(writes) == failing:
            raise DiskFull("full")
        await save(*args)

    monkeypatch.setattr(club.store.tournaments, "save", fail_once)
    club.expected_errors = 1
    await club.wait(BREAK_SECONDS)
    await club.restart()
    await club.wait(30)
    assert len(night.threads) == len(club.open_tables()) == 1
    assert len(club.d.active_threads()) == 2


async def test_a_result_that_could_not_be_counted_at_once_is_not_lost(club, night, monkeypatch):
    async def fail(*args):
        raise DiskFull("full")

    await night.begin()
    monkeypatch.setattr(club.store.tournaments, "save", fail)
    club.expected_errors = 1
    await night.moves(night.threads[0], 2)
    await club.slash(club.bo, "camelup stop", night.threads[0], **MODERATOR)
    await club.restart()
    await club.wait(1)
    assert night.tournament.rounds[0][0].basis is Basis.PLAYED_OUT
    assert len(set(map(night.points, night.people))) > 1


async def test_a_deleted_card_or_notice_comes_back(club, night):
    await night.start()
    await club.d.delete_message(night.card)
    await club.settle()
    trouble = club.d.fail(503, path="/threads", times=None)
    await club.slash(club.ann, "tournament begin")
    [notice] = club.find("Table 1")
    await club.d.delete_message(notice)
    trouble.release()
    await club.wait(30)
    await club.wait(30)
    assert night.card and club.boards(night.threads[0])


async def test_an_outage_cuts_no_table_short(club, night):
    await night.begin(4, "clock:30")
    [thread] = night.threads
    for who in (await night.seated(thread))[1:]:
        await club.slash(who, "camelup leave", thread)
    await club.d.begin_outage()
    await club.settle()
    await club.wait(3600)
    await club.d.end_outage()
    await club.wait(10)
    await club.restart(down_for=3600)
    await club.wait(10)
    assert night.threads == [thread]


async def test_it_closes_with_its_channel(club, night):
    await night.begin()
    await club.d.delete_channel(club.channel)
    await club.wait(1)
    assert not night.tournament and not await club.store.tournaments.live()


async def test_it_closes_when_the_bot_is_removed(club, night):
    await night.begin()
    await club.d.remove_bot()
    await club.wait(1)
    assert not night.tournament and not await club.store.tournaments.live()


async def test_someone_who_turns_up_late_and_joins_again_is_not_withdrawn(club, night):
    await night.begin()
    late = night.people[0]
    for round_, stays in ((1, True), (2, False)):
        await club.slash(late, "camelup leave", night.threads[0])
        if stays:
            assert f"round {round_ + 1}" in private(await club.slash(late, "tournament join"))
        await night.next_round()
        assert night.is_in(late) is stays


async def test_a_locked_thread_does_not_wait_for_a_long_clock(club, night):
    await night.begin(4, "clock:86400")
    await club.d.lock_thread(night.threads[0])
    await club.wait(0)
    await club.restart()
    await club.wait(GRACE)
    assert night.tournament.stage is Stage.BREAK


async def test_someone_who_is_banned_between_rounds_is_not_seated(club, night):
    await night.begin()
    await night.finish_round()
    club.d.granted |= may.BAN_MEMBERS
    await club.d.ban(night.people[0])
    await club.wait(BREAK_SECONDS)
    assert len(await night.seated(night.threads[0])) == 3
