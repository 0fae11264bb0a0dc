"""Makes a slash command of an action. Its texts come from the catalogues, by its name."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from itertools import islice
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from discord import AppCommandOptionType, Interaction, Permissions, app_commands
from discord.app_commands import Choice, Transform, Transformer

from bot.discord.context import Context
from bot.discord.runtime import Runtime
from bot.tables.table import CLOCKS
from bot.ui.look import GameOption
from bot.words import Words
from games.engine import Level

MOST_SUGGESTIONS = 25
Suggest: TypeAlias = Callable[[Runtime, Interaction, str], Awaitable[Mapping[str, str]]]
"""Gives the values that suit what has been typed so far, each with its label."""


class OptionExtras(NamedTuple):
    """What an option has beyond the catalogues' texts under its own name."""

    labels: Callable[[Words], Mapping[Any, str]] | None = None
    """Its choices, where they depend on which games or languages are installed."""
    description: Callable[[Words], str] | None = None
    suggest: Suggest | None = None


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


def slash(
    runtime: Runtime,
    action: Callable[..., Awaitable[object]],
    name: str = "",
    *,
    in_game: str = "",
    in_dms: bool = False,
    needs: Permissions | None = None,
    game_options: Iterable[GameOption] = (),
    extras: Mapping[str, OptionExtras] = MappingProxyType({}),
) -> app_commands.Command[Any, ..., None]:
    """A command, by default of the action's name, whose options are the action's own after `ctx`.

    `in_game` names the game whose group it is in. `game_options` take the place of the action's
    `**chosen`, and one that is left out is not passed.
    """

    async def callback(interaction: Interaction, **options: Any) -> None:
        given = {name: value for name, value in options.items() if value is not None}
        await Context(runtime, interaction, in_game).run(partial(action, **given))

    signature = inspect.signature(action)
    own = [each for each in signature.parameters.values() if each.kind is not each.VAR_KEYWORD]
    parameters = [*own, *map(_parameter, game_options)]
    callback.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=name or action.__name__,
        description=app_commands.locale_str("…"),
        callback=callback,
        extras={"options": extras},
    )
    command.default_permissions = needs
    if in_dms:
        app_commands.allowed_contexts(guilds=True, dms=True)(command)
    for option, extra in extras.items():
        if extra.suggest:
            command.autocomplete(option)(_autocomplete(runtime, extra.suggest))
    return command


def _parameter(option: GameOption) -> inspect.Parameter:
    kind = bool if isinstance(option.values[0], bool) else OneOf(option.values)
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(option.name, keyword, default=None, annotation=kind)


def _autocomplete(runtime: Runtime, suggest: Suggest) -> Any:
    async def callback(interaction: Interaction, typed: str) -> list[Choice[str]]:
        found = (await suggest(runtime, interaction, typed)).items()
        return [Choice(name=label, value=value) for value, label in islice(found, MOST_SUGGESTIONS)]

    return callback
