"""Garbage is collected on the bot's own schedule."""

import gc
import sys
import weakref

import pytest

from bot import memory


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    yield memory.Collector()
    gc.unfreeze()
    gc.enable()


def old_garbage(collector):
    cycle = Cycle()
    collector.collect()
    return weakref.ref(cycle)


def test_new_garbage_goes_at_once_and_old_garbage_when_memory_has_grown(collector):
    old, new = old_garbage(collector), weakref.ref(Cycle())
    collector.collect()
    assert old() and not new()
    growth = [object() for _ in range(int(sys.getallocatedblocks() * (memory.MOST_GROWTH - 0.99)))]
    collector.collect()
    assert growth and not old()


def test_old_garbage_goes_in_the_end_even_if_nothing_grows(collector, monkeypatch):
    monkeypatch.setattr(memory, "MOST_QUICK_LOOKS", 2)
    old = old_garbage(collector)
    collector.collect()
    assert old()
    collector.collect()
    assert not old()
