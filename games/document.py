"""Reads the JSON that people save or type: records and positions."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError

MAX_BYTES = 4 << 20
MAX_DEPTH = 16
_TOO_DEEP = f"the JSON is nested more than {MAX_DEPTH} deep"

T = TypeVar("T")


class BadDocument(Exception):
    """Why a file is no legal record or position, and the step at fault if one is."""

    def __init__(self, why: str, step: int | None = None) -> None:
        super().__init__(why, step)
        self.why = why
        self.step = step


def parse(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise BadDocument(f"the file is larger than {MAX_BYTES >> 20} MiB")
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise BadDocument(_TOO_DEEP) from None
    except ValueError as error:
        raise BadDocument(f"the file is not JSON: {error}") from None
    if not isinstance(document, dict):
        raise BadDocument("the file must hold one JSON object")
    return document


def checked(
    validate: Callable[[Any], T], value: object, where: str = "", step: int | None = None
) -> T:
    """Validates part of a document, whatever the case of its words."""
    try:
        return validate(_folded(value, MAX_DEPTH))
    except ValidationError as error:
        first = error.errors()[0]
        path = ".".join(str(part)[:40] for part in (where, *first["loc"]) if part != "")
        why = "unknown key" if first["type"] == "extra_forbidden" else first["msg"][:200]
        raise BadDocument(f"{path}: {why}" if path else why, step) from None


def _folded(value: object, depth: int) -> object:
    if not depth:
        raise BadDocument(_TOO_DEEP)
    match value:
        case str():
            return value.strip().lower()
        case list():
            return [_folded(item, depth - 1) for item in value]
        case dict():
            return {key: _folded(item, depth - 1) for key, item in value.items()}
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadDocument(f"the key {key[:40]!r} stands twice in one object")
    return found
