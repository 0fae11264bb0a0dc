from types import SimpleNamespace

import aiohttp
import pytest

from bot.discord.transport.congestion import Congestion
from bot.discord.transport.pacer import Pacer

HAND, RECAP, TEXT = 36_000, 1_200_000, 2_000


class Link:
    def __init__(self):
        self.now, self.trace, self.calls = 0.0, aiohttp.TraceConfig(), []
        self.congestion = Congestion(self.trace, lambda: self.now)
        self.pacer = Pacer(self.congestion)
        self.trace.freeze()

    async def begin(self, count, size=HAND):
        sent = SimpleNamespace(headers={"Content-Length": str(size)})
        for _ in range(count):
            self.calls.append(SimpleNamespace())
            await self.trace.on_request_headers_sent.send(None, self.calls[-1], sent)

    async def end(self, seconds):
        self.now += seconds
        while self.calls:
            await self.trace.on_request_end.send(None, self.calls.pop(), None)

    @property
    def room(self):
        """For the next player's picture, and for any other."""
        return [self.pacer.has_room_for_picture(urgent=urgent) for urgent in (True, False)]


@pytest.fixture
def link():
    return Link()


async def test_as_a_queue_grows_the_next_players_picture_is_the_last_to_go(link):
    rooms = []
    for more in (5, 6, 6):
        await link.begin(more)
        rooms.append(link.room)
    await link.end(1)
    assert [*rooms, link.room] == [[True, True], [True, False], [False, False], [True, True]]


async def test_a_table_on_a_slow_discord_keeps_its_pictures_beside_a_recap(link):
    for _ in range(20):
        await link.begin(1, RECAP)
        await link.begin(5)
        await link.begin(50, TEXT)
        assert link.room == [True, True]
        await link.end(3)


async def test_a_quick_uplink_is_trusted_with_more_until_that_is_forgotten(link):
    for _ in range(50):
        await link.begin(40)
        await link.end(0.2)
    await link.begin(40)
    assert link.room == [True, True]
    link.now += 10
    assert link.room == [False, False]


async def test_a_call_that_fails_leaves_the_backlog(link):
    await link.begin(30)
    for call in link.calls:
        await link.trace.on_request_exception.send(None, call, None)
    assert link.congestion.backlog == 0
