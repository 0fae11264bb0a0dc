import pytest

from tests.games.coach import fakes


@pytest.fixture(autouse=True)
def evaluators(monkeypatch):
    """The last legal move is always the best."""
    return fakes.install(monkeypatch)
