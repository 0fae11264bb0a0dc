import pytest

from tests.storage.helpers import opened


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "paddock.db"


@pytest.fixture
async def store(path):
    async with opened(path) as store:
        yield store
