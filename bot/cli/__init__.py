"""The terminal: the `paddock` command."""

import sys
from io import TextIOWrapper


def main() -> None:
    # Not at the top, because every worker process imports this module again.
    from bot.cli.commands import app

    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    app()
