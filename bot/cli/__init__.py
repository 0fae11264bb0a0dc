"""The terminal: the `paddock` command."""

import os
import sys
from io import TextIOWrapper


def main() -> None:
    # Our matrices are so small that BLAS's threads only slow it down. Workers inherit this.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from bot.cli.commands import app

    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    app()
