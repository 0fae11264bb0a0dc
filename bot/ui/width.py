"""How much room Markdown takes on a phone."""

import re
from functools import lru_cache

from rich.cells import cell_len

COLUMNS = 40
"""The width of a phone's line. Hangul and emoji take two columns each."""
_TIME = re.compile(r"<t:\d+:R>")
_MARKUP = re.compile(r"^-# |\*\*|`|\\(?=\W)")


def height(text: str) -> int:
    """The lines that the text takes, once wrapped between words."""
    return sum(map(_wrapped, text.splitlines()))


@lru_cache(maxsize=2048)
def _wrapped(line: str) -> int:
    count, used = 1, -1
    for word in _MARKUP.sub("", _TIME.sub("in 30 seconds", line)).split():
        used += 1 + (width := cell_len(word))
        if used > COLUMNS:
            count, used = count + 1, width
    return count
