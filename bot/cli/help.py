"""The `--help` pages. Typer's own show Python's types, such as `<bool>`, and load slowly."""

from typing import Any

from typer.core import TyperCommand, TyperGroup


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [each for each in self.get_params(ctx) if each.param_type_name == "argument"]
        return ["[OPTIONS]", *(_name(a) if a.required else f"[{_name(a)}]" for a in arguments)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_parameters(self.get_params(ctx), formatter)


class Group(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_parameters(self.get_params(ctx), formatter)
        with formatter.section("Commands"):
            formatter.write_dl([(name, each.help or "") for name, each in self.commands.items()])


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
