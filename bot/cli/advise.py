"""`paddock advise`: the strongest computer's next move, or the price of every move."""

from random import Random
from typing import Any

from rich.text import Text

from bot.cli.files import record_in
from bot.cli.messages import player
from bot.cli.overview import overview
from bot.games.registry import TERMINAL_VIEWS
from bot.ui.console import Answer
from games.document import BadDocument
from games.engine import AnyState, Level, Move
from games.record import Record

_SEED = 0  # fixed, so that the same file always gets the same advice


def answer(document: dict[str, Any]) -> Answer:
    record, state = _waiting_for_a_move(document)
    return _advice(record, state, record.advise(min(state.public.due), Level.HARD, Random(_SEED)))


def answer_with_all_moves(document: dict[str, Any]) -> Answer:
    # Only this form needs the catalogues and the looks, which are slow to load.
    from bot.cli.prices import advice_line, advice_table, terminal_coaching
    from games.coach.advice import advise
    from games.record import PackedRecord

    record, state = _waiting_for_a_move(document)
    explain = terminal_coaching(record).explain
    moves = advise(PackedRecord.of(record), min(state.public.due), explain, most=None)
    line, page = _advice(record, state, moves[0].price.move)
    listed = [advice_line(each, record) for each in moves]
    return Answer({**line, "moves": listed}, [*page, advice_table(moves, state.public, record)])


def _waiting_for_a_move(document: dict[str, Any]) -> tuple[Record, AnyState]:
    record = record_in(document)
    state = record.last_state()
    if state.public.finished:
        raise BadDocument("no seat is to move: the game is over")
    if not state.public.due:
        raise BadDocument("no seat is to move: the record stops where a chance step is due")
    return record, state


def _advice(record: Record, state: AnyState, move: Move) -> Answer:
    words = TERMINAL_VIEWS[record.game.name].advice(move, state.public)
    advice = Text.assemble(player(record.players, move.seat), " should ", words, ".", style="bold")
    return Answer({"step": move.model_dump()}, [*overview(record, state), advice])
