"""The example records, and what replaying each one gives."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORDS = FIXTURES / "records"
RESULTS = json.loads((FIXTURES / "results.json").read_bytes())
CAMEL_RACE = "camel-up-4-players.json"
TURTLE_RACE = "royal-turtle-3-players.json"


def example(name, steps=None):
    """An example as a document, cut off after that many steps."""
    document = json.loads((RECORDS / name).read_bytes())
    return document | {"steps": document["steps"][:steps]}
