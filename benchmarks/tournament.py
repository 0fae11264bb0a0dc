"""A tournament of 128 on a slow and rate-limited Discord, beside a busy table in the same server.

It times the opening of the first round, the gap from its last table's end until the whole of the
second is open, and the final standings. Each table is ended by a moderator, to save playing it.
The busy table plays Royal Turtle from DMs. Its waits with no tournament are the baseline.
"""

import argparse
import asyncio
import time
from collections.abc import Callable
from random import Random
from statistics import median

from benchmarks import wait
from benchmarks.stage import PADDOCK, Json, Party, gathered, launched, offered, report
from tests.loopback import MANAGE_MESSAGES, Discord, text_of

BASELINE_SECONDS = 60
LONGEST_STEP = 300


class Event:
    def __init__(self, d: Discord, game: str, people: int, waits: wait.Waits) -> None:
        self.d, self.game, self.waits = d, game, waits
        self.channel, self.organiser = d.add_channel(), d.add_user("Organiser")
        self.people = [d.add_user(f"Entrant{number}") for number in range(people)]
        self.rows: list[list[str]] = []

    async def sign_up(self) -> None:
        d, channel = self.d, self.channel
        await d.slash(self.organiser, channel, f"tournament start game:{self.game} rounds:2")
        await gathered([d.slash(who, channel, "tournament join") for who in self.people], 8)
        await d.quiet()

    async def play(self) -> None:
        ends = time.perf_counter() + BASELINE_SECONDS
        await self._time("no round under way", lambda: time.perf_counter() > ends)
        await self.d.slash(self.organiser, self.channel, "tournament begin", wait=False)
        await self._time("begin, until everyone is called", self._all_are_called)
        await self._stop_tables()
        await self._time("last table ends, until everyone is called", self._all_are_called)
        await self._stop_tables()
        await self._time("last table ends, until the final standings", self._has_final)

    def _playing(self) -> list[Json]:
        threads = (c for c in self.d.channels.values() if c.get("parent_id") == self.channel)
        return [c for c in threads if any(offered(m, "hand") for m in self.d.visible(c["id"]))]

    def _all_are_called(self) -> bool:
        messages = (m for thread in self._playing() for m in self.d.visible(thread["id"]))
        return len({who for message in messages for who in message["pinged"]}) == len(self.people)

    def _has_final(self) -> bool:
        return any("Final standings" in text_of(m) for m in self.d.visible(self.channel)[-2:])

    async def _stop_tables(self) -> None:
        """Returns as the last one is asked to stop."""
        for thread in self._playing():
            await asyncio.sleep(0.3)
            line = f"{self.game} stop"
            await self.d.slash(
                self.organiser, thread["id"], line, False, permissions=MANAGE_MESSAGES
            )

    async def _time(self, step: str, is_done: Callable[[], bool]) -> None:
        began, d = time.perf_counter(), self.d
        self.waits.turns = []
        d.calls.clear()
        async with asyncio.timeout(LONGEST_STEP):
            while not is_done():  # noqa: ASYNC110 - it depends on many channels
                await asyncio.sleep(0.2)
        turns = self.waits.turns
        self.rows.append(
            [
                step,
                f"{time.perf_counter() - began:.1f}",
                str(d.busiest_second()),
                str(sum(call.status == 429 for call in d.calls)),
                f"{median(turns):.2f} / {max(turns):.2f} ({len(turns)})" if turns else "",
            ]
        )


async def main(game: str, people: int) -> None:
    async with launched(PADDOCK) as d:
        waits = wait.Waits()
        event, party = Event(d, game, people, waits), Party(d, "royalturtle", Random(), 4)
        await event.sign_up()
        d.slow_down(wait.LATENCY)
        async with asyncio.TaskGroup() as group:
            busy = group.create_task(wait.Players(party, waits).play(0))
            await event.play()
            busy.cancel()
    headers = ("step", "seconds", "most calls in a second", "429s", "the busy table's wait")
    caption = f"{people} people, {game}. Waits are in seconds: median / longest (moves)."
    report(headers, event.rows, caption)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description="How long a large tournament's rounds take to open."
    )
    parser.add_argument("--game", default="royalturtle", help="this one also sends everyone a DM")
    parser.add_argument("--people", type=int, default=128)
    asyncio.run(main(**vars(parser.parse_args())))
