import asyncio
import logging
import shutil

import pytest

from bot.games.registry import LOOKS
from tests.bot.club import Club
from tests.loopback import Discord
from tests.storage.helpers import opened


@pytest.fixture
def club_options():
    return {}


@pytest.fixture(scope="session")
def _empty_database(tmp_path_factory):
    """Migrated once, since a copy is far quicker."""

    async def make(path):
        async with opened(path):
            return path

    return asyncio.run(make(tmp_path_factory.mktemp("empty") / "games.db"))


@pytest.fixture
async def club(caplog, club_options, _empty_database):
    """Fails a test in which Discord refuses something, or the bot logs an error."""
    async with Discord(history=True) as d:
        club = Club(d, **club_options)
        club.expected_errors = 0
        shutil.copy(_empty_database, club.database)
        await club.open()
        yield club
        await club.close()
    assert not d.faults
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert len(errors) == club.expected_errors, [r.getMessage() for r in errors]


@pytest.fixture
def recaps():
    """Asking for this has real recaps drawn. They are slow, so other tests go without."""


@pytest.fixture(autouse=True)
def _quick_endings(request, monkeypatch):
    if "club" in request.fixturenames and "recaps" not in request.fixturenames:
        for look in LOOKS.values():
            monkeypatch.setattr(look, "recap", lambda record: None)


@pytest.fixture(autouse=True)
def same_bytes_for_the_same_picture(monkeypatch):
    monkeypatch.setattr("bot.ui.drawing.compression.RUSH_SECONDS", 0)
