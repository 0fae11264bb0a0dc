"""The options that each game adds to a command, and the `--help` pages that list all options."""

from functools import cache
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperCommand, TyperGroup

from bot.games.registry import GAMES

if TYPE_CHECKING:
    from games.engine import AnyGame

_KEY = "game options"


class Command(TyperCommand):
    """A command with plain help. Typer's own shows Python's types, and loads slowly."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [each for each in self.get_params(ctx) if each.param_type_name == "argument"]
        return ["[OPTIONS]", *(_name(a) if a.required else f"[{_name(a)}]" for a in arguments)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_parameters(self.get_params(ctx), formatter)


class Group(TyperGroup):
    """The list of commands, with the same plain help."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_parameters(self.get_params(ctx), formatter)
        with formatter.section("Commands"):
            formatter.write_dl([(name, each.help or "") for name, each in self.commands.items()])


class CommandWithGameOptions(Command):
    """Also takes each game's rule options, such as `--rounds 3`.

    They are added only once the command is used, since listing them imports every game.
    """

    def get_params(self, ctx: Any) -> list[Any]:
        return [*_options(tuple(GAMES)), *super().get_params(ctx)]


def chosen_options(context: typer.Context, game: "AnyGame") -> dict[str, Any]:
    """The game options that were typed, each as the value that the game takes."""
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
    """One option. Typer makes them only from a signature, so this declares a throwaway command."""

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


def _write_parameters(parameters: list[Any], formatter: Any) -> None:
    for kind, title in (("argument", "Arguments"), ("option", "Options")):
        if rows := [(_name(p), _about(p)) for p in parameters if p.param_type_name == kind]:
            with formatter.section(title):
                formatter.write_dl(rows)


def _name(parameter: Any) -> str:
    value: str = parameter.metavar or parameter.name.upper()
    if parameter.param_type_name == "argument":
        return value if parameter.nargs == 1 else f"{value}..."
    flags = ", ".join(parameter.opts)
    return flags if parameter.is_flag else f"{flags} {value}"


def _about(parameter: Any) -> str:
    shown = parameter.show_default
    default = shown if isinstance(shown, str) else parameter.default
    return f"{parameter.help} Default: {default}." if default else str(parameter.help)
