"""The `paddock` command. Each command imports what it needs, so that all of them start quickly."""

from enum import StrEnum
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class GameName(StrEnum):
    CAMEL_UP = "camelup"
    ROYAL_TURTLE = "royalturtle"


@app.callback(invoke_without_command=True)
def _paddock(context: typer.Context) -> None:
    """Royal Turtle and Camel Up for Discord. With no command, runs the bot."""
    if context.invoked_subcommand is None:
        from bot.cli.serve import serve

        serve()


@app.command("demo")
def _demo(game: Annotated[GameName, typer.Argument()] = GameName.CAMEL_UP) -> None:
    """Play against computers in the terminal. Needs no token."""
    from bot.cli.demo import demo

    demo(game.value)


def main() -> None:
    app()
