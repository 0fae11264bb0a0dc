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


@dataclass
class Waits:
    turns: list[float] = field(default_factory=list)
    first_hands: list[float] = field(default_factory=list)
    moves: int = 0


class Players:
    """One table's people, each watching their own DM."""

    def __init__(self, party: Party, waits: Waits) -> None:
        self.party, self.d, self.waits = party, party.d, waits
        self.dms = [(who, party.d.dm_of(who)) for who in party.people]

    async def play(self, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            await self._play_game()
            while self.party.board:
                await self.d.changed(self.party.channel)
            await asyncio.sleep(SECONDS_A_MOVE)
            for _, dm in self.dms:
                self.d.forget_channel(dm)

    async def _play_game(self) -> None:
        pressed_at = (await self.party.begin()).sent
        turns = await self._next_turns(-1, everyone=True)
        self.waits.first_hands.append(time.perf_counter() - pressed_at)
        while turns:
            for who, hand in turns:  # all four choose their bets at the same time
                await asyncio.sleep(pressed_at + SECONDS_A_MOVE - time.perf_counter())
                control = self.party.rng.choice(offered(hand, "move"))
                pressed_at = (await self.d.press(who, hand, control, wait=False)).sent
                self.waits.moves += 1
            if turns := await self._next_turns(_decision(control)):
                self.waits.turns.append(time.perf_counter() - pressed_at)

    async def _next_turns(self, after: int, everyone: bool = False) -> list[tuple[Json, Json]]:
        """Whoever gets buttons for a later decision, with their DM. Nobody, if the game ends."""
        async with asyncio.timeout(LONGEST_WAIT):
            while True:
                hands = [(who, m) for who, dm in self.dms for m in self.d.visible(dm)]
                turns = [
                    (who, hand)
                    for who, hand in hands
                    if any(_decision(control) > after for control in offered(hand, "move")[:1])
                ]
                if len(turns) >= (len(self.dms) if everyone else 1):
                    await self.d.travel()
                    return turns
                if sum(bool(links(hand)) for _, hand in hands) == len(self.dms):
                    return []
                await self.d.changed(*(dm for _, dm in self.dms))


def _decision(control: Json) -> int:
    read = read_control(control["custom_id"])
    return read.decision if read else -1


async def measure(d: Discord, tables: int, seconds: int, rng: Random) -> list[str]:
    waits, guilds = Waits(), [d.add_guild() for _ in range(0, tables, TABLES_IN_A_SERVER)]
    parties = [
        Party(d, "royalturtle", rng, 4, guild=guilds[number % len(guilds)])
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
        waits.turns, waits.first_hands, waits.moves = [], [], 0
        d.calls.clear()
        cpu = d.usage()[0]
        await asyncio.sleep(seconds)
        cpu = d.usage()[0] - cpu
        for task in playing:
            task.cancel()
    limited = sum(call.is_global for call in d.calls)
    return [
        str(tables),
        f"{waits.moves / seconds:.0f}",
        _spread(waits.turns),
        _spread(waits.first_hands),
        f"{limited / waits.moves:.2f} / {len(d.calls) / waits.moves:.1f}",
        str(sum(call.status == 429 for call in d.calls)),
        f"{cpu / seconds:.0%} / {cpu / waits.moves * 1000:.1f}",
        str(len(d.faults)),
    ]


def _spread(waits: list[float]) -> str:
    if len(waits) < 2:
        return ""
    cuts = quantiles(waits, n=100, method="inclusive")
    return f"{cuts[49]:.2f} / {cuts[98]:.2f}"


async def main(tables: list[int], seconds: int) -> None:
    seed, rows = randrange(1_000_000), []
    for count in tables:
        async with launched(PADDOCK) as d:
            rows.append(await measure(d, count, seconds, Random(seed)))
            d.faults.clear()  # an overloaded bot misses answers, which the last column counts
    headers = ("tables", "moves/s", "next turn", "first hands", "calls a move, limited / all")
    caption = f"Seed {seed}. Waits are in seconds, median / 99%."
    report((*headers, "429s", "CPU / ms a move", "faults"), rows, caption)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="How long the next player waits.")
    parser.add_argument("--tables", type=int, nargs="+", default=[200, 350, 500])
    parser.add_argument("--seconds", type=int, default=120, help="a game takes about as long")
    asyncio.run(main(**vars(parser.parse_args())))
