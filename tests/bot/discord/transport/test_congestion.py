from types import SimpleNamespace

import aiohttp

from bot.discord.transport.congestion import LONGEST_GAP, SHORTEST_GAP, Congestion
from bot.discord.transport.pacer import Pacer


class Link:
    def __init__(self):
        self.now, self.trace = 0.0, aiohttp.TraceConfig()
        self.congestion = Congestion(self.trace, lambda: self.now)
        self.trace.freeze()

    async def carry(self, at_once, seconds, times):
        """Gives the gap after so many rounds of calls that each take so long."""
        for _ in range(times):
            calls = [SimpleNamespace() for _ in range(at_once)]
            for call in calls:
                await self.trace.on_request_start.send(None, call, None)
            self.now += seconds
            for call in calls:
                await self.trace.on_request_end.send(None, call, None)
        return self.congestion.gap


async def test_onlookers_are_spaced_out_while_calls_queue_and_no_longer():
    link = Link()
    assert await link.carry(20, 0.15, 2) == SHORTEST_GAP
    assert await link.carry(20, 0.6, 3) > LONGEST_GAP / 2
    assert await link.carry(20, 0.15, 8) == SHORTEST_GAP


async def test_slow_calls_at_a_quiet_bot_hold_nobody_up():
    link = Link()
    await link.carry(1, 0.15, 1)
    assert await link.carry(2, 0.9, 50) == SHORTEST_GAP


async def test_one_table_on_a_slow_discord_keeps_all_its_pictures():
    link = Link()
    pacer = Pacer(link.congestion)
    await link.carry(1, 0.15, 1)
    assert await link.carry(5, 0.9, 50) > LONGEST_GAP / 2 and not pacer.is_overloaded
    await link.carry(40, 0.9, 3)
    assert pacer.is_overloaded
    link.now += 10
    assert not pacer.is_overloaded
