"""Runs the benchmarks that are named, or all of them, each in a process of its own."""

import subprocess
import sys

BENCHMARKS = (
    "wait",
    "moves",
    "terminal",
    "pictures",
    "odds",
    "load",
    "restart",
    "endurance",
    "leaderboard",
    "tournament",
    "coach",
)

chosen = sys.argv[1:] or BENCHMARKS
if not set(chosen) <= set(BENCHMARKS):
    sys.exit(f"Choose from: {', '.join(BENCHMARKS)}")
for name in chosen:
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
