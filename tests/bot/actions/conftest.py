import pytest

from tests.bot.ui.tables import LOOKS


@pytest.fixture
def recaps():
    """Asking for this has real recaps drawn. They are slow, so other tests go without."""


@pytest.fixture(autouse=True)
def _quick_endings(request, monkeypatch):
    if "recaps" not in request.fixturenames:
        for look in LOOKS.values():
            monkeypatch.setattr(look, "recap", lambda record: None)
