"""A process that does jobs for the bot, and both ends of the pipes to it.

The standard library's process pool will not do: before Python 3.14 it cannot kill a process that
is stuck, and its processes outlive a bot that is killed. Every worker process loads this module,
so it imports little.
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

T = TypeVar("T")
_NICENESS = 5
"""Lowers the process's priority, so that on a single core the bot answers presses first."""
_MALLOC = {"MALLOC_MMAP_THRESHOLD_": "2000000", "MALLOC_TRIM_THRESHOLD_": "8000000"}
"""Has glibc give large arrays back when they are freed, which saves 20 MiB. Others ignore it."""


class ProcessDied(Exception):
    """The process ended, or its answer could not be read."""


class ChildProcess:
    def __init__(self) -> None:
        # -P keeps files in the current folder from being imported. In a process group of its own,
        # it does not hear Ctrl-C.
        command = [sys.executable, "-P", "-m", __name__]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, process_group=0, env=_MALLOC | os.environ
        )

    def perform(self, job: Callable[[], T]) -> T:
        """Has the process do a job, and waits. Raises what the job raises, or `ProcessDied`."""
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
        """Ends the process at once, which makes any `perform` raise `ProcessDied`."""
        self._process.kill()

    def close(self) -> None:
        """Closes the pipes and waits for the exit. Call it after `kill`, on `perform`'s thread."""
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


def _answer(job: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps((job(), None))
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        return pickle.dumps((None, error))


if __name__ == "__main__":
    _serve()
    os._exit(0)  # a usual exit would try again to flush what a broken pipe did not take
