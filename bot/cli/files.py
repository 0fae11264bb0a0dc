"""Reads each file of a command, and prints its answer or why it has none."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import typer
from rich.text import Text

from bot.cli.messages import FAILED, complain
from bot.games.registry import GAMES
from bot.text import plain
from bot.ui.console import Answer, console
from games.document import MAX_BYTES, BadDocument, parse
from games.record import Record, read_record


def answer_each(
    files: Sequence[Path], answer: Callable[[dict[str, Any]], Answer], as_json: bool
) -> None:
    """A bad file does not stop the others, but it makes the exit status 1."""
    any_bad = False
    for file in files:
        try:
            _show(file, answer(_read(file)), as_json)
        except BadDocument as fault:
            any_bad = True
            _refuse(file, fault, as_json)
    if any_bad:
        raise typer.Exit(FAILED)


def is_position(document: dict[str, Any]) -> bool:
    return document.keys().isdisjoint({"format", "game", "players", "steps"})


def record_in(document: dict[str, Any]) -> Record:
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


def _show(file: Path, answer: Answer, as_json: bool) -> None:
    if as_json:
        print(json.dumps(answer.line), flush=True)
        return
    out = console()
    out.print(Text(plain(str(file)), "dim"), soft_wrap=True)
    for paragraph in answer.page:
        out.print(paragraph)
        out.line()


def _refuse(file: Path, fault: BadDocument, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"error": plain(fault.why), "step": fault.step}), flush=True)
    elif fault.step is None:
        complain(f"{file}: {fault.why}")
    else:
        complain(f"{file}: step {fault.step} (counting from 0): {fault.why}")
