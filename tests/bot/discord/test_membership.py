"""People who have gone from the server, or whom a moderator takes off its leaderboard."""

import pytest

from bot.discord import membership
from bot.discord.transport.pacer import Pacer
from bot.tables import deadlines
from tests.bot.club import private, read
from tests.bot.features.rankings.test_rankings import listed
from tests.bot.shortcuts import answer, hurry, id_of, store_game
from tests.loopback import GUILD, MANAGE_MESSAGES, MEMBER, controls
from tests.loopback.permissions import BAN_MEMBERS

MODERATOR = {"permissions": int(MEMBER) | MANAGE_MESSAGES}


@pytest.fixture
def busy(monkeypatch):
    monkeypatch.setattr(Pacer, "has_room_to_spare", False)


def look_ups(club):
    return sum("/members/" in call.path for call in club.d.calls)


async def on_leaderboard(club, period="all"):
    line = f"leaderboard royalturtle period:{period}"
    return sorted(listed(answer(await club.slash(club.cy, line))))


async def press_in_dm(club, who):
    """Makes the first move that their hand offers."""
    hand = club.dms(who)[-1]
    control = next(c for c in controls(hand) if c["custom_id"].startswith("move:"))
    value = control["options"][0]["value"] if "options" in control else None
    return await club.press(who, hand, control, value)


async def seat_of(club, who):
    table = await club.table()
    return table.seats[table.seat_of(id_of(who))]


async def test_someone_who_has_gone_cannot_play_on_by_dm_and_is_not_listed(club):
    await store_game(club, club.ann, club.bo)
    await club.begin("royalturtle start", club.bo)
    for who in (club.ann, club.bo):
        await press_in_dm(club, who)
    gone = await club.due()
    other = club.ann if gone is club.bo else club.bo
    club.d.leave(gone)
    assert "no longer in this game’s server" in read(answer(await press_in_dm(club, gone)))
    seat = await seat_of(club, gone)
    assert (seat.own_moves, seat.is_person) == (1, False)
    await hurry(club)
    [standings] = club.find("no longer in this server")
    assert f"**{other['username']}** wins" in read(standings)
    assert read(standings).count("rating ") == 2  # the winner's, and the footer's
    for period in ("all", "season", "30d"):
        assert await on_leaderboard(club, period) == [other["username"]]


async def test_someone_who_comes_back_is_listed_again_with_the_loss(club):
    await club.begin("royalturtle start", club.bo)
    for _ in range(2):
        await club.move()
    club.d.leave(club.bo)
    club.wall += membership.TRUSTED_BRIEFLY + 1
    await hurry(club)
    assert await on_leaderboard(club) == ["Ann"]
    club.d.rejoin(club.bo)
    await store_game(club, club.ann, club.bo)
    assert await on_leaderboard(club) == await on_leaderboard(club, "season") == ["Ann", "Bo"]
    assert (await club.store.rankings.stats(int(GUILD), id_of(club.bo)))["royalturtle"].form[0] == 2


async def test_a_ban_that_discord_reports_takes_effect_at_once(club):
    club.d.granted = BAN_MEMBERS
    await store_game(club, club.ann, club.bo)
    lobby = club.d.add_channel()
    await club.begin("royalturtle start", club.bo)
    await club.slash(club.bo, "camelup start", lobby)
    await club.slash(club.cy, "camelup join", lobby)
    await club.d.ban(club.bo)
    await club.settle()
    assert not (await seat_of(club, club.bo)).is_person
    assert (await club.table(lobby)).names == ("Cy",)
    assert await on_leaderboard(club) == ["Ann"] and not look_ups(club)


async def test_a_busy_bot_asks_rarely_and_no_move_waits_for_the_answer(club, busy):
    await club.begin("royalturtle start clock:86400", club.bo)
    await press_in_dm(club, club.ann)
    assert not look_ups(club)
    club.d.leave(club.bo)
    club.wall += membership.TRUSTED_WHEN_BUSY + 1
    slow = club.d.hold(on="any", path="/members/")
    hand = club.dms(club.bo)[-1]
    await club.d.press(club.bo, hand, controls(hand)[0])
    assert (await seat_of(club, club.bo)).own_moves == 1
    slow.release()
    await club.settle()
    while await club.due() is club.ann:
        await press_in_dm(club, club.ann)
    assert "no longer" in read(answer(await press_in_dm(club, club.bo)))
    assert look_ups(club) <= 2


async def test_a_busy_bot_asks_about_the_winner_first_and_the_rest_for_a_leaderboard(club, busy):
    await club.begin("royalturtle start rounds:3", club.bo)
    for who in (club.ann, club.bo):
        await press_in_dm(club, who)
        club.d.leave(who)
    club.wall += membership.TRUSTED_BRIEFLY + 1
    await hurry(club)
    [summary] = await club.store.results.recent(int(GUILD), 1)
    finished = await club.store.results.get(int(GUILD), summary.id)
    seats = finished.result.seats
    is_best = [seat.score == max(other.score for other in seats) for seat in seats]
    assert [seat.gone for seat in seats] == is_best and look_ups(club) == sum(is_best) == 1
    assert await on_leaderboard(club) == []


@pytest.mark.parametrize("trouble", ["error", "silence"])
async def test_a_move_goes_through_when_discord_does_not_say(club, monkeypatch, trouble):
    monkeypatch.setattr(membership, "PRESS_PATIENCE", 0.01)
    await club.begin("royalturtle start", club.bo)
    aim = {"on": "any", "path": "/members/"}
    slow = club.d.fail(503, **aim) if trouble == "error" else club.d.hold(**aim)
    hand = club.dms(club.bo)[-1]
    await club.d.press(club.bo, hand, controls(hand)[0])
    assert (await seat_of(club, club.bo)).own_moves == 1
    slow.release()
    await club.settle()


async def test_a_rematch_played_by_dm_lists_people_by_their_present_names_in_the_server(club):
    await club.begin("royalturtle start", club.bo)
    await hurry(club)
    club.d.set_nick(club.bo, "Bobby")
    await club.press(club.ann, club.find("· Result")[0], "Rematch")
    await club.slash(club.ann, "royalturtle begin")
    await press_in_dm(club, club.bo)
    assert "Bobby" in read(club.board())
    await hurry(club)
    assert await on_leaderboard(club) == ["Ann", "Bobby"]


async def test_a_moderator_takes_one_person_off_the_leaderboard_and_puts_them_back(club):
    await store_game(club, club.ann, club.bo)
    assert "Manage Messages" in private(await club.slash(club.cy, "unlist player:Bo"))
    assert not await club.d.autocomplete(club.cy, club.channel, "unlist player:b")
    [choice] = await club.d.autocomplete(club.cy, club.channel, "unlist player:b", **MODERATOR)
    panel = answer(await club.slash(club.cy, f"unlist player:{choice['value']}", **MODERATOR))
    await store_game(club, club.ann, club.bo)
    await club.restart()
    assert await on_leaderboard(club) == await on_leaderboard(club, "season") == ["Ann"]
    assert "Manage Messages" in private(await club.press(club.cy, panel, "Put them back"))
    await club.press(club.cy, panel, "Put them back", **MODERATOR)
    assert await on_leaderboard(club) == ["Ann", "Bo"]


async def test_a_typed_name_must_mean_one_person(club):
    twin = club.d.add_user("bo")
    await store_game(club, club.ann, club.bo, twin)
    for typed in ("Bo", "A", "nobody", "9" * 30):
        it = await club.slash(club.cy, "unlist", player=typed, **MODERATOR)
        assert "can’t tell who" in private(it)
    choices = await club.d.autocomplete(club.cy, club.channel, "unlist player:bo", **MODERATOR)
    assert len({choice["name"].lower() for choice in choices}) == 2
    for typed in ("@ann ", f"<@{twin['id']}>"):
        await club.slash(club.cy, "unlist", player=typed, **MODERATOR)
    assert await on_leaderboard(club) == ["Bo"]


async def test_guests_take_over_from_an_idle_host_and_joining_does_not_keep_a_lobby_open(club):
    await club.slash(club.ann, "camelup start")
    await club.slash(club.bo, "camelup join")
    expiry = deadlines.expiry(await club.table())
    assert "anyone seated can" in private(await club.slash(club.bo, "camelup begin"))
    await club.wait(deadlines.IDLE_UNTIL_PAUSED + 1)
    await club.slash(club.cy, "camelup join")
    assert deadlines.expiry(await club.table()) == expiry
    await club.slash(club.bo, "camelup begin")
    assert (await club.table()).state


async def test_a_host_who_has_left_the_server_gives_up_the_lobby_at_once(club):
    await club.slash(club.ann, "camelup start clock:86400")
    for who in (club.bo, club.cy):
        await club.slash(who, "camelup join")
    club.d.leave(club.ann)
    await club.wait(60)
    await club.slash(club.bo, "camelup begin")
    table = await club.table()
    assert table.state and sorted(table.names) == ["Bo", "Cy"]


async def test_a_lobby_on_the_one_day_clock_stays_open_for_days(club):
    await club.slash(club.ann, "camelup start clock:86400")
    await club.wait(6 * 86400)
    await club.slash(club.bo, "camelup join")
    assert (await club.table()).names == ("Ann", "Bo")
    for _ in range(2):
        await club.wait(86400)
    assert not await club.table()


async def test_someone_who_has_only_solved_a_puzzle_can_be_unlisted(club):
    await club.store.puzzles.answer(id_of(club.bo), 1, "roll", True)
    await club.store.puzzles.join_server(int(GUILD), id_of(club.bo), "Bo")
    assert await club.store.puzzles.solvers(int(GUILD), 1)
    await club.slash(club.cy, "unlist player:Bo", **MODERATOR)
    assert not await club.store.puzzles.solvers(int(GUILD), 1)


@pytest.mark.parametrize(("clock", "late"), [(86400, 6.5 * 86400), (300, 58 * 60)])
async def test_a_guest_who_joins_late_can_begin_before_the_lobby_closes(club, clock, late):
    await club.slash(club.ann, f"camelup start clock:{clock}")
    await club.slash(club.cy, "camelup join")
    wait = "24 hours" if clock == 86400 else "5 min"
    assert f"nothing for {wait}," in private(await club.slash(club.cy, "camelup begin"))
    await club.slash(club.cy, "camelup leave")
    await club.wait(late)
    for line in ("join", "begin"):
        await club.slash(club.bo, f"camelup {line}")
    assert (await club.table()).state
