"""Time in which nobody could move is charged to nobody."""

import pytest

from bot.clock import Clock
from bot.discord.sync.alerts import WATCHERS_WAIT
from bot.tables import deadlines
from tests.bot.club import read, until
from tests.loopback import GUILD

DAY = 86400


async def bot_is_down(club):
    await club.restart(down_for=DAY)


async def gateway_is_down(club, resume=True):
    async with club.d.disconnected(resume):
        await until(lambda: not club.runtime.clock.is_running)
        await club.wait(DAY)


async def session_is_lost(club):
    await gateway_is_down(club, resume=False)


async def server_is_down(club):
    await club.d.begin_outage()
    await club.wait(DAY)
    await club.d.end_outage()


@pytest.mark.parametrize("outage", [bot_is_down, gateway_is_down, session_is_lost, server_is_down])
async def test_the_time_left_is_kept_and_the_board_shows_the_new_deadline(club, outage):
    await club.begin("camelup start clock:90", club.bo)
    await club.wait(40)
    await outage(club)
    await club.wait(0)
    await club.wait(0)
    deadline = f"<t:{int(club.wall + 50)}:R>"
    assert deadline in read(club.board())
    [reminder] = club.find("Your move")
    assert deadline in read(reminder)
    await club.wait(49)
    assert not any(seat.moves for seat in (await club.table()).seats)
    await club.wait(1)
    assert any(seat.moves for seat in (await club.table()).seats)


async def test_a_lobby_does_not_expire_while_the_bot_is_down(club):
    await club.slash(club.ann, "camelup start")
    await club.restart(down_for=40 * DAY)
    await club.wait(3599)
    await club.press(club.bo, club.board(), "Join")
    assert (await club.table()).names == ("Ann", "Bo")


async def test_an_outage_in_one_server_stops_no_clock_in_another(club):
    elsewhere = club.d.add_channel(club.d.add_guild())
    await club.begin("camelup start clock:30", club.bo, channel=elsewhere)
    await club.d.begin_outage()
    await club.wait(30)
    assert "timed out" in read(club.board(elsewhere))


async def test_computers_move_at_a_table_that_is_played_during_its_servers_outage(club):
    await club.begin("camelup start computers:1")
    await club.due()
    await club.d.dispatch("GUILD_DELETE", {"id": GUILD, "unavailable": True})
    await club.wait(1)
    await club.move(kind="bet")
    await club.wait(2)
    assert deadlines.awaited(await club.table())


@pytest.mark.parametrize("jump", [DAY, 6, -1, -DAY])
def test_the_clock_leaves_out_sleep_and_any_setting_of_the_machines_time(jump):
    wall = [100.0]
    clock = Clock(lambda: wall[0], longest_gap=5)
    wall[0] += 4
    assert clock.now() == 104
    wall[0] += jump
    assert clock.now() == 104
    wall[0] += 1
    assert clock.now() == 105
    assert clock.timestamp(110) == wall[0] + 5


async def moves_made(club):
    return sum(seat.moves for seat in (await club.table()).seats)


@pytest.mark.parametrize("seconds", [20, 140])
@pytest.mark.parametrize("hidden", ["turn", "alert"])
async def test_a_clock_waits_while_discord_cannot_show_the_turn_or_its_alert(club, seconds, hidden):
    await club.begin("camelup start clock:30", club.bo)
    outage = club.d.fail(503, times=None)
    if hidden == "turn":
        club.d.fail(404, on="webhook", times=None)  # or a token would still edit the board
    await club.move()
    await club.wait(used := 0 if hidden == "turn" else WATCHERS_WAIT)
    await club.wait(seconds - 10)
    outage.release()
    await club.wait(10)
    for _ in range(29 - used):
        await club.wait(1)
    assert await moves_made(club) == 1
    await club.wait(1)
    assert await moves_made(club) == 2


async def test_an_old_alert_that_cannot_be_deleted_stops_no_clock(club):
    await club.begin("camelup start clock:30", club.bo)
    trouble = club.d.fail(503, times=None, method="DELETE")
    await club.move()
    await club.wait(30)
    assert trouble.hits and await moves_made(club) == 2


async def test_taking_the_bots_permissions_away_stops_no_clock(club):
    await club.begin("camelup start clock:30", club.bo)
    club.d.fail(403, code=50013, times=None)
    await club.move()
    await club.wait(30)
    assert await moves_made(club) == 2
