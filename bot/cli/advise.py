"""`paddock advise`: the strongest computer's next move."""

from random import Random
from typing import Any

from rich.text import Text

from bot.cli.files import record_in
from bot.cli.messages import player
from bot.cli.overview import overview
from bot.games.registry import TERMINAL_VIEWS
from bot.ui.console import Answer
from games.document import BadDocument
from games.engine import Level

_SEED = 0  # fixed, so that the same file always gets the same advice


def answer(document: dict[str, Any]) -> Answer:
    record = record_in(document)
    state = record.last_state()
    if state.public.finished:
        raise BadDocument("no seat is to move: the game is over")
    if not state.public.due:
        raise BadDocument("no seat is to move: the record stops where a chance step is due")
    move = record.advise(min(state.public.due), Level.HARD, Random(_SEED))
    words = TERMINAL_VIEWS[record.game.name].advice(move, state.public)
    advice = Text.assemble(player(record.players, move.seat), " should ", words, ".", style="bold")
    return Answer({"step": move.model_dump()}, [*overview(record, state), advice])
