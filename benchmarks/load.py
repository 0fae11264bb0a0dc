"""A thousand tables at a steady rate of presses: time to answer, calls, and memory."""

import argparse
import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from random import Random, randrange
from statistics import quantiles

from benchmarks.stage import PADDOCK, Floor, Party, gathered, idle, launched, report
from benchmarks.wait import SMALLEST_RECAP
from tests.loopback import Discord, Interaction

HARD_TABLES = 20


class Crowd:
    """Takes the tables in turn. A party whose game is over starts another."""

    def __init__(self, parties: list[Party]) -> None:
        self.waiting = deque(parties)

    async def press(self) -> Interaction | None:
        for _ in range(len(self.waiting)):
            party = self.waiting.popleft()
            try:
                if not party.is_playing:
                    party.d.forget_channel(party.channel)
                    await party.begin()
                elif it := await party.press():
                    return it
            finally:
                self.waiting.append(party)
        return None


async def measure(
    name: str,
    d: Discord,
    press: Callable[[], Awaitable[Interaction | None]],
    rate: int,
    seconds: int,
) -> list[str]:
    """Presses on schedule, whether or not earlier presses have been answered."""
    d.forget_old(15 * 60)
    d.calls.clear()
    (cpu, _), start, presses = d.usage(), time.perf_counter(), []
    for number in range(rate * seconds):
        await asyncio.sleep(start + number / rate - time.perf_counter())
        presses.append(asyncio.ensure_future(press()))
    times = [it.seconds or 3 for it in await asyncio.gather(*presses) if it]
    elapsed = time.perf_counter() - start
    cuts = quantiles(times, n=100)
    return [
        name,
        f"{len(times) / elapsed:.0f}",
        f"{cuts[49] * 1000:.0f} / {cuts[98] * 1000:.0f}",
        f"{(d.usage()[0] - cpu) / elapsed:.0%}",
        f"{sum(call.is_global for call in d.calls) / elapsed:.0f} / {d.busiest_second()}",
        f"{d.usage()[1]:.0f} / {d.usage(children=True, pss=True)[1]:.0f}",
        str(sum(call.size > SMALLEST_RECAP for call in d.calls)),
    ]


async def play_on(party: Party, presses: int) -> None:
    while presses and party.is_playing:
        presses -= bool(await party.press())
        await asyncio.sleep(0.1)


async def keep_playing(crowd: Crowd) -> None:
    while True:
        await crowd.press()
        await asyncio.sleep(0.05)


async def main(tables: int, seconds: int, rates: list[int]) -> None:
    seed = randrange(1_000_000)
    rng, games = Random(seed), ("camelup", "royalturtle")
    async with launched(*Floor.argv) as bare:
        rows = [await measure("floor", bare, Floor(bare).press, rates[0], seconds // 4)]
    async with launched(PADDOCK) as d:
        parties = [Party(d, games[n % 2], rng) for n in range(tables)]
        await gathered([party.begin() for party in parties], at_once=4)
        crowd = Crowd(parties)
        # Let the DMs go out, and the games drift apart, so that some end while we measure.
        await idle(d)
        await gathered([play_on(party, rng.randrange(70)) for party in parties[::5]], at_once=20)
        await idle(d)
        rows.append(await measure(f"{tables} tables", d, crowd.press, rates[0], seconds))

        options = "computers:3 difficulty:hard"
        hard = Crowd([Party(d, games[n % 2], rng, 1, options) for n in range(HARD_TABLES)])
        playing = asyncio.create_task(keep_playing(hard))
        rows.append(await measure(f"and {HARD_TABLES} hard", d, crowd.press, rates[0], seconds))
        playing.cancel()
        for rate in rates[1:]:
            rows.append(await measure(f"{tables} tables", d, crowd.press, rate, seconds // 3))
        d.faults[:] = [fault for fault in d.faults if len(rates) == 1]  # overload misses answers
    headers = ("", "presses/s", "ms, median / 99%", "CPU", "calls/s, mean / most", "MiB, bot / all")
    caption = f"Seed {seed}. Calls are those that count against Discord's 50 a second."
    report((*headers, "recaps"), rows, caption)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--rates", type=int, nargs="+", default=[100, 150, 200, 250])
    asyncio.run(main(**vars(parser.parse_args())))
