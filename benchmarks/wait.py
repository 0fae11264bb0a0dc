"""How long the next player waits for their controls, on a slow and rate-limited Discord.

Four-player Royal Turtle tables are played from DMs, with a move every 3 s at each. They open one
after another, and play game after game, so that the figures take in beginnings and results too.
A wait runs from a press until the next player's buttons have travelled back to them.
"""

import argparse
import asyncio
import time
from dataclasses import dataclass, field
from random import Random, randrange
from statistics import quantiles

from benchmarks.stage import PADDOCK, Json, Party, launched, offered, report
from bot.ui.controls import read_control
from tests.loopback import Discord, links

LATENCY = 0.15
SECONDS_A_MOVE = 3
SECONDS_BETWEEN_OPENINGS = 0.35
"""As often as games end at 400 tables. A first game opens four DMs, which takes more calls."""
TABLES_IN_A_SERVER = 10
LONGEST_WAIT = 60
SMALLEST_RECAP = 300_000


@dataclass
class Waits:
    turns: list[tuple[float, float]] = field(default_factory=list)
    """When each began and ended."""
    first_hands: list[float] = field(default_factory=list)
    moves: int = 0
    pictures: int = 0
    """The moves whose buttons came with their picture."""


class Players:
    """One table's people, each watching their own DM."""

    def __init__(self, party: Party, waits: Waits) -> None:
        self.party, self.d, self.waits = party, party.d, waits
        self.dms = {party.d.dm_of(who): who for who in party.people}
        self._answered: dict[str, int] = {}
        """By DM, the last decision for which its owner has pressed."""

    async def play(self, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            await self._play_game()
            while self.party.is_playing:
                await self.d.changed(self.party.channel)
            await asyncio.sleep(SECONDS_A_MOVE)
            for dm in self.dms:
                self.d.forget_channel(dm)

    async def _play_game(self) -> None:
        pressed_at = (await self.party.begin()).sent
        self._answered = dict.fromkeys(self.dms, -1)
        await self._next_turn(len(self.dms))
        self.waits.first_hands.append(time.perf_counter() - pressed_at)
        newest = 0
        while dm := await self._next_turn(1):
            [hand] = self.d.visible(dm)
            control = self.party.rng.choice(offered(hand, "move"))
            if _decision(control) > newest:  # not so while the others choose their bets
                self.waits.turns.append((pressed_at, time.perf_counter()))
            newest = self._answered[dm] = _decision(control)
            has_picture = "image" in hand["embeds"][0]
            await asyncio.sleep(pressed_at + SECONDS_A_MOVE - time.perf_counter())
            pressed_at = (await self.d.press(self.dms[dm], hand, control, wait=False)).sent
            self.waits.moves += 1
            self.waits.pictures += has_picture

    async def _next_turn(self, people: int) -> str | None:
        """Waits until so many have new buttons, and gives the first one's DM. None at the end."""
        async with asyncio.timeout(LONGEST_WAIT):
            while True:
                hands = {dm: message for dm in self.dms for message in self.d.visible(dm)}
                ready = [
                    dm
                    for dm, hand in hands.items()
                    if any(_decision(c) > self._answered[dm] for c in offered(hand, "move")[:1])
                ]
                if len(ready) >= people:
                    await self.d.travel()
                    return ready[0]
                if sum(bool(links(hand)) for hand in hands.values()) == len(self.dms):
                    return None
                await self.d.changed(*self.dms)


def _decision(control: Json) -> int:
    read = read_control(control["custom_id"])
    return read.decision if read else -1


async def measure(d: Discord, tables: int, seconds: int, rounds: int, rng: Random) -> list[str]:
    waits, guilds = Waits(), [d.add_guild() for _ in range(0, tables, TABLES_IN_A_SERVER)]
    parties = [
        Party(d, "royalturtle", rng, 4, f"rounds:{rounds}", guilds[number % len(guilds)])
        for number in range(tables)
    ]
    await d.quiet()
    d.slow_down(LATENCY)
    async with asyncio.TaskGroup() as group:
        playing = [
            group.create_task(Players(party, waits).play(number * SECONDS_BETWEEN_OPENINGS))
            for number, party in enumerate(parties)
        ]
        await asyncio.sleep(tables * SECONDS_BETWEEN_OPENINGS + SECONDS_A_MOVE)
        waits.turns, waits.first_hands, waits.moves, waits.pictures = [], [], 0, 0
        d.calls.clear()
        cpu = d.usage()[0]
        await asyncio.sleep(seconds)
        cpu = d.usage()[0] - cpu
        for task in playing:
            task.cancel()
    limited = sum(call.is_global for call in d.calls)
    recaps = [call.on_uplink for call in d.calls if call.size > SMALLEST_RECAP]
    beside = [b - a for a, b in waits.turns if any(a < end and start < b for start, end in recaps)]
    return [
        str(tables),
        f"{waits.moves / seconds:.0f}",
        _spread([end - start for start, end in waits.turns]),
        f"{_spread(beside)} ({len(beside)})",
        _spread(waits.first_hands),
        f"{waits.pictures / waits.moves:.0%}",
        f"{limited / waits.moves:.2f} / {len(d.calls) / waits.moves:.1f}",
        f"{sum(call.size for call in d.calls) / waits.moves / 1000:.0f}",
        str(sum(call.status == 429 for call in d.calls)),
        f"{cpu / seconds:.0%} / {cpu / waits.moves * 1000:.1f}",
        str(len(d.faults)),
    ]


def _spread(waits: list[float]) -> str:
    if len(waits) < 2:
        return ""
    cuts = quantiles(waits, n=100, method="inclusive")
    return f"{cuts[49]:.2f} / {cuts[98]:.2f}"


async def main(tables: list[int], seconds: int, rounds: int, mbits: float) -> None:
    seed, rows = randrange(1_000_000), []
    for count in tables:
        async with launched(PADDOCK) as d:
            d.limit_uplink(mbits * 1e6)
            rows.append(await measure(d, count, seconds, rounds, Random(seed)))
            d.faults.clear()  # an overloaded bot misses answers, which the last column counts
    headers = ("tables", "moves/s", "next turn", "beside a recap", "first hands", "with a picture")
    caption = f"Seed {seed}, {mbits:g} Mbit/s. Waits are in seconds, median / 99%."
    costs = ("calls a move, limited / all", "kB a move", "429s", "CPU / ms a move", "faults")
    report((*headers, *costs), rows, caption)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="How long the next player waits.")
    parser.add_argument("--tables", type=int, nargs="+", default=[5, 50, 100])
    parser.add_argument("--mbits", type=float, default=10, help="the uplink, or inf")
    parser.add_argument("--seconds", type=int, default=120, help="a game takes about as long")
    parser.add_argument("--rounds", type=int, default=1, choices=(1, 3))
    asyncio.run(main(**vars(parser.parse_args())))
