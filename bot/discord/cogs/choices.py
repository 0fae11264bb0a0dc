"""Types for options that offer choices. Each choice's label comes from the catalogues."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from discord import AppCommandOptionType, Interaction
from discord.app_commands import Choice, Transform, Transformer

from bot.tables.table import CLOCKS
from games.engine import Level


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
