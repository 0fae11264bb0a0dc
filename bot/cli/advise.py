"""`paddock advise`: the strongest computer's next move."""

from random import Random
from typing import Any

from rich.text import Text

from bot.cli.files import Answer, record_in
from bot.cli.looks import look_of
from bot.cli.overview import overview
from bot.cli.terminal import player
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
    words = look_of(record.game).advice(move, state.public)
    advice = Text.assemble(player(record.players, move.seat), " should ", words, ".", style="bold")
    return Answer({"step": move.model_dump()}, [*overview(record, state), advice])
