"""The bot outlasts any trouble with the gateway, and charges no player for it."""

import asyncio
import logging

import discord
import pytest

from bot.clock import Trouble
from bot.discord import connection, logs, registration, supervisor
from bot.tables import deadlines
from tests.bot.club import until
from tests.loopback import GUILD


@pytest.fixture(autouse=True)
def _no_waits(monkeypatch):
    monkeypatch.setattr(supervisor, "RETRY_SECONDS", (0.01,))
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda _: 0.01)
    monkeypatch.setattr(logging.getLogger("discord.shard"), "filters", [logs.shorten_outage])


async def moves(club, channel=None):
    return sum(seat.moves for seat in (await club.table(channel)).seats)


async def has_left(club, seconds, channel=None):
    """Whether the deadline falls in exactly so long."""
    await club.wait(seconds - 1)
    before = await moves(club, channel)
    await club.wait(1)
    return (before, await moves(club, channel)) == (0, 1)


async def back(club):
    await club.d.gateway.connected()
    await club.settle()
    await club.runtime.connection.test_links()
    await club.settle()
    assert not club.runtime.clock.stopped_by(Trouble.OFFLINE)


@pytest.fixture
async def far(club):
    """A channel on shard 1. The club's own is then on shard 0."""
    await club.close()
    club.d.gateway.set_shards(2)
    near, far = (club.d.add_channel(club.d.add_guild_on(shard)) for shard in (0, 1))
    club.channel = near
    await club.open()
    return far


async def test_discord_py_knows_its_shards_and_their_latency(club, far):
    assert club.bot.shards.keys() == {0, 1}
    assert 0 < club.bot.latency < float("inf")


@pytest.mark.parametrize("resume", [True, False])
@pytest.mark.parametrize(
    "failures", [[502, "no hello"], ["no hello"] * 2, [429, 4000, 4009, 1000, 4008]]
)
async def test_any_run_of_failures_is_outlasted_and_logged(club, caplog, failures, resume):
    await club.begin("camelup start clock:30", club.bo)
    await club.wait(10)
    club.d.gateway.fail_next = list(failures)
    await club.d.gateway.close(1001, resume)
    await back(club)
    assert await has_left(club, 20)
    await club.move()
    assert await moves(club) == 2
    assert "Discord cannot be reached" in caplog.text


async def test_a_lone_disconnection_is_resumed_by_the_same_client(club):
    bot = club.bot
    for _ in range(supervisor.MOST_DISCONNECTIONS + 1):
        await club.d.drop_connection()
    assert club.bot is bot and club.d.gateway.identifies == 1


@pytest.mark.parametrize("code", [4007, 4009])
async def test_a_session_that_cannot_be_resumed_is_begun_afresh(club, code):
    await club.begin("camelup start", club.bo)
    gateway = club.d.gateway
    await gateway.close(code)
    await back(club)
    await club.move()
    assert await moves(club) == 1
    assert gateway.identifies == 2 and gateway.knocks <= 5


async def test_a_late_ready_is_waited_for_on_one_connection(club):
    await club.begin("camelup start clock:30", club.bo)
    gateway = club.d.gateway
    gateway.ready_gate.clear()
    await gateway.close(resume=False)
    await until(lambda: gateway.identifies == 2)
    await club.wait(600)
    await club.runtime.connection.test_links()
    knocks = gateway.knocks
    gateway.ready_gate.set()
    await back(club)
    assert (gateway.identifies, gateway.knocks) == (2, knocks)
    assert await has_left(club, 30)


async def test_an_event_that_cannot_be_parsed_is_logged_as_a_bug_and_outlasted(club, caplog):
    await club.begin("camelup start", club.bo)
    club.expected_errors, bot = 1, club.bot
    club.d.gateway.emit("GUILD_ROLE_UPDATE", {"guild_id": GUILD})
    await until(lambda: club.bot is not bot)
    await back(club)
    await club.move()
    assert await moves(club) == 1
    assert "parse_guild_role_update" in caplog.text and "cannot be reached" not in caplog.text


async def test_a_gateway_that_never_speaks_is_given_up_on(club):
    await club.close()
    await club.open(heartbeat_timeout=0.3)
    knocks, club.d.gateway.fail_next = club.d.gateway.knocks, ["mute"]
    await club.d.gateway.close()
    await club.d.gateway.connected()
    assert club.d.gateway.knocks >= knocks + 2


@pytest.mark.parametrize("code", [4004, 4010, 4011, 4012, 4013, 4014])
async def test_a_fatal_close_code_is_not_tried_again(club, code):
    knocks = club.d.gateway.knocks
    await club.d.gateway.close(code)
    await asyncio.wait([club.online])
    assert club.d.gateway.knocks == knocks
    with pytest.raises((discord.ConnectionClosed, discord.PrivilegedIntentsRequired)):
        await club.close()


async def test_the_days_last_identifies_are_never_spent(club, caplog):
    gateway = club.d.gateway
    gateway.identifies_left, gateway.reset_after = 1, 0.05
    await gateway.close(resume=False)
    await until(lambda: caplog.text.count("no more sessions today") > 1)
    gateway.identifies_left = 1000
    await gateway.connected()
    assert gateway.identifies == 2


@pytest.mark.parametrize("silent_for", [10, 25, 500])
async def test_time_on_a_silent_link_is_given_back(club, monkeypatch, silent_for):
    await club.begin("camelup start clock:30", club.bo)
    await club.wait(10)
    await club.runtime.connection.test_links()
    async with club.d.gateway.silent():
        await club.d.quiet()  # frames that were already on their way arrive
        with monkeypatch.context() as patch:
            patch.setattr(connection, "ANSWER_SECONDS", 0.05)
            await club.wait(silent_for)
            assert await moves(club) == 0
            await club.runtime.connection.test_links()
    await back(club)
    assert await has_left(club, 20)


async def test_a_server_that_never_answers_is_not_taken_for_a_silent_link(club, monkeypatch):
    channel = club.d.add_channel(club.d.add_guild())
    await club.begin("camelup start clock:30", club.bo, channel=channel)
    club.d.guilds[GUILD].available = False  # and the bot is not told
    with monkeypatch.context() as patch:
        patch.setattr(connection, "ANSWER_SECONDS", 0.05)
        await club.wait(10)
        await club.runtime.connection.test_links()
    await back(club)
    assert await has_left(club, 30, channel)


async def test_a_ban_of_the_address_is_sat_out_with_no_call_and_no_clock_running(club, caplog):
    await club.begin("camelup start clock:30", club.bo)
    club.d.ban_address(3600)
    await club.move(wait=False)
    club.d.calls.clear()
    for _ in range(9):
        await club.wait(399)
        await club.runtime.connection.test_links()
    assert not club.d.calls
    assert "takes no calls from this address for 3600 s" in caplog.text
    await club.wait(10)
    await back(club)
    await club.wait(2)
    await club.wait(20)
    assert await moves(club) == 1 and await club.is_current()


@pytest.mark.parametrize("restart", [False, True])
async def test_a_shard_that_is_down_holds_only_its_own_tables(club, far, restart):
    for channel in (far, club.channel):
        await club.begin("camelup start clock:30", club.bo, channel=channel)
    await club.wait(10)
    async with club.d.disconnected(shard=1):
        await until(lambda: club.runtime.clock.stopped_by(Trouble.OFFLINE))
        assert await has_left(club, 20)
        await club.wait(100)
        if restart:
            await club.close()
            club.d.gateway.shards[1].reachable.set()
            await club.open()
    await back(club)
    assert await has_left(club, 20, far)


async def test_nobody_who_plays_by_dm_is_late_while_dms_cannot_arrive(club, far):
    await club.begin("royalturtle start clock:30", club.bo, channel=far)
    async with club.d.disconnected(shard=0):
        await until(lambda: not club.runtime.connection.is_up(0))
        await club.wait(60)
    await back(club)
    assert await has_left(club, 30, far)


async def test_computers_go_on_after_the_machines_time_is_set_back(club):
    await club.begin("royalturtle start computers:1")
    await club.move()
    before = await moves(club)
    club.wall -= 3600
    await club.wait(0)
    await club.wait(deadlines.PACE + 0.01)
    assert await moves(club) == before + 1


@pytest.mark.parametrize(
    ("status", "said"), [(400, "refused to register"), (503, "not registered yet")]
)
async def test_games_go_on_while_the_commands_cannot_be_registered(
    club, monkeypatch, caplog, status, said
):
    monkeypatch.setattr("bot.discord.client.SECONDS_TO_REGISTER", 0)
    monkeypatch.setattr(registration, "SECONDS_AFTER_REFUSAL", 0)
    await club.begin("camelup start", club.bo)
    await club.store.meta.set("commands", "older ones")
    club.expected_errors = int(status == 400)
    club.d.fail(status, on="other", method="PUT")
    retry = club.d.hold(on="other", method="PUT")
    await club.restart()
    await retry.reached.wait()
    await club.move()
    assert await moves(club) == 1
    assert said in caplog.text
    assert "cannot be reached" not in caplog.text
