"""Memory while games finish, each with its payout, result and ratings, and after a rest."""

import asyncio
import sys
from random import Random, randrange

from benchmarks.stage import PADDOCK, offered, report
from benchmarks.stock import NOW, played, stock
from bot.tables.table import Table
from games.camelup.game import CAMEL_UP
from games.camelup.track import LAST_SPACE
from tests.loopback import Discord

AT_ONCE = 20
REST_MINUTES = 10


def any_roll_ends_it(table: Table) -> bool:
    public = table.play.public
    return all(dict(public.track)[camel] == LAST_SPACE for camel in public.dice)


def memory(d: Discord) -> list[str]:
    return [f"{mib:.0f}" for mib in (d.usage()[1], d.usage(children=True, pss=True)[1])]


async def main(games: int) -> None:
    rng, rows = Random(randrange(1_000_000)), []
    templates = [played(CAMEL_UP, rng, any_roll_ends_it) for _ in range(10)]
    async with Discord(check_bodies=False) as d:
        # No downtime, and clocks that start tomorrow: the tables that wait stay silent.
        tables = [table.but(since=table.since + 86400) for table in templates]
        due = await stock(d, tables, games, saved_at=NOW + 3600)
        await d.launch(PADDOCK)
        for start in range(0, games, AT_ONCE):
            batch = due[start : start + AT_ONCE]
            for channel, who in batch:
                board = (await d.slash(who, channel, "camelup board")).original
                await d.press(who, board, offered(board, "move")[0])
            for channel, _ in batch:
                while not any(offered(m, "rematch") for m in d.visible(channel)):  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
            if (start + AT_ONCE) % max(games // 10, AT_ONCE) == 0:
                await d.quiet(0.5)
                for channel, _ in due[:start]:
                    d.forget_channel(channel)
                d.forget_old(0)
                rows.append((str(start + AT_ONCE), *memory(d)))
        await asyncio.sleep(60 * REST_MINUTES)
        rows.append((f"{REST_MINUTES} minutes later", *memory(d)))
        assert not d.faults, d.faults[:5]
    report(("games finished", "MiB, bot", "MiB, with workers"), rows)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
