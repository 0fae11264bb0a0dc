"""The processes in which computers think and recaps are drawn."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from bot.features.coach.requests import run
from bot.games.registry import LOOKS
from bot.worker import Worker, WorkerFailed
from games.coach.work import job
from tests.bot.club import until


@pytest.fixture
def worker():
    worker = Worker()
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


async def test_a_frozen_process_is_killed_and_logged_and_the_queue_goes_on(worker, caplog):
    frozen = await worker.run(os.getpid)
    os.kill(frozen, signal.SIGSTOP)
    stuck, behind = worker.run(time.sleep, 60, seconds=0.05), worker.run(abs, -1)
    failure, answer = await asyncio.gather(stuck, behind, return_exceptions=True)
    assert isinstance(failure, WorkerFailed)
    assert answer == 1
    assert "gave no answer in 0.05 s" in caplog.text
    await until(lambda: not Path(f"/proc/{frozen}").exists())


async def test_jobs_go_by_arrival_and_a_cancelled_one_is_skipped(worker):
    done = []

    async def note(name):
        done.append(await worker.run(str, name))

    tasks = {name: asyncio.create_task(note(name)) for name in "abcd"}
    await asyncio.sleep(0)
    tasks["c"].cancel()
    await asyncio.wait(tasks.values())
    assert done == ["a", "b", "d"]


def test_a_worker_loads_nothing_that_only_the_bot_needs():
    """It imports the module of each job."""
    jobs = "bot.child_process, bot.tables.thinking, games.coach.review"
    recaps = ", ".join(look.recap.__module__ for look in LOOKS.values())
    code = f"import sys, {jobs}, {recaps}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "games.record" in loaded
    assert not {"typer", "discord", "storage", "fluent", "asyncio"} & set(loaded)


async def test_a_jobs_error_comes_back_with_its_traceback_and_printing_spoils_nothing(worker):
    assert await worker.run(print, "noise") is None
    with pytest.raises(ValueError, match="Invalid literal") as raised:
        await worker.run(Fraction, "")
    assert "fractions.py" in raised.value.__notes__[0]


async def test_the_answer_to_a_cancelled_job_is_not_taken_for_the_next_ones(worker):
    await worker.run(abs, 0)
    slow = asyncio.create_task(worker.run(time.sleep, 0.05))
    await asyncio.sleep(0.01)
    slow.cancel()
    assert await worker.run(abs, -1) == 1


async def test_a_worker_imports_nothing_from_the_hosts_folder(worker, tmp_path, monkeypatch):
    (tmp_path / "random.py").write_text("raise SystemExit")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    assert await worker.run(Random, 0)


async def test_a_process_is_kept_while_there_is_work_and_stopped_when_idle(worker, monkeypatch):
    first = await worker.run(os.getpid)
    monkeypatch.setattr("bot.worker.IDLE_SECONDS", 0.01)
    jobs = worker.run(os.getpid), worker.run(time.sleep, 0.05), worker.run(os.getpid)
    assert await asyncio.gather(*jobs) == [first, None, first]
    await until(lambda: not Path(f"/proc/{first}").exists())
    assert await worker.run(os.getpid) != first


async def test_a_stop_ends_a_job_that_is_stuck_and_its_process(worker):
    frozen = await worker.run(os.getpid)
    os.kill(frozen, signal.SIGSTOP)
    stuck = asyncio.create_task(worker.run(os.getpid))
    await asyncio.sleep(0)
    stuck.cancel()
    await until(lambda: not Path(f"/proc/{frozen}").exists())
    assert stuck.cancelled()


async def test_a_hint_waits_for_only_one_job_of_the_coachs_long_work(worker):
    done = []

    def long_work():
        for name in "abc":
            done.append((yield from job(str, name)))

    async def hint():
        done.append(await worker.run(str, "hint"))

    await asyncio.gather(run(long_work(), worker), hint())
    assert done == ["a", "hint", "b", "c"]
