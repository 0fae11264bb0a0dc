"""`paddock replay`: checks records and says where they stand."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.cli.files import answer_each, overview, record_in
from bot.cli.messages import MISUSED, fail, tell
from bot.games.registry import LOOKS
from bot.ui.terminal import Output
from games.record import Record


def replay(files: Sequence[Path], as_json: bool, animation: Path | None) -> None:
    if animation is None:
        answer_each(files, lambda document: _answer(record_in(document)), as_json)
        return
    _check_target(files, animation)
    records = []

    def keeping_the_record(document: dict[str, Any]) -> Output:
        records.append(record_in(document))  # kept, since a pipe cannot be read again
        return _answer(records[0])

    answer_each(files, keeping_the_record, as_json)
    _animate(records[0], animation)


def _answer(record: Record) -> Output:
    state = record.last_state()
    public = state.public
    line = {
        "finished": public.finished,
        "scores": public.scores,
        "winners": public.winners,
        "positions": record.game.spaces(public),
        "ranking": record.game.ranking(public),
    }
    return Output(line, overview(record, state))


def _check_target(files: Sequence[Path], target: Path) -> None:
    if len(files) > 1:
        fail(f"--animation draws one record, and there are {len(files)} here", MISUSED)
    with suppress(OSError):  # either file may not exist
        if target.samefile(files[0]):
            fail(f"{target}: the animation would replace its own record", MISUSED)
    if target.suffix.lower() != ".gif":
        fail(f"{target}: the name of an animation must end in .gif", MISUSED)


def _animate(record: Record, target: Path) -> None:
    gif = LOOKS[record.game.name].recap(record)
    if gif is None:
        fail(f"{record.game.name} has no animation")
    try:
        target.write_bytes(gif)
    except OSError as error:
        fail(f"{target}: the animation cannot be written: {error.strerror}")
    tell(f"Wrote {target}", stderr=True)
