"""From launch to the first answer, with stored running games, beside the floor's launch."""

import asyncio
import time
from random import Random, randrange

from benchmarks.stage import PADDOCK, Floor, Json, report
from benchmarks.stock import played, stock
from bot.games.registry import GAMES
from tests.loopback import Discord

WATCHED_SECONDS = 10


async def first_answer(
    d: Discord, argv: tuple[str, ...], who: Json, channel: str, line: str
) -> float:
    start = time.perf_counter()
    await d.launch(*argv, wait=False)
    await d.online.wait()
    await d.slash(who, channel, line)
    return time.perf_counter() - start


async def main() -> None:
    rng = Random(randrange(1_000_000))
    async with Discord(check_bodies=False) as d:
        floor = await first_answer(d, Floor.argv, d.add_user("Ann"), d.add_channel(), "start")
    rows = [("floor", f"{floor:.2f}", "1.0×", "", "")]
    templates = [
        played(game, rng, lambda table: table.play.public.decision == 25)
        for game in list(GAMES.values()) * 10
    ]
    for count in (100, 10_000):
        async with Discord(check_bodies=False) as d:
            channel, who = (await stock(d, templates, count))[0]
            seconds = await first_answer(d, (PADDOCK,), who, channel, "camelup roll")
            await asyncio.sleep(WATCHED_SECONDS)
            calls = sum(call.is_global for call in d.calls)
            figures = (
                f"{seconds:.2f}",
                f"{seconds / floor:.1f}×",
                str(calls),
                f"{d.usage()[1]:.0f}",
            )
            rows.append((f"{count} games", *figures))
            assert not d.faults
    report(("", "seconds", "of the floor", f"calls in {WATCHED_SECONDS} s", "MiB"), rows)


if __name__ == "__main__":
    asyncio.run(main())
