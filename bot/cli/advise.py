"""`paddock advise` and `paddock odds`: the moves and the chances where a game stands."""

from importlib import import_module
from random import Random
from typing import Any

from rich.text import Text

from bot.cli.files import is_position, overview, player, record_in
from bot.games.registry import TERMINAL_VIEWS
from bot.ui.terminal import Output
from games.document import BadDocument
from games.engine import AnyState, Level, Move
from games.record import Record

_SEED = 0  # fixed, so that the same file always gets the same advice


def next_move(document: dict[str, Any]) -> Output:
    """What the strongest computer would do next."""
    record, state = _waiting_for_a_move(document)
    return _advice(record, state, record.advise(min(state.public.due), Level.HARD, Random(_SEED)))


def every_move(document: dict[str, Any]) -> Output:
    """The best move, and then each legal one with its chance to win."""
    # Only this form needs the catalogues and the looks, which are slow to load.
    from bot.cli.prices import advice_line, advice_table, terminal_coaching
    from games.coach.advice import best_moves
    from games.record import PackedRecord

    record, state = _waiting_for_a_move(document)
    explain = terminal_coaching(record).explain
    moves = best_moves(PackedRecord.of(record), min(state.public.due), explain, most=None)
    line, page = _advice(record, state, moves[0].price.move)
    listed = [advice_line(each, record) for each in moves]
    return Output({**line, "moves": listed}, [*page, advice_table(moves, state.public, record)])


def _waiting_for_a_move(document: dict[str, Any]) -> tuple[Record, AnyState]:
    record = record_in(document)
    state = record.last_state()
    if state.public.finished:
        raise BadDocument("no seat is to move: the game is over")
    if not state.public.due:
        raise BadDocument("no seat is to move: the record stops where a chance step is due")
    return record, state


def _advice(record: Record, state: AnyState, move: Move) -> Output:
    words = TERMINAL_VIEWS[record.game.name].advice(move, state.public)
    advice = Text.assemble(player(record.players, move.seat), " should ", words, ".", style="bold")
    return Output({"step": move.model_dump()}, [*overview(record, state), advice])


def odds(document: dict[str, Any]) -> Output:
    """The odds of a record, or of a bare position, which goes to the first game that has odds."""
    if is_position(document):
        return _game_odds(next(filter(has_odds, TERMINAL_VIEWS)), document)
    return odds_of(record_in(document))


def odds_of(record: Record) -> Output:
    if not has_odds(record.game.name):
        titles = ", ".join(TERMINAL_VIEWS[name].TITLE for name in filter(has_odds, TERMINAL_VIEWS))
        raise BadDocument(f"odds are for {titles}, and this is a record of {record.game.name}")
    return _game_odds(record.game.name, record)


def has_odds(game: str) -> bool:
    return hasattr(TERMINAL_VIEWS[game], "ODDS")


def _game_odds(game: str, source: Record | dict[str, Any]) -> Output:
    module = import_module(getattr(TERMINAL_VIEWS[game], "ODDS"))  # noqa: B009 - few views have it
    found: Output = module.answer(source)
    return found
