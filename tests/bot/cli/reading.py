"""Ways to read what a command printed, and to run it as a real process."""

import json
import sys

PADDOCK = [sys.executable, "-c", "from bot.cli import main; main()"]


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def rows(result):
    """The lines, without the spacing that lines them up."""
    return [" ".join(line.split()) for line in result.stdout.splitlines()]
