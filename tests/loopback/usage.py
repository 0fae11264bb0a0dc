"""What a process costs, as Linux counts it."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path


def usage(pid, children=False, pss=False):
    """CPU seconds and MiB: resident, or with `pss` counting a shared page once among its users."""
    # The id that clock_getcpuclockid(3) gives: nanoseconds, where /proc has hundredths.
    cpu = time.clock_gettime(~pid << 3 | 2)
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    memory = int(re.search(rf"^{'Pss' if pss else 'Rss'}: +(\d+)", rollup, re.M)[1]) / 1024
    if children:
        stat = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
        cpu += (int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK")  # Those that have ended.
        for child in _children(pid):
            with suppress(OSError):  # It may end while it is being read.
                more_cpu, more_memory = usage(child, children, pss)
                cpu, memory = cpu + more_cpu, memory + more_memory
    return cpu, memory


def _children(pid):
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            yield from map(int, listing.read_text().split())
