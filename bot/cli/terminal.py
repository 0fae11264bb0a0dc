"""What all commands share in talking to a terminal."""

from collections.abc import Mapping
from typing import NoReturn, TypeVar

import typer
from rich.console import Console
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from bot.text import plain

FAILED = 1
MISUSED = 2
_LONGEST_NAME = 32

T = TypeVar("T")


def console(stderr: bool = False) -> Console:
    """Prints strings as they are: brackets and colons mean nothing to it."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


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


def player(names: tuple[str, ...], seat: int) -> str:
    name = plain(names[seat]) or f"Seat {seat}"
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..."


def columns(*headers: str) -> Table:
    """A table without rules. A header that starts with `>` sets its column flush right."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for header in headers:
        table.add_column(
            header.removeprefix(">"),
            justify="right" if header.startswith(">") else "left",
            overflow="fold",
        )
    return table


def bar(share: float, width: int, colour: str) -> ProgressBar:
    return ProgressBar(1, share, width, complete_style=colour, finished_style=colour)
