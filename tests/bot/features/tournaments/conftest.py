import pytest

from tests.bot.features.tournaments.night import Night


@pytest.fixture
def night(club):
    return Night(club)
