"""Reads the JSON that people save or type: records and positions."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails, PydanticKnownError

MAX_BYTES = 4 << 20
MAX_DEPTH = 16
MAX_CONTAINERS = 200_000
"""The most lists and objects in one file, or a small file of `[]` could fill the memory."""
MAX_ITEMS = 64
"""The most in a list or object, but for a record's steps: each bad item costs an error."""

_TOO_DEEP = f"the JSON is nested more than {MAX_DEPTH} deep"
_LONGEST_QUOTE = 40
_IN_JSON_TERMS = {
    "missing": "is missing",
    "extra_forbidden": "unknown key",
    "union_tag_not_found": "type: is missing",
    "union_tag_invalid": "type: must be one of {expected_tags}",
    "string_unicode": "holds text that is not valid Unicode",
    "too_long": "must hold at most {max_length} items",
    "int_type": "must be a whole number",
    "value_error": "{error}",
    **dict.fromkeys(("list_type", "tuple_type"), "must be a list"),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), "must be an object"),
}

T = TypeVar("T")


class BadDocument(Exception):
    """Why a file is no legal record or position, and the step at fault if one is."""

    def __init__(self, why: str, step: int | None = None) -> None:
        super().__init__(why, step)
        self.why = why
        self.step = step


def parse(data: bytes) -> dict[str, Any]:
    """A file's JSON object. Raises `BadDocument` if it is none, or is too large or too deep."""
    if len(data) > MAX_BYTES:
        raise BadDocument(f"the file is larger than {MAX_BYTES >> 20} MiB")
    if data.count(b"[") + data.count(b"{") > MAX_CONTAINERS:
        raise BadDocument(f"the JSON is too large or too deep: over {MAX_CONTAINERS:,} brackets")
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise BadDocument(_TOO_DEEP) from None
    except UnicodeDecodeError:
        raise BadDocument("the file is not text in UTF-8 or UTF-16") from None
    except json.JSONDecodeError as error:
        raise BadDocument(_not_json(error)) from None
    except ValueError:
        raise BadDocument("a number in the file has too many digits") from None
    if not isinstance(document, dict):
        raise BadDocument("the file must hold one JSON object")
    _check_depth(document)
    return document


def checked(
    validate: Callable[[Any], T], value: object, where: str = "", step: int | None = None
) -> T:
    """Validates part of a parsed document, whatever the case of its words."""
    try:
        return validate(_folded(value, step))
    except ValidationError as error:
        # A misspelt key gives two errors, unknown and missing. The first shows the misspelling.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        path = ".".join(str(part)[:_LONGEST_QUOTE] for part in (where, *first["loc"]) if part != "")
        raise BadDocument(f"{path}: {_why(first)}" if path else _why(first), step) from None


def one_of(allowed: Sequence[T], value: object) -> T:
    """Checks a value whose choices depend on the document, and fails as an enum field would."""
    for choice in allowed:
        if choice == value:
            return choice
    *others, last = (repr(str(choice)) for choice in allowed)
    raise PydanticKnownError("enum", {"expected": f"{', '.join(others)} or {last}"})


def _not_json(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "the file is empty"
    rest = error.doc[error.pos : error.pos + _LONGEST_QUOTE].splitlines()
    found = repr(rest[0]) if rest else "its end"
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return f"the file is not JSON at {found} (line {error.lineno}, column {error.colno}): {cause}"


def _why(fault: ErrorDetails) -> str:
    if wording := _IN_JSON_TERMS.get(fault["type"]):
        return wording.format_map(fault.get("ctx", {}))
    why = fault["msg"].replace("Input should", "must")
    if isinstance(fault["input"], str) and fault["type"] in ("enum", "literal_error"):
        return f"{why}, not the text {fault['input'][:_LONGEST_QUOTE]!r}"
    return why


def _folded(value: object, step: int | None) -> object:
    """The value with its text trimmed and in lower case."""
    match value:
        case str():
            return value.strip().lower()
        case list() | dict() if len(value) > MAX_ITEMS:
            raise BadDocument(f"a list or object holds more than {MAX_ITEMS} items", step)
        case list():
            return [_folded(item, step) for item in value]
        case dict():
            return {key: _folded(item, step) for key, item in value.items()}
    return value


def _check_depth(document: dict[str, Any]) -> None:
    level: list[Any] = [document]
    for _ in range(MAX_DEPTH):
        contents = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in contents for item in items if isinstance(item, (list, dict))]
    if level:
        raise BadDocument(_TOO_DEEP)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadDocument(f"the key {key[:_LONGEST_QUOTE]!r} stands twice in one object")
    return found
