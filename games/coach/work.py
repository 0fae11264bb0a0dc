"""Long work as a series of short jobs, so that whoever runs it can let other work in between.

Usage:
    def total(numbers) -> Work[int]:
        return (yield from job(sum, numbers))

    finish(total([1, 2]))
"""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

Work: TypeAlias = Generator[Callable[[], Any], Any, T]
"""Yields jobs, is sent the result of each, and does nothing slow itself. Jobs can be pickled."""


def job(function: Callable[[*Args], T], *args: *Args) -> Work[T]:
    """Work that consists of one call."""
    result: T = yield partial(function, *args)
    return result


def finish(work: Work[T]) -> T:
    """Does every job here and now."""
    result = None
    while True:
        try:
            next_job = work.send(result)
        except StopIteration as end:
            outcome: T = end.value
            return outcome
        result = next_job()
