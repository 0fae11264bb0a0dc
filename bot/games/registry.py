"""The games that Paddock hosts. A part is imported when it is asked for, to keep start-up quick."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from bot.features.play.cog import GameCog
    from bot.ui.look import AnyLook
    from bot.ui.terminal import TerminalView
    from games.engine import AnyGame

NAMES = [
    "camelup",
    "royalturtle",
]
T = TypeVar("T")


class _Parts(Mapping[str, T]):
    """One part of every game, by the game's name: a module in its folder, or a value in that."""

    def __init__(self, module: str, value: str = "") -> None:
        self._module = module
        self._value = value

    def __getitem__(self, name: str) -> T:
        if name not in NAMES:
            raise KeyError(name)
        module = import_module(f"{__package__}.{name}{self._module}")
        part: T = getattr(module, self._value) if self._value else module  # type: ignore[assignment]
        return part

    def __iter__(self) -> Iterator[str]:
        return iter(NAMES)

    def __len__(self) -> int:
        return len(NAMES)


GAMES: "Mapping[str, AnyGame]" = _Parts("", "GAME")
LOOKS: "Mapping[str, AnyLook]" = _Parts(".look", "LOOK")
COGS: "Mapping[str, type[GameCog]]" = _Parts(".cog", "COG")
TERMINAL_VIEWS: "Mapping[str, TerminalView]" = _Parts(".terminal")


def locale_folders() -> list[Path]:
    return [Path(paths[0], "locales") for paths in _Parts[list[str]]("", "__path__").values()]
