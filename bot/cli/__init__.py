"""The terminal: the `paddock` command."""

import sys
from io import TextIOWrapper

from bot.cli.commands import app


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    app()
