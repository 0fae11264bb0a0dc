"""Spares a test the start of a worker's process."""

import asyncio


def in_this_process(worker, job):
    """In place of `Worker._submit`."""
    return asyncio.wrap_future(worker._thread.submit(job))
