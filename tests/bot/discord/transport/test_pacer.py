"""The pacer, on an event loop whose time passes only when everything is waiting."""

import asyncio
from bisect import bisect_left
from types import SimpleNamespace

import pytest
from aiohttp import TraceConfig

from bot.discord.transport.congestion import Congestion
from bot.discord.transport.pacer import Pacer

BUSY, QUIET = 1, 2


class SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        super().__init__()
        self.now = 0
        self._selector.select = self._skip

    def time(self):
        return self.now

    def _skip(self, seconds):
        self.now += seconds + 1e-9
        return []


@pytest.fixture
def run():
    loop = SkippingLoop()

    async def timed(wait):
        await wait
        return loop.now

    async def all_timed(waits):
        return await asyncio.gather(*map(timed, waits))

    def run(*waits):
        """When each of the waits ends, if all begin now."""
        return loop.run_until_complete(all_timed(waits))

    run.loop = loop
    yield run
    loop.close()


@pytest.mark.parametrize("urgent", [True, False])
def test_a_rush_stays_under_discords_limit_and_uses_most_of_it(run, urgent):
    pacer = Pacer(Congestion(TraceConfig()))
    times = sorted(run(*(pacer.wait(number % 7, urgent=urgent) for number in range(400))))
    assert max(bisect_left(times, start + 1) - i for i, start in enumerate(times)) < 50
    assert times[-1] < 11


def test_a_busy_event_loop_does_not_lower_the_rate(run):
    pacer, loop = Pacer(Congestion(TraceConfig())), run.loop

    async def work():
        for _ in range(200):
            loop.now += 0.04
            await asyncio.sleep(0)

    assert max(run(work(), *(pacer.wait(BUSY) for _ in range(200)))[1:]) < 6


def test_an_urgent_call_passes_those_that_can_wait(run):
    pacer = Pacer(Congestion(TraceConfig()))
    slow = [pacer.wait(guild, urgent=False) for guild in range(200)]
    times = run(*slow, *(pacer.wait(guild) for guild in range(30)))
    assert max(times[200:]) < 1


def test_calls_that_can_wait_are_not_put_off_for_good(run):
    pacer = Pacer(Congestion(TraceConfig()))
    times = run(*(pacer.wait(BUSY) for _ in range(400)), pacer.wait(BUSY, urgent=False))
    assert times[-1] < 0.5


@pytest.mark.parametrize("urgent", [True, False])
def test_a_busy_server_does_not_slow_another(run, urgent):
    pacer = Pacer(Congestion(TraceConfig()))
    times = run(*(pacer.wait(guild, urgent=urgent) for guild in [BUSY] * 400 + [QUIET]))
    assert times[-1] < 0.25


def test_onlookers_take_a_fifth_of_the_calls_and_hold_up_no_others(run):
    pacer = Pacer(Congestion(TraceConfig()))
    onlookers = (pacer.wait_as_onlooker(BUSY, by_token=False) for _ in range(192))
    *edits, other = run(*onlookers, pacer.wait(BUSY, urgent=False))
    assert max(edits) == pytest.approx(20, abs=0.5) and other < 1


def test_there_is_room_to_spare_only_while_calls_are_few(run):
    pacer = Pacer(Congestion(TraceConfig()))

    async def has_room_after(calls, seconds):
        for _ in range(calls):
            await pacer.wait(BUSY)
        await asyncio.sleep(seconds)
        return pacer.has_room_to_spare

    rooms = [run.loop.run_until_complete(has_room_after(*a)) for a in ((40, 0), (200, 0), (0, 16))]
    assert rooms == [True, False, True]


@pytest.mark.parametrize(("round_takes", "is_busy"), [(0.001, False), (0.01, True)])
def test_onlookers_wait_only_while_the_event_loop_is_busy(run, round_takes, is_busy):
    pacer, loop = Pacer(Congestion(TraceConfig())), run.loop

    async def work():
        while loop.now < 4:
            loop.now += round_takes
            await asyncio.sleep(0)

    _, *times = run(work(), *(pacer.wait_as_onlooker(BUSY, by_token=True) for _ in range(20)))
    assert 2 < max(times) < 4 if is_busy else max(times) < 0.2


def test_a_call_can_go_ahead_of_its_own_servers_backlog(run):
    pacer = Pacer(Congestion(TraceConfig()))
    backlog = [pacer.wait(BUSY, urgent=False) for _ in range(200)]
    *others, recap = run(*backlog, pacer.wait(BUSY, urgent=False, first=True))
    assert recap <= min(others)


@pytest.mark.parametrize(("backlog", "seconds"), [(0.01, 0), (1, 5)])
def test_onlookers_wait_while_the_uplink_is_full_but_not_for_good(run, backlog, seconds):
    pacer = Pacer(SimpleNamespace(backlog=backlog))
    times = run(*(pacer.wait_as_onlooker(BUSY, by_token=True) for _ in range(10)))
    assert max(times) == pytest.approx(seconds, abs=0.1)
