"""A table closes only when Discord says that its place is gone. A server's data follows."""

import asyncio
from unittest.mock import patch

import pytest

from bot.discord.sync import payouts
from bot.features.settings.commands import SECONDS_BETWEEN_ERASURES
from bot.tables import turns
from bot.tables.scheduler import Scheduler
from bot.tables.table import Phase
from tests.bot.club import read, until
from tests.loopback import GUILD, VIEW

DAY = 86400


async def is_closed(club):
    return not club.open_tables() and not await club.store.tables.index()


async def is_known_after(club, seconds):
    await club.wait(seconds)
    return int(GUILD) in await club.store.servers.known()


async def remove_now(club):
    await club.d.remove_bot()


async def remove_while_down(club):
    await club.close()
    await club.d.remove_bot()
    await club.open()


async def remove_between_sessions(club):
    async with club.d.disconnected(resume=False):
        await club.d.remove_bot()


each_removal = pytest.mark.parametrize(
    "remove", [remove_now, remove_while_down, remove_between_sessions]
)


@pytest.mark.parametrize("place", ["channel", "thread", "parent"])
async def test_deleting_its_place_closes_a_table_and_retires_the_hands(club, place):
    channel = club.channel if place == "channel" else club.d.add_thread(club.channel)
    await club.begin("royalturtle start", club.bo, channel=channel)
    await club.d.delete_channel(channel if place == "thread" else club.channel)
    await club.settle()
    assert await is_closed(club)
    assert "no longer in use" in read(club.dms(club.ann)[0])


async def test_a_channel_deleted_while_the_bot_was_down_closes_its_table(club):
    await club.begin("camelup start", club.bo)
    await club.close()
    await club.d.delete_channel(club.channel)
    club.wall += 60
    await club.open()
    await club.wait(0)
    assert await is_closed(club)


async def test_a_channel_found_gone_by_an_alert_closes_its_table(club):
    await club.begin("camelup start clock:30", club.bo)
    await club.move()
    async with club.d.disconnected(resume=False):
        await club.d.delete_channel(club.channel)
    await club.wait(0)
    assert await club.table(), "a channel that is only missing from the cache proves nothing"
    await club.wait(10)
    assert await is_closed(club)


async def test_a_channel_found_gone_by_a_payout_closes_its_table(club):
    await club.begin("camelup start", club.bo)
    club.d.fail(404, code=10003, method="POST", times=None)
    for _ in range(5):
        await club.move(kind="roll")
    await club.wait(0)  # computers play the game out
    assert await is_closed(club)


@each_removal
async def test_a_server_is_erased_thirty_days_after_removal(club, remove):
    elsewhere = club.d.add_channel(club.d.add_guild())
    await club.begin("camelup start computers:1", channel=elsewhere)
    await club.due(elsewhere)
    await club.begin("royalturtle start", club.bo)
    await remove(club)
    await club.settle()
    assert bool(await club.table()) == (remove is not remove_now)
    assert await is_known_after(club, 30 * DAY - 1)
    assert await club.table(elsewhere)
    assert not await is_known_after(club, SECONDS_BETWEEN_ERASURES)
    assert await club.store.people.get(int(club.bo["id"])) is None
    assert not await club.table()


async def test_a_server_that_is_only_missing_from_a_session_keeps_its_game(club):
    before = await club.begin("camelup start clock:30", club.bo)
    await remove_while_down(club)
    await club.wait(DAY)
    await club.d.invite_bot()
    await club.wait(10)
    assert (await club.table()).steps == before.steps
    await club.move()
    assert await club.is_current()


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_server_that_invites_the_bot_back_keeps_its_data(club, while_down):
    await club.slash(club.ann, "settings clock:30", admin=True)
    await club.d.remove_bot()
    await club.settle()
    await club.wait(DAY)
    assert await club.store.servers.removed_before(club.wall)
    if while_down:
        await club.close()
        await club.d.invite_bot()
        club.wall += 40 * DAY
        await club.open()
    else:
        await club.d.invite_bot()
    assert await is_known_after(club, 31 * DAY)


async def test_an_invitation_straight_after_a_removal_counts(club):
    await club.begin("camelup start", club.bo)
    async with club.d.disconnected():
        await club.d.remove_bot()
        await club.d.invite_bot()
    await club.settle()
    assert await is_known_after(club, 31 * DAY)


@pytest.mark.parametrize("restart", [False, True])
async def test_an_outage_closes_and_erases_nothing(club, restart):
    await club.begin("camelup start", club.bo)
    await club.d.begin_outage()
    if restart:
        await club.restart()
    assert await is_known_after(club, 40 * DAY)
    await club.d.end_outage()
    await club.settle()
    assert not any(seat.moves for seat in (await club.table()).seats)
    await club.move()
    assert await club.is_current()


async def test_a_channel_that_the_bot_cannot_see_keeps_its_table(club):
    await club.begin("camelup start clock:30", club.bo)
    club.d.expire_tokens()
    await club.d.deny(VIEW)
    await club.wait(30)
    await club.restart()
    assert await club.table()


async def test_a_result_goes_without_its_recap_while_too_many_are_under_way(
    club, recaps, monkeypatch
):
    monkeypatch.setattr(payouts, "MOST_RECAPS_UNDER_WAY", 1)
    first, second, third = channels = [club.d.add_channel() for _ in range(3)]
    for channel in channels:
        await club.begin("camelup start", club.bo, channel=channel)

    async def end(channel):
        table = await club.table(channel)
        await club.runtime.tables.change(table.id, roll_to_the_end, club.rng)
        await until(lambda: club.find("· Result", channel))

    def has_recap(channel):
        files = (file for m in club.d.visible(channel) for file in m["attachments"])
        return any(file["filename"].endswith(".gif") for file in files)

    drawn, run = asyncio.Event(), club.runtime.worker.run

    async def run_when_let(job, *args):
        await drawn.wait()
        return await run(job, *args)

    monkeypatch.setattr(club.runtime.worker, "run", run_when_let)
    for channel in (first, second):
        await end(channel)
        await club.d.quiet()
    drawn.set()
    await club.settle()
    await end(third)
    await club.settle()
    assert list(map(has_recap, channels)) == [True, False, True]


def roll_to_the_end(table, now, rng):
    while table.is_open:
        moves = table.game.moves(table.play.view(table.play.public.due[0]))
        table = turns.advance(table, now, next(m for m in moves if m.type == "roll"), rng)
    return table


async def test_the_last_payout_is_not_posted_alone_while_the_result_is_being_stored(club):
    await club.begin("camelup start", club.bo)
    with patch.object(Scheduler, "_set_timer"):
        table_id = (await club.table()).id
        while (table := await club.runtime.tables.get(table_id)).is_open:
            await club.move(kind="roll")
        # A run that began before the last move reads the table again here.
        await club.runtime.sync.of(table)._payouts.post_owed()  # noqa: SLF001
    assert table.phase is Phase.ENDING and len(club.payouts()) == table.payouts - 1
