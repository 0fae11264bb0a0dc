"""What runs inside a worker's process. It imports little, since each worker pays for all of it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from bot.memory import release_memory

T = TypeVar("T")


def prepare(niceness: int) -> None:
    # A terminal or a service manager signals every process. The bot stops its workers itself.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def perform(job: Callable[[], T]) -> T:
    try:
        return job()
    finally:
        release_memory()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
