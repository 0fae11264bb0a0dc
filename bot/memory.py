"""Keeps a process small, and its garbage collector from holding up play."""

import ctypes
import gc
import sys

# Linux's C library keeps what is freed between blocks in use, so a process would stay as large as
# it was in its busiest moment. Other libraries have no such calls, and no need of them.
_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
_IS_GLIBC = hasattr(_LIBRARY, "malloc_trim")
_M_ARENA_MAX = -8
_THRESHOLDS = (5000, 10, 5)
"""With Python's own, the long pause in which it goes over every table comes too often."""


def share_one_heap() -> None:
    """Call it before any thread starts. Each would otherwise keep free memory of its own."""
    if _LIBRARY and _IS_GLIBC:
        _LIBRARY.mallopt(_M_ARENA_MAX, 1)


def settle() -> None:
    """What is loaded by now stays for good, so the collector need never look at it again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)


def release() -> None:
    """Gives freed memory back to the system. It takes a millisecond or two."""
    if _LIBRARY and _IS_GLIBC:
        _LIBRARY.malloc_trim(0)
