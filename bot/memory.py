"""Gives freed memory back to the system."""

import ctypes
import sys

# Linux's C library keeps what is freed between blocks in use, so a process would stay as large as
# it was in its busiest moment. Other libraries have no such call, and no need of one.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def release_memory() -> None:
    """Takes a millisecond or two."""
    if _malloc_trim:
        _malloc_trim(0)
