import pytest

from tests.bot.tournaments.night import Night


@pytest.fixture
def night(club):
    return Night(club)
