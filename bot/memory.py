"""Keeps a process small, and its garbage collector from holding up play."""

import ctypes
import gc
import sys

# Linux's C library keeps what is freed between blocks in use, so a process would stay as large as
# it was in its busiest moment. Other libraries have no such calls, and no need of them.
_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
_IS_GLIBC = hasattr(_LIBRARY, "malloc_trim")
_M_ARENA_MAX = -8
MOST_GROWTH = 1.15
MOST_QUICK_LOOKS = 600
"""Growth is counted in objects, so it would not show garbage that is a few large pictures."""


def share_one_heap() -> None:
    """Call it before any thread starts. Each would otherwise keep free memory of its own."""
    if _LIBRARY and _IS_GLIBC:
        _LIBRARY.mallopt(_M_ARENA_MAX, 1)


class Collector:
    """Takes over from Python's schedule, which pauses play for up to 130 ms to find no garbage.

    A move leaves no cycles behind, but it replaces objects, and Python counts those as growth.
    """

    def __init__(self) -> None:
        gc.collect()
        gc.freeze()  # what is loaded by now stays for good, and need never be looked at again
        gc.disable()
        self._least, self._quick_looks = sys.getallocatedblocks(), 0

    def collect(self) -> None:
        """Call it often. It looks at the newest objects, and at all once memory has grown."""
        blocks = sys.getallocatedblocks()
        if blocks > self._least * MOST_GROWTH or self._quick_looks >= MOST_QUICK_LOOKS:
            gc.collect()
            self._least, self._quick_looks = sys.getallocatedblocks(), 0
        else:
            gc.collect(1)
            self._least, self._quick_looks = min(self._least, blocks), self._quick_looks + 1


def release() -> None:
    """Gives freed memory back to the system. It takes a millisecond or two."""
    if _LIBRARY and _IS_GLIBC:
        _LIBRARY.malloc_trim(0)
