"""Tools for laying out pages in a terminal."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.console import Console, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Table


class Answer(NamedTuple):
    line: Mapping[str, object]
    """What `--json` prints."""
    page: Sequence[RenderableType]
    """What a person reads, paragraph by paragraph."""


def console(stderr: bool = False) -> Console:
    """Prints strings as they are: brackets and colons mean nothing to it."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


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
