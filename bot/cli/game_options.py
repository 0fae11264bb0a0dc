"""Offers each game's rule options on a command, such as `--rounds 3`."""

from functools import cache
from typing import TYPE_CHECKING, Any

import typer

from bot.cli.help import Command
from bot.games.registry import GAMES

if TYPE_CHECKING:
    from games.engine import AnyGame

_KEY = "game options"


class CommandWithGameOptions(Command):
    """Adds the options only once the command is used, since listing them imports every game."""

    def get_params(self, ctx: Any) -> list[Any]:
        return [*_options(tuple(GAMES)), *super().get_params(ctx)]


def chosen_options(context: typer.Context, game: "AnyGame") -> dict[str, Any]:
    """Those that were typed, each as the value that the game takes."""
    from bot.cli.messages import MISUSED, fail, one_of

    typed, offered = context.meta.get(_KEY, {}), _values(game)
    for name in typed.keys() - offered.keys():
        fail(f"{game.name} has no option {_flag(name)}", MISUSED)
    return {name: one_of(offered[name], word) for name, word in typed.items()}


@cache
def _options(games: tuple[str, ...]) -> list[Any]:
    helps: dict[str, list[str]] = {}
    for game in games:
        for name, values in _values(GAMES[game]).items():
            helps.setdefault(name, []).append(f"For {game}: {' or '.join(values)}.")
    return [_option(name, " ".join(each)) for name, each in helps.items()]


def _option(name: str, help: str) -> Any:
    """Typer makes options only from a function's signature, so this declares a throwaway one."""

    def note(context: typer.Context, word: str | None) -> None:
        if word is not None:
            context.meta.setdefault(_KEY, {})[name] = word

    app = typer.Typer(add_completion=False)
    declared = typer.Option(None, _flag(name), help=help, callback=note, expose_value=False)

    @app.command()
    def command(word: str | None = declared) -> None: ...

    [option] = typer.main.get_command(app).params
    option.name = name
    return option


def _values(game: "AnyGame") -> dict[str, dict[str, Any]]:
    fields = game.options_type.model_json_schema().get("properties", {})
    return {name: {str(value): value for value in field["enum"]} for name, field in fields.items()}


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
