"""The bot outlasts any trouble with the gateway, and charges no player for it."""

import asyncio

import discord
import pytest

from bot.discord import shards
from bot.discord.cogs import registration
from bot.tables import deadlines
from tests.bot.club import until


@pytest.fixture(autouse=True)
def _no_waits(monkeypatch):
    monkeypatch.setattr(shards, "RETRY_SECONDS", (0.01,))


async def moves(club, channel=None):
    return sum(seat.moves for seat in (await club.table(channel)).seats)


async def has_left(club, seconds, channel=None):
    """Whether the deadline falls in exactly so long."""
    await club.wait(seconds - 1)
    before = await moves(club, channel)
    await club.wait(1)
    return (before, await moves(club, channel)) == (0, 1)


async def back(club):
    await until(lambda: all(shard.is_up for shard in club.runtime.connection._shards))
    await club.settle()


@pytest.fixture
async def far(club):
    """A channel on shard 1. The club's own is then on shard 0."""
    await club.close()
    club.d.gateway.set_shards(2)
    near, far = (club.d.add_channel(club.d.add_guild_on(shard)) for shard in (0, 1))
    club.channel = near
    await club.open()
    return far


@pytest.mark.parametrize("resume", [True, False])
@pytest.mark.parametrize(
    "failures", [[502, "no hello"], ["no hello"] * 3, [429, 4000, 503, 4009, 1000, 4008]]
)
async def test_any_run_of_failures_is_outlasted_and_logged(club, caplog, failures, resume):
    await club.begin("camelup start", club.bo)
    club.d.gateway.fail_next = list(failures)
    await club.d.gateway.close(1001, resume)
    await club.d.gateway.connected()
    await club.move()
    assert await moves(club) == 1
    assert caplog.text.count("is cut off from Discord") > len(failures)
    assert club.d.gateway.identifies == 1 or not resume


async def test_a_gateway_that_never_speaks_is_given_up_on(club, monkeypatch, caplog):
    monkeypatch.setattr(shards, "CONNECT_SECONDS", 0.3)
    club.d.gateway.fail_next = ["mute"]
    await club.d.gateway.close()
    await club.d.gateway.connected()
    assert "(no answer)" in caplog.text


@pytest.mark.parametrize("code", [4004, 4010, 4011, 4012, 4013, 4014])
async def test_a_fatal_close_code_is_not_tried_again(club, code):
    knocks, [task] = club.d.gateway.knocks, club.runtime.connection._tasks
    await club.d.gateway.close(code)
    await asyncio.wait([task])
    assert club.d.gateway.knocks == knocks
    with pytest.raises(discord.ConnectionClosed):
        await club.close()


async def test_no_session_is_begun_beyond_the_daily_limit(club, caplog):
    gateway = club.d.gateway
    gateway.identifies_left, gateway.reset_after = 0, 0.05
    await gateway.close(resume=False)
    await until(lambda: caplog.text.count("no more sessions today") > 1)
    gateway.identifies_left = 1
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
            patch.setattr(shards, "ANSWER_SECONDS", 0.05)
            await club.wait(silent_for)
            assert await moves(club) == 0
            await club.runtime.connection.test_links()
    await back(club)
    assert await has_left(club, 20)


async def test_a_test_of_the_link_is_not_logged_as_lag(club):
    [shard] = club.runtime.connection._shards
    shard._socket._keep_alive._last_send -= 30
    await club.d.quiet()
    await club.wait(30)
    assert await shard.is_answering()
    assert shard._socket.latency < 10


@pytest.mark.parametrize("restart", [False, True])
async def test_a_shard_that_is_down_holds_only_its_own_tables(club, far, restart):
    for channel in (far, club.channel):
        await club.begin("camelup start clock:30", club.bo, channel=channel)
    await club.wait(10)
    async with club.d.disconnected(shard=1):
        await until(club.runtime.outages.servers)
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
        await until(lambda: not club.runtime.connection._shards[0].is_up)
        await club.wait(60)
    await back(club)
    await club.wait(1)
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
