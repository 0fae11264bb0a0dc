"""What a control's `custom_id` says: a verb, a table, the decision it was for, and arguments.

The seat is never in it: that comes from who pressed.
"""

import re
from typing import NamedTuple

_MOST_DIGITS = 18  # as many as always fit an SQLite integer
_ARG = "[A-Za-z0-9_=-]{0,32}"
_CUSTOM_ID = re.compile(rf"([a-z]+):([0-9a-f]{{1,15}}):([0-9]{{1,9}})((?::{_ARG}){{0,8}})")


class Control(NamedTuple):
    verb: str
    table: int = 0
    decision: int = 0
    args: tuple[str, ...] = ()

    @property
    def custom_id(self) -> str:
        return ":".join((self.verb, f"{self.table:x}", str(self.decision), *self.args))

    def arg(self, index: int) -> str:
        return "".join(self.args[index : index + 1])

    def number(self, index: int) -> int:
        """0 for an argument that no control of ours would hold."""
        arg = self.arg(index)
        return int(arg) if arg.isdecimal() and len(arg) <= _MOST_DIGITS else 0


def read_control(custom_id: str) -> Control | None:
    found = _CUSTOM_ID.fullmatch(custom_id)
    if found is None:
        return None
    verb, table, decision, args = found.groups()
    return Control(verb, int(table, 16), int(decision), tuple(args.split(":")[1:]))
