"""A process that does jobs for the bot, and both ends of the pipes to it.

`multiprocessing` would do the same with more memory, and a third process to track its resources.
This module imports little, since each worker pays for all of it.
"""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from bot import memory

T = TypeVar("T")
_NICENESS = 5
"""On a single core, answering presses comes first."""


class ProcessDied(Exception):
    pass


class ChildProcess:
    def __init__(self) -> None:
        # -P keeps files in the current folder from being imported. In a process group of its own,
        # it does not hear Ctrl-C.
        command = [sys.executable, "-P", "-m", __name__]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0)

    def perform(self, job: Callable[[], T]) -> T:
        """Blocks until it is done. Raises what the job raises, or `ProcessDied`."""
        jobs, answers, pickled = self._process.stdin, self._process.stdout, pickle.dumps(job)
        assert jobs and answers
        try:
            jobs.write(pickled)
            jobs.flush()
            result: T
            result, error = pickle.load(answers)
        except Exception:  # after an answer that was cut off or unreadable, no other can be trusted
            raise ProcessDied from None
        if error:
            raise error
        return result

    def kill(self) -> None:
        """Ends any `perform` at once. The process holds nothing of value."""
        self._process.kill()

    def close(self) -> None:
        """After `kill`, on the thread that performs the jobs."""
        with suppress(OSError), self._process:
            pass


def _serve() -> None:
    # A service manager signals every process. The bot stops its workers itself.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # or a stray `print` would spoil an answer
    with suppress(EOFError, BrokenPipeError):  # the bot has gone
        while True:
            answers.write(_answer(pickle.load(sys.stdin.buffer)))
            answers.flush()
            memory.release()


def _answer(job: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps((job(), None))
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        return pickle.dumps((None, error))


if __name__ == "__main__":
    _serve()
    os._exit(0)  # a usual exit would try again to flush what a broken pipe did not take
