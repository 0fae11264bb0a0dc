"""`paddock advise` and `paddock odds`: the moves and the chances where a game stands."""

import re
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from os.path import exists
from pathlib import Path
from random import Random
from typing import Any

import typer
from rich.text import Text

from bot.cli.files import answer_each, is_position, overview, player, print_answer, record_in
from bot.cli.messages import FAILED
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


def print_odds(arguments: Sequence[str], as_json: bool) -> None:
    """Takes files or, if the arguments are several words and name no file, a typed position."""
    text = " ".join(arguments)
    # `Path.exists` would raise an error for a position that is too long to be a file's name.
    names_a_file = any(exists(a) or a.lower().endswith(".json") for a in arguments)  # noqa: PTH110
    if names_a_file or not re.search(r"[\s,;]", text):
        answer_each(list(map(Path, arguments)), _file_odds, as_json)
    elif not print_answer(partial(_position_odds, text), as_json):
        raise typer.Exit(FAILED)


def _file_odds(document: dict[str, Any]) -> Output:
    return _position_odds(document) if is_position(document) else odds_of(record_in(document))


def _position_odds(position: dict[str, Any] | str) -> Output:
    """A position does not name its game, so it goes to the first that has odds."""
    return _game_odds(next(filter(has_odds, TERMINAL_VIEWS)), position)


def odds_of(record: Record) -> Output:
    if not has_odds(record.game.name):
        titles = ", ".join(TERMINAL_VIEWS[name].TITLE for name in filter(has_odds, TERMINAL_VIEWS))
        raise BadDocument(f"odds are for {titles}, and this is a record of {record.game.name}")
    return _game_odds(record.game.name, record)


def has_odds(game: str) -> bool:
    return hasattr(TERMINAL_VIEWS[game], "ODDS")


def _game_odds(game: str, source: Record | dict[str, Any] | str) -> Output:
    module = import_module(getattr(TERMINAL_VIEWS[game], "ODDS"))  # noqa: B009 - few views have it
    found: Output = module.answer(source)
    return found
