"""What `paddock status` reads: the running bot's note on itself, and a few counts."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from storage import files, schema

SECONDS_BETWEEN_NOTES = 5
SILENT_FOR = 30
"""A bot that has not touched its note for so many seconds has been killed, or is frozen."""
WEEK = 7 * 86400


class Note(NamedTuple):
    online_as: str = ""
    """Empty while the bot is not connected to Discord."""
    errors: tuple[str, ...] = ()


class Counts(NamedTuple):
    open_tables: int = 0
    games: int = 0
    people: int = 0
    """These two are of the last week."""


def write_note(database: Path, note: Note) -> None:
    """Only touches the file if it says the same already, which works even on a full disk."""
    file, text = _note_file(database), json.dumps(note)
    with suppress(OSError):  # `status` then says that the bot is not answering
        if file.exists() and file.read_text(encoding="ascii") == text:
            os.utime(file)
        else:
            with files.draft_in(file.parent) as draft:
                draft.write_text(text, encoding="ascii")
                draft.replace(file)


def read_note(database: Path, now: float) -> Note:
    """The last note, which counts as online only while it is fresh."""
    file = _note_file(database)
    try:
        online_as, errors = json.loads(file.read_text(encoding="ascii"))
        is_fresh = abs(now - file.stat().st_mtime) < SILENT_FOR
    except (FileNotFoundError, ValueError):
        return Note()
    return Note(online_as if is_fresh else "", tuple(errors))


def count(database: Path, now: float) -> Counts:
    """Changes nothing, and works while the bot runs."""
    if not schema.version_of(file := files.real_path(database)):
        return Counts()
    with files.read_only(file) as sqlite:
        row = sqlite.execute(
            """WITH week AS (
                SELECT results.id FROM servers CROSS JOIN results
                ON server = servers.id AND finished_at > ?
            )
            SELECT (SELECT count(*) FROM tables WHERE open AND NOT aside),
                (SELECT count(*) FROM week),
                (SELECT count(DISTINCT person) FROM week CROSS JOIN seats ON result = week.id
                    JOIN members ON members.id = member)""",
            (now - WEEK,),
        ).fetchone()
    return Counts(*row)


def _note_file(database: Path) -> Path:
    return Path(f"{files.real_path(database)}.status")
