"""A game lives in its two folders, and in one line of the registry."""

import re
from pathlib import Path

import pytest

from bot.games import registry

ROOT = Path(__file__).parents[1]
REGISTRY = ROOT / "bot/games/registry.py"


def shared_files():
    """Migrations are left out: they record where things used to be."""
    found = (path for top in ("bot", "games", "storage") for path in (ROOT / top).rglob("*"))
    sources = (path for path in found if path.suffix in (".py", ".ftl"))
    return [path for path in sources if not set(registry.NAMES) & set(path.relative_to(ROOT).parts)]


def mentions(pattern):
    return [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in shared_files()
        for line in path.read_text(encoding="utf-8").splitlines()
        if re.search(pattern, line, re.IGNORECASE)
    ]


@pytest.mark.parametrize("game", registry.NAMES)
def test_one_shared_line_names_a_game(game):
    titles = (
        re.search(rf"^{game}-name = (.+)", file.read_text(encoding="utf-8"), re.MULTILINE)[1]
        for file in (ROOT / "bot/games" / game / "locales").glob("*.ftl")
    )
    pattern = "|".join(title.replace(" ", ".?") for title in (game, *titles))
    assert mentions(pattern) == [f'{REGISTRY.relative_to(ROOT)}: "{game}",']


@pytest.mark.parametrize("game", registry.NAMES)
def test_no_shared_file_holds_a_games_option(game):
    """Some options are everyday words, so this looks for them as keys and as fields."""
    names = "|".join(option.name for option in registry.LOOKS[game].options({}))
    as_key = rf"""options(\[|\.get\()["']({names})["']|(setup|options)\.({names})\b"""
    assert mentions(rf"{as_key}|^(choice|about)-({names})-") == []
    tables = ROOT / "bot/tables"
    fields = mentions(rf"^\s+({names}): ")
    assert [found for found in fields if found.startswith(str(tables.relative_to(ROOT)))] == []


@pytest.mark.parametrize("game", registry.NAMES)
def test_a_game_names_no_other(game):
    others = "|".join(name for name in registry.NAMES if name != game)
    own = (path for top in ("bot/games", "games") for path in (ROOT / top / game).rglob("*.py"))
    assert not [path for path in own if re.search(others, path.read_text(encoding="utf-8"))]
