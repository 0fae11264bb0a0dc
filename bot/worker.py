"""A process for thinking or drawing, so that neither stalls the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Worker:
    """Runs one job at a time. The process starts with the first job, and again if it dies."""

    def __init__(self, niceness: int) -> None:
        self.queued = 0
        self._niceness = niceness
        self._pool: Executor | None = None

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """A job whose process dies gets one more try, since the job is seldom to blame."""
        self.queued += 1
        try:
            with suppress(BrokenExecutor):
                return await self._try(job, *args)
            return await self._try(job, *args)
        finally:
            self.queued -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _try(self, job: Callable[[*Args], T], *args: *Args) -> T:
        pool = self._pool = self._pool or self._start()
        try:
            with _ctrl_c_held_back():
                future = pool.submit(job, *args)
            return await asyncio.wrap_future(future)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def _start(self) -> Executor:
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, spawn, _settle_in, (self._niceness,))


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process started in the block inherits this, so Ctrl-C cannot break into its start-up."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def _die_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
