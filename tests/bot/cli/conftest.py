import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.commands import app


@pytest.fixture(autouse=True)
def plain_terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "DATABASE_PATH"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def paddock():
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def save():
    def save(document, name="game.json"):
        Path(name).write_text(json.dumps(document))
        return name

    return save
