"""What all commands share in talking to a terminal."""

from collections.abc import Mapping
from typing import NoReturn, TypeVar

import typer
from rich.text import Text

from bot.text import plain
from bot.ui.terminal import console

FAILED = 1
MISUSED = 2

T = TypeVar("T")


def complain(message: str) -> None:
    console(stderr=True).print(
        Text.assemble(("Error: ", "bold red"), plain(message)), soft_wrap=True
    )


def fail(message: str, status: int = FAILED) -> NoReturn:
    complain(message)
    raise typer.Exit(status)


def tell(message: str, stderr: bool = False) -> None:
    console(stderr).print(plain(message), soft_wrap=True)


def one_of(choices: Mapping[str, T], word: str) -> T:
    if word.lower() not in choices:
        fail(f"'{word}' is not one of {', '.join(choices)}", MISUSED)
    return choices[word.lower()]
