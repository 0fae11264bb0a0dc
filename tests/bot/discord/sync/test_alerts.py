"""Nobody waits without knowing it, and no phone buzzes for anything else."""

import pytest

from bot.discord.limits import MOST_RESUMES_TOLD
from bot.tables import deadlines
from storage.people import Alerts
from tests.bot.club import read, until
from tests.bot.shortcuts import hurry, id_of, other_than_due
from tests.loopback import SILENT, links


def live_alerts(club):
    return [message for message in club.d.visible(club.channel) if message["pinged"]]


def dm_alerts(club, who):
    return [message for message in club.dms(who) if message["notified"]]


def buzzes(club, who):
    return len(club.d.notifications(who))


async def choose(club, who, way):
    await club.store.people.set_alerts(id_of(who), "en", way)


async def looking_away(club, line="camelup start"):
    """A game in which the next move hands the turn to someone who is not watching. Gives them."""
    await club.begin(line, club.bo)
    await club.move(kind="bet")
    await club.move(kind="bet")
    await club.wait(21)
    club.d.store.notifications.clear()
    return await other_than_due(club)


@pytest.mark.parametrize("game", ["camelup", "royalturtle"])
async def test_begin_mentions_everyone_in_one_message(club, game):
    await club.begin(f"{game} start", club.bo, club.cy)
    [alert] = live_alerts(club)
    assert sorted(alert["notified"]) == sorted(p["id"] for p in (club.ann, club.bo, club.cy))


async def test_one_players_bet_does_not_call_the_others_again(club):
    await club.begin("royalturtle start", club.bo, club.cy)
    await club.wait(21)
    first = await club.due()
    await club.move()
    await club.wait(11)
    assert [buzzes(club, who) for who in (club.ann, club.bo, club.cy)] == [1, 1, 1]
    assert first["id"] not in live_alerts(club)[0]["content"]


async def test_someone_who_is_not_watching_is_mentioned_at_once_until_they_move(club):
    waiting = await looking_away(club)
    await club.move(kind="bet")
    [alert] = live_alerts(club)
    assert alert["notified"] == [waiting["id"]] and "Your move" in alert["content"]
    await club.move(kind="bet")
    assert not live_alerts(club)


async def test_someone_who_is_watching_has_ten_seconds_first(club):
    await club.begin("camelup start", club.bo)
    await club.move(kind="bet")
    await club.wait(9)
    await club.move(kind="bet")
    await club.wait(9)
    assert not live_alerts(club)
    await club.wait(1)
    assert [alert["notified"] for alert in live_alerts(club)] == [[(await club.due())["id"]]]


async def test_a_watchers_alert_is_not_held_up_by_a_board_that_hangs(club):
    await club.begin("camelup start", club.bo)
    await club.move(kind="bet")
    who, stuck = await club.due(), club.d.hold(on="webhook")
    await club.d.slash(who, club.channel, "camelup bet green")
    await stuck.reached.wait()
    club.wall += 10
    club.runtime.timers.tick()
    await until(lambda: live_alerts(club))
    stuck.release()


async def test_a_watchers_alert_outlives_a_restart(club):
    await club.begin("camelup start", club.bo)
    await club.move(kind="bet")
    await club.restart()
    await club.wait(10)
    assert [alert["notified"] for alert in live_alerts(club)] == [[(await club.due())["id"]]]


async def test_an_alert_is_not_repeated_after_a_restart_or_an_eviction(club):
    waiting = await looking_away(club, "camelup start clock:86400")
    await club.move(kind="bet")
    for forget in (club.restart, lambda: club.wait(3600)):
        await forget()
        club.runtime.sync.request((await club.table()).id)
        await club.wait(1)
    assert buzzes(club, waiting) == len(live_alerts(club)) == 1


@pytest.mark.parametrize(("clock", "warnings"), [(30, 0), (90, 0), (300, 1), (86400, 1)])
async def test_long_clocks_give_one_last_warning_in_the_alerts_place(club, clock, warnings):
    waiting = await looking_away(club, f"camelup start clock:{clock}")
    await club.move(kind="bet")
    for seconds in (clock - 3, 1, 1):
        await club.wait(seconds)
    [alert] = live_alerts(club)
    assert buzzes(club, waiting) == 1 + warnings
    assert ("nearly up" in alert["content"]) == bool(warnings)


async def test_an_alert_by_dm_links_to_the_table_and_goes_when_it_is_answered(club):
    waiting = await looking_away(club)
    await choose(club, waiting, Alerts.DM)
    await club.move(kind="bet")
    [alert] = dm_alerts(club, waiting)
    assert links(alert)[0].endswith(club.channel) and f"**Club** · <#{club.channel}>" in read(alert)
    assert not live_alerts(club)
    await club.move(kind="bet")
    assert not dm_alerts(club, waiting)


async def test_someone_whose_dms_are_closed_is_mentioned_instead(club):
    waiting = await looking_away(club)
    await choose(club, waiting, Alerts.DM)
    club.d.closed_dms.add(waiting["id"])
    await club.move(kind="bet")
    assert [alert["notified"] for alert in live_alerts(club)] == [[waiting["id"]]]


@pytest.mark.parametrize(("change", "mentions"), [("no DMs", 1), ("no alerts", 0)])
async def test_the_last_warning_follows_a_choice_made_during_the_turn(club, change, mentions):
    waiting = await looking_away(club, "camelup start clock:86400")
    await choose(club, waiting, Alerts.DM)
    await club.move(kind="bet")
    if change == "no DMs":
        await club.store.people.set_dms(id_of(waiting), "en", False)
    else:
        await choose(club, waiting, Alerts.NONE)
    await club.wait(86000)
    assert not dm_alerts(club, waiting)
    assert ["nearly up" in alert["content"] for alert in live_alerts(club)] == [True] * mentions
    assert (buzzes(club, waiting) > 1) == bool(mentions)


async def test_a_clock_that_starts_again_when_a_rival_comes_back_gets_a_new_alert(club):
    waiting = await looking_away(club, "camelup start clock:90")
    rival = (await club.move(kind="bet")).who
    await club.wait(30)
    await club.slash(rival, "camelup leave")
    assert not live_alerts(club)
    await club.wait(7200)
    await club.slash(rival, "camelup join")
    assert buzzes(club, waiting) == 2 and len(live_alerts(club)) == 1


@pytest.mark.parametrize("has_moved", [False, True])
async def test_the_beginning_is_over_though_the_first_player_leaves(club, has_moved):
    await club.begin("camelup start clock:86400", club.bo, club.cy)
    first = await club.due()
    if has_moved:
        await club.move(kind="bet")
    await club.wait(40000)
    await club.slash(first, "camelup leave")
    due = await club.due()
    [alert] = live_alerts(club)
    assert alert["notified"] == [due["id"]] and "begun" not in alert["content"]
    assert buzzes(club, due) == 2


async def test_someone_who_chose_none_is_never_alerted(club):
    await choose(club, club.bo, Alerts.NONE)
    await club.begin("camelup start", club.bo)
    for _ in range(2):
        await club.wait(299)
        await club.move(kind="bet")
    assert not buzzes(club, club.bo) and buzzes(club, club.ann)


async def test_one_person_among_computers_is_not_alerted_while_they_watch(club):
    await club.begin("camelup start computers:2 difficulty:easy")
    await club.move()
    await club.due()
    await club.wait(600)
    assert not buzzes(club, club.ann)


@pytest.mark.parametrize("game", ["camelup", "royalturtle"])
async def test_all_but_alerts_and_the_result_is_silent(club, game):
    await club.begin(f"{game} start", club.bo)
    for _ in range(6):
        await club.move(kind="roll" if game == "camelup" else None)
    await club.slash(club.cy, f"{game} board")
    await hurry(club)
    seen = [*club.d.history, *club.dms(club.ann)]
    loud = {m["id"]: m for m in seen if not (m["flags"] & SILENT or m["pinged"])}
    assert ["Result" in read(message) for message in loud.values()] == [True]
    assert not live_alerts(club)


async def test_a_slow_lobby_tells_its_host_each_time_that_it_fills(club):
    await club.slash(club.ann, "royalturtle start clock:86400")
    await club.wait(2 * 86400)
    for who in (club.bo, club.cy):
        await club.slash(who, "royalturtle join")
    assert "**Bo** has joined" in read(live_alerts(club)[0])
    await club.wait(3600)
    for times, name in enumerate(("Di", "Ed"), 2):
        await club.slash(last := club.d.add_user(name), "royalturtle join")
        assert "is full" in read(live_alerts(club)[0]) and buzzes(club, club.ann) == times
        await club.slash(last, "royalturtle leave")
        assert not live_alerts(club)


async def test_an_alert_goes_when_the_clock_moves_for_its_player_or_the_game_stops(club):
    await looking_away(club, "camelup start clock:30")
    await club.move(kind="bet")
    [first] = live_alerts(club)
    await club.wait(30 + deadlines.PACE)
    [second] = live_alerts(club)
    assert second["notified"] != first["notified"]
    await club.slash(club.cy, "camelup stop", admin=True)
    assert ["no result" in alert["content"] for alert in live_alerts(club)] == [True]


async def test_an_alert_that_is_answered_on_its_way_is_removed(club):
    await looking_away(club)
    slow = club.d.hold(method="POST")
    await club.d.slash(await club.due(), club.channel, "camelup bet green")
    await slow.reached.wait()
    await club.d.slash(await club.due(), club.channel, "camelup bet orange")
    slow.release()
    await club.settle()
    assert not live_alerts(club)


async def test_a_host_hears_of_the_first_join_unless_they_are_looking(club):
    await club.slash(club.ann, "camelup start")
    await club.press(club.bo, club.board(), "Join")
    await club.press(club.ann, club.board(), "Add computer")
    await club.wait(60)
    assert not buzzes(club, club.ann)
    await club.press(club.bo, club.board(), "Leave")
    for who in (club.cy, club.bo):
        await club.press(who, club.board(), "Join")
    [alert] = live_alerts(club)
    assert "**Cy** has joined" in read(alert) and buzzes(club, club.ann) == 1


async def test_a_lobby_with_enough_people_asks_them_all_before_it_closes(club):
    await club.slash(club.ann, "camelup start")
    await club.slash(club.bo, "camelup join")
    await club.restart()
    await club.wait(55 * 60)
    [alert] = live_alerts(club)
    assert "Still want to play" in read(alert)
    assert alert["notified"] == [club.ann["id"], club.bo["id"]]
    await club.press(club.bo, club.board(), "Begin")
    assert (await club.table()).state and not club.find("Still want")


async def test_a_call_to_one_person_is_in_their_language(club):
    waiting = await looking_away(club)
    await club.slash(waiting, "help", locale="ko")
    await club.move(kind="bet")
    [alert] = live_alerts(club)
    assert "플레이할 차례예요" in read(alert) and "’s turn" in read(club.board())


async def test_someone_who_is_away_hears_that_a_rival_has_resumed_but_not_endlessly(club):
    await club.begin("camelup start clock:30", club.bo)
    while not deadlines.is_deserted(await club.table()):
        await club.wait(31)
    await club.press(club.ann, club.board(), "Resume")
    [news] = club.find("has been resumed")
    assert news["notified"] == [club.bo["id"]]
    for line in ("leave", "join") * 4:
        await club.slash(club.ann, f"camelup {line}")
    await club.restart()
    assert len(club.find("has been resumed")) == MOST_RESUMES_TOLD
