"""The command as a whole."""

import os
import re
import subprocess
import sys
from importlib.metadata import version
from types import SimpleNamespace

import pytest
import typer

from bot.cli.commands import app
from tests.bot.cli.reading import PADDOCK
from tests.games.examples import CAMEL_RACE, RECORDS


@pytest.fixture
def started(monkeypatch):
    """What was started, with the bot and the demo stood in for."""
    calls = []
    monkeypatch.setattr("bot.cli.commands.serve", lambda: calls.append("bot"))
    monkeypatch.setitem(
        sys.modules, "bot.cli.demo", SimpleNamespace(demo=lambda game, *_: calls.append(game))
    )
    return calls


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([], ["bot"]),
        (["demo"], ["camelup"]),
        (["demo", "RoyalTurtle"], ["royalturtle"]),
        (["--help"], []),
        (["--version"], []),
    ],
)
def test_the_bot_runs_only_when_nothing_else_is_asked(paddock, started, words, expected):
    assert paddock(*words).exit_code == 0
    assert started == expected


def test_an_unknown_game_is_refused_with_the_known_ones(paddock, started):
    result = paddock("demo", "chess")
    assert (result.exit_code, started) == (2, [])
    assert "camelup, royalturtle" in result.stderr


@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).commands])
def test_help_speaks_of_no_python_type(paddock, command):
    page = paddock(*command.split(), "--help").stdout
    assert re.search(r"^  --help +Show this message", page, re.MULTILINE)
    assert not re.search(r"[<>{}]|\b(None|False|TEXT|INTEGER|PATH)\b", page), page


def test_the_version_is_the_installed_one(paddock):
    assert paddock("--version").stdout == f"paddock {version('paddock')}\n"


def test_replay_loads_nothing_heavy_and_survives_an_ascii_terminal():
    settings = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"}
    run = subprocess.run(
        [*PADDOCK, "replay", RECORDS / CAMEL_RACE], env=settings, capture_output=True, check=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert "games.record" in loaded
    assert loaded.isdisjoint({"discord", "numpy", "PIL", "sqlite3"})
    assert b"??" in run.stdout and b"Dee" in run.stdout


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_it_quietly(flags):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*PADDOCK, "replay", *flags, RECORDS / CAMEL_RACE]
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, b"")


def test_a_traceback_shows_no_local_variable():
    fault = """
from bot.cli import commands, main
def serve():
    token = "-".join(["very", "secret"])
    raise RuntimeError("a fault")
commands.serve = serve
main()
"""
    run = subprocess.run([sys.executable, "-c", fault], capture_output=True, text=True)
    assert "RuntimeError: a fault" in run.stderr
    assert "very-secret" not in run.stderr
