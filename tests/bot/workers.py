"""Spares a test the start of a worker's process."""

import asyncio


def in_this_process(slot, job):
    """In place of `Slot.submit`."""
    return asyncio.wrap_future(slot._thread.submit(job))
