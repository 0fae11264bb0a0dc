"""The process in which computers think."""

import os
import signal
from concurrent.futures import BrokenExecutor

import pytest

from bot.worker import Worker


@pytest.fixture
def worker():
    worker = Worker(niceness=0)
    yield worker
    worker.close()


async def test_a_job_is_done_by_a_new_process_when_the_old_one_has_died(worker):
    first = await worker.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await worker.run(os.getpid) not in (first, os.getpid())


async def test_a_job_that_kills_every_process_fails_and_the_next_is_done(worker):
    with pytest.raises(BrokenExecutor):
        await worker.run(os._exit, 1)
    assert await worker.run(abs, -1) == 1
    assert worker.queued == 0
