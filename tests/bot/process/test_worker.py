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

from bot.games.registry import LOOKS
from bot.worker import Priority, Worker, WorkerFailed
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


async def test_jobs_go_by_priority_and_then_by_arrival_and_a_cancelled_one_is_skipped(
    worker, monkeypatch
):
    monkeypatch.setattr("bot.worker.MOVES_WAIT_FOR", 3600)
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
        "move": Priority.MOVE,
    }
    tasks = {name: asyncio.create_task(run(name, priority)) for name, priority in jobs.items()}
    await asyncio.sleep(0)
    assert worker.queued == 4
    tasks["cancelled"].cancel()
    await asyncio.wait(tasks.values())
    assert done == ["begun", "move", "hint", "odds", "recap", "accuracy"]


def test_a_worker_loads_nothing_that_only_the_bot_needs():
    """It imports the module of each job."""
    jobs = "bot.child_process, bot.tables.thinking, bot.tables.endings, games.coach.review"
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


async def test_moves_share_the_one_process_until_another_job_runs_long(worker, monkeypatch):
    monkeypatch.setattr("bot.worker.MOVES_WAIT_FOR", 3600)
    main = await worker.run(os.getpid)
    both = worker.run(time.sleep, 0.01), worker.run(os.getpid, priority=Priority.MOVE)
    assert (await asyncio.gather(*both))[1] == main

    monkeypatch.setattr("bot.worker.MOVES_WAIT_FOR", 0)
    monkeypatch.setattr("bot.worker.SPARE_KEPT_FOR", 0)
    os.kill(main, signal.SIGSTOP)
    stuck, hint = (asyncio.create_task(worker.run(os.getpid)) for _ in range(2))
    await asyncio.sleep(0)
    spare = await worker.run(os.getpid, priority=Priority.MOVE)
    assert spare != main and not stuck.done() and not hint.done()
    await until(lambda: not Path(f"/proc/{spare}").exists())

    os.kill(main, signal.SIGCONT)
    assert await stuck == await hint == await worker.run(os.getpid, priority=Priority.MOVE) == main


async def test_endless_moves_let_a_hint_through_but_not_spare_time_work(worker, monkeypatch):
    monkeypatch.setattr("bot.worker.MOVES_WAIT_FOR", 3600)
    monkeypatch.setattr("bot.worker.MOST_OVERTAKING", 2)
    done, kinds = [], {"m": Priority.MOVE, "h": Priority.URGENT, "s": Priority.SPARE_TIME}

    async def run(kind):
        done.append(await worker.run(str, kind, priority=kinds[kind]))

    await asyncio.gather(*map(run, "mshhmmmmmmm"))
    assert "".join(done) == "mmmhmmhmmms"
