"""What the commands that take files share: reading each, and printing what comes of it."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import typer
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from bot.cli.messages import FAILED, complain
from bot.games.registry import GAMES, TERMINAL_VIEWS
from bot.text import plain
from bot.ui.terminal import Output, columns, console
from games.document import MAX_BYTES, BadDocument, parse
from games.engine import AnyState
from games.record import Record, read_record

_LONGEST_NAME = 32


def answer_each(
    files: Sequence[Path], answer: Callable[[dict[str, Any]], Output], as_json: bool
) -> None:
    """Prints each file's answer, or why it has none. After any bad file, the exit status is 1."""

    def answer_to(file: Path) -> Output:
        return answer(_read(file))

    answered = [print_answer(partial(answer_to, file), as_json, str(file)) for file in files]
    if not all(answered):
        raise typer.Exit(FAILED)


def print_answer(answer: Callable[[], Output], as_json: bool, file: str = "") -> bool:
    """Prints an answer, or why there is none. Returns whether there was one."""
    try:
        _show(file, answer(), as_json)
    except BadDocument as fault:
        _refuse(file, fault, as_json)
        return False
    return True


def is_position(document: dict[str, Any]) -> bool:
    return document.keys().isdisjoint({"format", "game", "players", "steps"})


def record_in(document: dict[str, Any]) -> Record:
    """The record in a parsed file."""
    if is_position(document) and "stacks" in document:
        raise BadDocument("this is a bare position, which only `paddock odds` takes")
    return read_record(document, GAMES)


def _read(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            # One byte past the limit is enough to refuse it, and a device or pipe may never end.
            return parse(stream.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadDocument(f"the file cannot be read: {error.strerror}") from None


def _show(file: str, answer: Output, as_json: bool) -> None:
    if as_json:
        print(json.dumps(answer.line), flush=True)
        return
    out = console()
    if file:
        out.print(Text(plain(file), "dim"), soft_wrap=True)
    for paragraph in answer.page:
        out.print(paragraph)
        out.line()


def _refuse(file: str, fault: BadDocument, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"error": plain(fault.why), "step": fault.step}), flush=True)
    else:
        step = "" if fault.step is None else f"step {fault.step} (counting from 0)"
        complain(": ".join(filter(None, (file, step, fault.why))))


def overview(record: Record, state: AnyState) -> list[RenderableType]:
    """Where a recorded game stands, for a person to read."""
    view, public = TERMINAL_VIEWS[record.game.name], state.public
    if public.finished:
        winners = " and ".join(player(record.players, seat) for seat in public.winners)
        stage = f"{winners} {'wins' if len(public.winners) == 1 else 'share the win'}"
    else:
        stage = view.stage(public)
    heading = Text.assemble((view.TITLE, "bold"), f": {stage}")
    return [heading, *view.board(public), _standings(record, state)]


def _standings(record: Record, state: AnyState) -> Table:
    view, public = TERMINAL_VIEWS[record.game.name], state.public
    holdings = [view.holdings(state, seat) for seat in range(public.players)]
    table = columns(">Seat", "Player", f">{view.SCORE}", "", view.HOLDINGS if any(holdings) else "")
    table.columns[3].no_wrap = True
    notes = dict.fromkeys(public.due, Text("to move", "cyan"))
    notes |= dict.fromkeys(public.winners, Text("winner", "bold green"))
    for seat in sorted(range(public.players), key=lambda seat: -public.scores[seat]):
        name, score = player(record.players, seat), public.scores[seat]
        table.add_row(str(seat), name, str(score), notes.get(seat), holdings[seat])
    return table


def player(names: tuple[str, ...], seat: int) -> str:
    """A seat's name, made safe and short enough for a terminal."""
    name = plain(names[seat]) or f"Seat {seat}"
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..."
