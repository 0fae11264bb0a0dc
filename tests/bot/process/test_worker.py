"""The processes in which computers think and recaps are drawn."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bot.worker import Priority, Worker, WorkerFailed
from tests.bot.club import until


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
    with pytest.raises(WorkerFailed):
        await worker.run(os._exit, 1)
    assert await worker.run(abs, -1) == 1
    assert worker.queued == 0


async def test_a_frozen_process_is_killed_and_logged_and_the_queue_goes_on(worker, caplog):
    frozen = await worker.run(os.getpid)
    os.kill(frozen, signal.SIGSTOP)
    stuck, behind = worker.run(time.sleep, 60, seconds=0.05), worker.run(abs, -1)
    failure, answer = await asyncio.gather(stuck, behind, return_exceptions=True)
    assert isinstance(failure, WorkerFailed)
    assert answer == 1
    assert "gave no answer in 0.05 s" in caplog.text
    await until(lambda: not Path(f"/proc/{frozen}").exists())


async def test_jobs_go_by_priority_and_then_by_arrival_and_a_cancelled_one_is_skipped(worker):
    done = []

    async def run(name, priority):
        done.append(await worker.run(str, name, priority=priority))

    jobs = {
        "begun": Priority.SPARE_TIME,
        "accuracy": Priority.SPARE_TIME,
        "recap": Priority.NORMAL,
        "cancelled": Priority.URGENT,
        "hint": Priority.URGENT,
        "odds": Priority.URGENT,
    }
    tasks = {name: asyncio.create_task(run(name, priority)) for name, priority in jobs.items()}
    await asyncio.sleep(0)
    assert worker.queued == 5
    tasks["cancelled"].cancel()
    await asyncio.wait(tasks.values())
    assert done == ["begun", "hint", "odds", "recap", "accuracy"]


def test_a_worker_loads_nothing_that_only_the_bot_needs():
    """It imports the `paddock` script again, and the module of each job."""
    jobs = "bot.cli, bot.child_process, bot.tables.thinking, bot.tables.endings"
    code = f"import sys, {jobs}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "games.record" in loaded
    assert not {"typer", "discord", "storage", "fluent", "PIL"} & set(loaded)
