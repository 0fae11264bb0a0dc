"""A process for thinking or drawing, so that neither stalls the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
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
        pool = self._pool = self._pool or self._start()
        self.queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise
        finally:
            self.queued -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _start(self) -> Executor:
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, spawn, _settle_in, (self._niceness,))


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def _die_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
