"""What each command and control costs the bot, beside the floor's press in the same run.

The CPU is that of the bot's own process, from the interaction until its last call is done, so
it takes in the picture, the save, the DMs and the payouts. Workers show in the time to answer.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable
from dataclasses import dataclass, field
from random import Random, randrange
from statistics import mean, median

from benchmarks.stage import PADDOCK, Floor, Json, Party, idle, launched, offered, report
from tests.loopback import Discord, Interaction, controls

GAMES = 3
REPEATS = 15
SETTLE = 0.012


@dataclass
class Samples:
    cpu: list[float] = field(default_factory=list)
    calls: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)


class Meter:
    """Follows every sample with a press of the floor, so that both meet the same machine."""

    def __init__(self, d: Discord, floor: Floor) -> None:
        self.d, self.floor = d, floor
        self.samples: defaultdict[str, Samples] = defaultdict(Samples)

    async def __call__(self, name: str, act: Awaitable[Interaction | None]) -> Interaction | None:
        it = await self._sample(self.d, name, act)
        await self._sample(self.floor.d, "floor", self.floor.press())
        return it

    async def _sample(
        self, d: Discord, name: str, act: Awaitable[Interaction | None]
    ) -> Interaction | None:
        (before, _), calls = d.usage(), len(d.calls)
        it = await act
        await d.quiet(SETTLE)
        if it:
            samples = self.samples[name]
            samples.cpu.append(d.usage()[0] - before)
            samples.calls.append(len(d.calls) - calls)
            samples.seconds.append(it.seconds)
        return it


async def whole_games(meter: Meter, rng: Random) -> Party:
    for game, people, uses_dms in (
        ("royalturtle", 2, True),
        ("royalturtle", 4, True),
        ("royalturtle", 4, False),
        ("camelup", 2, False),
        ("camelup", 8, False),
    ):
        for _ in range(GAMES):
            party = Party(meter.d, game, rng, people)
            party.uses_dms = uses_dms
            await party.begin()
            await idle(meter.d)
            while party.board:
                way = "board button" if game == "camelup" else "DM button"
                if game == "royalturtle" and not uses_dms:
                    way = "panel button" if party.panel else "opening the hand"
                await meter(f"{game}, {people} players: {way}", party.press())
            await idle(meter.d)
    return party


async def at_a_table(meter: Meter, rng: Random) -> None:
    d = meter.d
    party = Party(d, "camelup", rng, 3)
    host, guest, _ = party.people

    async def typed(who: Json | None, line: str, **extra: object) -> None:
        await meter(f"/{' '.join(line.split()[:2])}", d.slash(who, party.channel, line, **extra))

    async def pressed(name: str, who: Json | None, message: Json | None, control: Json) -> Json:
        value = control["options"][0]["value"] if "options" in control else None
        it = await meter(name, d.press(who, message, control, value))
        return it.original if it else {}

    await typed(host, "camelup start odds:true")
    for who in party.people[1:]:
        await typed(who, "camelup join")
    await pressed("Add computer", host, party.board, offered(party.board, "computers")[0])
    await pressed("Remove computer", host, party.board, offered(party.board, "computers")[1])
    await typed(host, "camelup begin")
    for line in ("bet blue", "predict green winner", "tile 16 oasis", "odds", "hand", "roll"):
        await typed(party.due(), f"camelup {line}")
    for index, name in enumerate(("tile", "predict")):
        who = party.due()
        panel = await pressed(
            f"Open {name}", who, party.board, offered(party.board, "panel")[index]
        )
        await pressed(f"Choose {name}", who, panel, controls(panel)[0])
    await typed(host, "camelup board")
    await typed(guest, "camelup leave")
    await typed(host, "camelup kick", member=guest, admin=True)
    await typed(host, "camelup stop", admin=True)
    await d.quiet(0.3)


async def away_from_tables(meter: Meter, finished: Party) -> None:
    d, who, channel = meter.d, finished.people[0], finished.channel
    for line in ("help", "camelup rules", "leaderboard", "stats", "privacy", "settings", "replay"):
        await meter(f"/{line}", d.slash(who, channel, line, admin=True))
    await idle(d)
    standings = next(m for m in d.visible(channel) if offered(m, "rematch"))
    for verb in ("record", "review"):
        await meter(verb.title(), d.press(who, standings, offered(standings, verb)[0]))
    await idle(d)


async def back_to_back(d: Discord, floor: Floor, rng: Random) -> tuple[float, float]:
    """The CPU for a move on the board and for the floor's press, with no rest between presses."""
    parties = [Party(d, "camelup", rng, 4) for _ in range(50)]
    for party in parties:
        await party.begin()
    await idle(d)
    (ours, _), (theirs, _), moves = d.usage(), floor.d.usage(), 0
    for _ in range(25):
        made = sum([bool(await party.press()) for party in parties])
        for _ in range(made):
            await floor.press()
        moves += made
    await d.quiet()
    return (d.usage()[0] - ours) / moves, (floor.d.usage()[0] - theirs) / moves


async def main() -> None:
    seed = randrange(1_000_000)
    rng = Random(seed)
    async with launched(PADDOCK) as d, launched(*Floor.argv) as bare:
        meter = Meter(d, Floor(bare))
        finished = await whole_games(meter, rng)
        for _ in range(REPEATS):
            await at_a_table(meter, rng)
        for _ in range(REPEATS // 3):
            await away_from_tables(meter, finished)
        ours, theirs = await back_to_back(d, meter.floor, rng)
    floor = mean(meter.samples["floor"].cpu)
    rows = [
        (
            name,
            str(len(s.cpu)),
            f"{mean(s.cpu) * 1000:.2f}",
            f"{mean(s.cpu) / floor:.1f}×",
            f"{median(s.calls):.0f} / {mean(s.calls):.2f}",
            f"{median(s.seconds) * 1000:.0f}",
        )
        for name, s in meter.samples.items()
    ]
    headers = ("", "count", "mean CPU ms", "of the floor", "calls, median / mean", "answer ms")
    report(headers, rows, f"Seed {seed}")
    print(
        f"Back to back, a move on the board takes {ours * 1000:.2f} ms and the floor"
        f" {theirs * 1000:.2f} ms: {ours / theirs:.1f}×"
    )


if __name__ == "__main__":
    asyncio.run(main())
