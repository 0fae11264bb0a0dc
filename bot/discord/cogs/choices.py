"""Types for options that offer choices. Each choice's label comes from the catalogues."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from discord import AppCommandOptionType, Interaction
from discord.app_commands import Choice, Transform, Transformer

from bot.tables.table import CLOCKS
from bot.ui.look import GameOption
from games.engine import Level

Callback = TypeVar("Callback", bound=Callable[..., Any])


class OneOf(Transformer[Any]):
    """Offers the values, and passes the chosen one on as it is."""

    def __init__(self, values: Iterable[str | int]) -> None:
        self._values = [value if isinstance(value, int) else str(value) for value in values]

    @property
    def type(self) -> AppCommandOptionType:
        is_text = isinstance(self._values[0], str)
        return AppCommandOptionType.string if is_text else AppCommandOptionType.integer

    @property
    def choices(self) -> list[Choice[Any]]:
        return [Choice[Any](name=str(value), value=value) for value in self._values]

    async def transform(self, interaction: Interaction, value: Any, /) -> Any:
        return value


Seconds: TypeAlias = Transform[int, OneOf(CLOCKS)]
Difficulty: TypeAlias = Transform[str, OneOf(Level)]


def with_options(callback: Callback, options: Iterable[GameOption]) -> Callback:
    """Replaces a command's `**chosen` by a parameter for each option. One left out is None."""
    signature = inspect.signature(callback)
    *fixed, _ = signature.parameters.values()
    added = (
        inspect.Parameter(
            option.name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=bool if isinstance(option.values[0], bool) else OneOf(option.values),
        )
        for option in options
    )
    callback.__signature__ = signature.replace(parameters=[*fixed, *added])  # type: ignore[attr-defined]
    return callback
