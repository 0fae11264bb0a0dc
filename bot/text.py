"""Makes other people's text safe to show."""

import re
from unicodedata import category

_JOINER = "\u200d"
_UNSEEN = {"Cc", "Cf", "Cs"}
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that are drawn as nothing
_MARKS = {"Mn", "Me"}
_MOST_MARKS = 3  # enough for a keycap emoji, or a syllable of Thai or Tibetan
_SYMBOL = rf"[^\w\x00-\x7f{_JOINER}]"
_IDLE_JOINER = re.compile(rf"(?<!{_SYMBOL}){_JOINER}|{_JOINER}(?!{_SYMBOL})")


def plain(text: str) -> str:
    """One line of visible characters, which may be empty. Markup is the caller's to escape."""
    kept = []
    marks = _MOST_MARKS  # a mark at the start would land on the text round this one
    for character in text:
        kind = category(character)
        if character.isspace() or character in _BLANKS:
            kept.append(" ")
            marks = _MOST_MARKS
        elif kind in _MARKS:
            marks += 1
            if marks <= _MOST_MARKS:
                kept.append(character)
        elif character == _JOINER:
            kept.append(character)
        elif kind not in _UNSEEN:
            kept.append(character)
            marks = 0
    return " ".join(_IDLE_JOINER.sub("", "".join(kept)).split())
