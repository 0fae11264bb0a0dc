"""SIGTERM and Ctrl-C stop the bot cleanly at any moment."""

import os
import re
import signal
from pathlib import Path

import pytest

from tests.bot.club import until


async def stops_cleanly(host, number):
    """A terminal and a service manager both signal the whole process group."""
    os.killpg(host.d.process.pid, number)
    await until(lambda: host.d.process.returncode is not None and not host.children())
    assert host.d.process.returncode == 0
    assert not re.search("Traceback|ERROR|Warning", host.d.log()), host.d.log()
    assert not any(host.d.home.glob("*-wal")), "the database is closed"


def handles_sigterm(pid):
    caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{pid}/status").read_text())[1]
    return int(caught, 16) & 1 << signal.SIGTERM - 1


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_while_it_loads(host, number):
    await host.launch()
    await until(lambda: handles_sigterm(host.d.process.pid))
    await stops_cleanly(host, number)


async def test_while_it_registers_its_commands(host):
    slow = host.d.hold(on="other", method="PUT")
    await host.launch()
    await until(slow.reached.is_set)
    await stops_cleanly(host, signal.SIGINT)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_while_a_computer_thinks(host, number):
    await host.start()
    await host.begin("royalturtle start computers:3 difficulty:hard")
    await until(host.workers)
    await stops_cleanly(host, number)


async def test_while_its_workers_are_frozen(host):
    await host.start()
    await host.begin("royalturtle start computers:3 difficulty:hard")
    await until(host.workers)
    for worker in host.workers():
        os.kill(worker, signal.SIGSTOP)
    await stops_cleanly(host, signal.SIGTERM)


async def test_while_it_waits_for_discord(host):
    outage = host.d.fail(503, on="other", times=None)
    await host.launch()
    await until(lambda: outage.hits > 1)
    await stops_cleanly(host, signal.SIGTERM)


async def test_while_it_reconnects(host):
    await host.start()
    gateway = host.d.gateway
    await gateway.cut_off()
    await until(lambda: gateway.knocks > 1)
    await stops_cleanly(host, signal.SIGTERM)
