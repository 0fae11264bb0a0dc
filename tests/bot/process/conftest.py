import pytest

from tests.bot.process.host import Host
from tests.loopback import Discord


@pytest.fixture
async def host():
    async with Discord() as d:
        yield Host(d)
