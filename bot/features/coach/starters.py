"""Positions for a day whose puzzle has not been found in time, as on a new install.

They are shipped with no date and no answer: each bot draws one at random, and prices it itself.
Each line of the file is a position that `games.coach.puzzle.find` once found.
"""

import json
from pathlib import Path
from random import Random

from games.coach.advice import price
from games.coach.puzzle import PLAYERS, Puzzle
from games.coach.situation import last_position
from games.engine import AnyGame, Frozen
from games.evaluator import Effort
from games.record import PackedRecord

FILE = Path(__file__).with_suffix(".jsonl")


def starter(game: AnyGame, options: Frozen, seed: str) -> Puzzle | None:
    """One of the shipped positions, with its moves priced. None if the game has none."""
    shipped = map(json.loads, FILE.read_text(encoding="utf-8").splitlines())
    suitable = [
        each
        for each in shipped
        if each["game"] == game.name and game.options_type(**each["options"]) == options
    ]
    if not suitable:
        return None
    chosen = Random(seed).choice(suitable)
    record = PackedRecord(game, PLAYERS, options, chosen["steps"])
    return Puzzle(record, tuple(price(game, last_position(record, chosen["seat"]), Effort.DEEP)))
