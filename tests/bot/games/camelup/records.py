"""The second edition's example records, and what replaying each one gives."""

import json

from bot.games.registry import GAMES
from games.record import read_record
from tests.games.examples import FIXTURES, example

RESULTS = json.loads((FIXTURES / "results-second-edition.json").read_bytes())
PARTNERS = "camel-up-second-edition-partners.json"
"""Six players. It has both exceptions for the grey die, and a crazy camel on a tile."""
BACKWARD_FINISH = "camel-up-second-edition-backward-finish.json"


def record(name):
    return read_record(example(name), GAMES)
