"""What each command and control costs the bot, beside the floor's press in the same run.

The CPU is that of the bot's own process, from the interaction until its last call is done, so
it takes in the picture, the save, the DMs and the payouts. Workers show in the time to answer.
It fails if the bot has a command, or has offered a control, that was never timed.
"""

import argparse
import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable
from dataclasses import dataclass, field
from random import Random, randrange
from statistics import mean, median

from benchmarks.stage import PADDOCK, Floor, Json, Party, idle, launched, offered, report
from tests.loopback import Discord, Interaction, controls

SETTLE = 0.012
GAMES = ("camelup", "royalturtle")
_SUBCOMMAND = 1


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
        self._timed: set[str] = set()
        self._offered: set[str] = set()

    async def __call__(self, name: str, act: Awaitable[Interaction | None]) -> Json:
        """Gives the message that answered."""
        it = await self._sample(self.d, name, act)
        await self._sample(self.floor.d, "floor", self.floor.press())
        if it is None:
            return {}
        self._timed.add(it.typed.partition(":")[0] if it.source else self._command(it.typed))
        answer = it.replies[-1] if it.replies else it.original
        self._offered |= {_verb(control) for control in controls(answer)}
        return answer

    async def type(
        self, who: Json | None, channel: str, line: str, case: str = "", **extra: object
    ) -> Json:
        name = self._command(line) + case
        return await self(name, self.d.slash(who, channel, line, **extra))

    async def press(
        self, who: Json | None, message: Json | None, verb: str, index: int = 0, case: str = ""
    ) -> Json:
        control = offered(message, verb)[index]
        value = control["options"][0]["value"] if "options" in control else None
        return await self(
            f"press {verb}{case}", self.d.press(who, message, control, value, admin=True)
        )

    async def try_all(self, who: Json, message: Json, *verbs: str) -> None:
        """Presses the first control of each kind, or else of the kinds that are named."""
        screen = dict(message)
        for verb in verbs or dict.fromkeys(map(_verb, controls(screen))):
            await self.press(who, screen, verb)

    def untimed(self) -> set[str]:
        return (self._commands() | self._offered) - self._timed

    def _commands(self) -> set[str]:
        names = set()
        for command in self.d.commands:
            parts = [o["name"] for o in command.get("options", ()) if o["type"] == _SUBCOMMAND]
            names |= {f"{command['name']} {part}" for part in parts} or {command["name"]}
        return {f"/{name}" for name in names}

    def _command(self, line: str) -> str:
        return next(name for name in self._commands() if f"/{line} ".startswith(f"{name} "))

    async def _sample(
        self, d: Discord, name: str, act: Awaitable[Interaction | None]
    ) -> Interaction | None:
        (before, _), calls = d.usage(), len(d.calls)
        if it := await act:
            seconds = it.seconds
            while it.original["loading"]:
                await d.changed(it.channel)
                seconds = time.perf_counter() - it.sent
            await d.quiet(SETTLE)
            samples = self.samples[name]
            samples.cpu.append(d.usage()[0] - before)
            samples.calls.append(len(d.calls) - calls)
            samples.seconds.append(seconds)
        return it


def _verb(control: Json) -> str:
    return str(control["custom_id"]).partition(":")[0]


async def whole_games(meter: Meter, rng: Random) -> None:
    for game, people, uses_dms, options in (
        ("royalturtle", 2, True, ""),
        ("royalturtle", 4, True, "rounds:3"),
        ("royalturtle", 4, False, ""),
        ("camelup", 2, False, "edition:1"),
        ("camelup", 8, False, "edition:2"),
    ):
        party = Party(meter.d, game, rng, people, options)
        party.uses_dms = uses_dms
        await party.begin()
        await idle(meter.d)
        while party.is_playing:
            way = "board button" if game == "camelup" else "DM button"
            if game == "royalturtle" and not uses_dms:
                way = "panel button" if party.panel else "opening the hand"
            await meter(f"{game}, {people} players: {way}", party.press())
        await idle(meter.d)
        await after_a_game(meter, party)


async def after_a_game(meter: Meter, party: Party) -> None:
    who, case = party.people[0], f", {party.game} for {len(party.people)}"
    result = next(m for m in meter.d.visible(party.channel) if offered(m, "rematch"))
    await meter.type(who, party.channel, "replay", case)
    review = dict(await meter.press(who, result, "review", case=case))
    for index in range(len(offered(review, "review"))):
        await meter.press(who, review, "review", index, ", a page or a step")
    await meter.try_all(who, result, "record", "rematch")
    await meter.try_all(who, await meter.type(who, party.channel, "stats"))
    relist = await meter.type(who, party.channel, "unlist", player=who["id"], admin=True)
    await meter.try_all(who, relist)
    await idle(meter.d)


async def in_a_lobby(meter: Meter, party: Party, options: str) -> None:
    """Fills a table and begins it."""
    game, channel, (host, first, *guests) = party.game, party.channel, party.people
    await meter.type(host, channel, f"{game} start {options}")
    await meter.try_all(host, party.board or {}, "call")
    await meter.try_all(first, party.board or {}, "join", "leave")
    for who in (first, *guests):
        await meter.type(who, channel, f"{game} join")
    await meter.press(host, party.board, "computers", 0)
    await meter.press(host, party.board, "computers", -1)
    await meter.type(host, channel, f"{game} begin")
    await idle(meter.d)


async def leaving(meter: Meter, party: Party) -> None:
    game, channel, (host, guest, *_) = party.game, party.channel, party.people
    for line in ("hand", "log", "rules"):
        await meter.try_all(host, await meter.type(host, channel, f"{game} {line}"))
    await meter.try_all(host, party.board or {}, "hand")
    await meter.type(host, channel, f"{game} board")
    await meter.try_all(host, (await meter.d.slash(host, channel, f"{game} start")).original)
    await meter.type(guest, channel, f"{game} leave")
    moderator = meter.d.add_user("Moderator")
    await meter.type(moderator, channel, f"{game} kick", member=host, admin=True)
    await meter.type(moderator, channel, f"{game} stop", admin=True)


async def camel_up(meter: Meter, rng: Random) -> None:
    party = Party(meter.d, "camelup", rng, 7)
    await in_a_lobby(meter, party, "edition:2 odds:true")
    for line in ("bet blue", "predict green winner", "tile 12 oasis", "odds", "roll"):
        await meter.type(party.due(), party.channel, f"camelup {line}")
    other = next(who for who in party.people if who is not party.due())
    await meter.type(party.due(), party.channel, "camelup partner", member=other)
    await meter.try_all(other, party.board or {}, "odds", "log")
    for index in range(2):
        panel = await meter.press(who := party.due(), party.board, "panel", index)
        await meter.press(who, panel, "move", case=" on a panel")
    await leaving(meter, party)


async def restack(meter: Meter, rng: Random) -> None:
    """Only the first edition has it, and only where camels start in a stack."""
    while True:
        party = Party(meter.d, "camelup", rng, options="edition:1")
        await party.begin()
        await idle(meter.d)
        if party.board and "restack" in str(offered(party.board, "panel")):
            break
    panel = await meter.press(party.due(), party.board, "panel", -1)
    camel = offered(panel, "move")[0]["custom_id"].rpartition("=")[2]
    await meter.type(party.due(), party.channel, f"camelup restack {camel}")


async def royal_turtle(meter: Meter, rng: Random) -> None:
    party = Party(meter.d, "royalturtle", rng, 3)
    party.uses_dms = True
    await in_a_lobby(meter, party, "")
    for _ in range(6):
        who = party.due()
        words = offered(party.hand(who), "move")[0]["custom_id"].split(":")[3:]
        move = (word.replace("=", ":") for word in words)
        await meter.type(who, party.channel, " ".join(("royalturtle", *move)))
        await meter.d.quiet()
    await leaving(meter, party)


async def alone(meter: Meter, rng: Random) -> None:
    """Hints are for one person among computers."""
    for game in GAMES:
        party = Party(meter.d, game, rng, 1, "computers:3")
        party.uses_dms, [who] = False, party.people
        await meter.d.slash(who, party.channel, f"{game} start {party.options}")
        await meter.try_all(who, await meter.press(who, party.board, "options"), "option")
        await meter.try_all(who, party.board or {}, "begin")
        while not party.due():
            await meter.d.changed(party.channel)
        await meter.type(who, party.channel, f"{game} hint")
        await meter.press(who, party.board, "hint", case=f", {game}")
        await meter.d.slash(who, party.channel, f"{game} stop")


async def away_from_tables(meter: Meter) -> None:
    d = meter.d
    who, channel = d.add_user("Visitor"), d.add_channel()
    for line in ("help", "leaderboard", "halloffame", "settings", "privacy"):
        await meter.try_all(who, await meter.type(who, channel, line, admin=True))
    puzzle = await meter.type(who, channel, "puzzle")
    await meter.try_all(who, await meter.press(who, puzzle, "puzzle"))
    await meter.type(who, channel, "settings timezone:Seoul", " timezone", admin=True)
    position = "1 blue green, 2 orange, 3 yellow white, 6 oasis, rolled orange"
    await meter.type(who, channel, "camelup odds", " position", position=position)
    await meter.type(who, channel, "tournament start game:camelup", " when", when="in 2 hours")
    await meter.type(who, channel, "tournament move", when="friday 8pm")
    await meter.type(who, channel, "tournament stop", ", before its time")
    await meter.try_all(who, (await d.slash(who, d.dm_of(who), "help")).original, "practice")
    await meter.type(who, channel, "checkup", admin=True)
    await meter.type(who, d.add_channel(), "camelup start thread:true", " in a thread")


async def at_fifty_tables(meter: Meter, rng: Random, repeats: int) -> None:
    d, who = meter.d, meter.d.add_user("Regular")
    for number in range(50):
        party = Party(d, GAMES[number % 2], rng, options="clock:86400")
        party.people[1] = who
        await party.begin()
    await idle(d)
    for _ in range(repeats):
        await meter.try_all(who, await meter.type(who, party.channel, "games", " at 50 tables"))
    await meter.type(who, party.channel, "privacy", " at 50 tables")
    for name in ("copy", "confirmed"):
        screen = (await d.slash(who, party.channel, "privacy")).original
        control = {"type": 2, "custom_id": f"privacy:0:0:{name}"}
        await meter(f"press privacy {name}, at 50 tables", d.press(who, screen, control))
    await idle(d)


async def tournament(meter: Meter, people: int) -> None:
    d, case = meter.d, f" for {people}"
    channel, entrants = d.add_channel(), [d.add_user(f"Entrant{n}") for n in range(people)]
    organiser = entrants[0]
    await meter.type(organiser, channel, "tournament start game:royalturtle", case)
    for who in entrants:
        await meter.type(who, channel, "tournament join", case)
    await meter.type(entrants[-1], channel, "tournament leave", case)
    card = next(message for message in d.visible(channel) if offered(message, "tournament"))
    await meter.press(entrants[-1], card, "tournament", case=case)
    await meter.type(organiser, channel, "tournament begin", f"{case}, with its tables")
    await idle(d)
    await meter.try_all(
        organiser, await meter.type(organiser, channel, "tournament standings", case)
    )
    await meter.type(organiser, channel, "tournament kick", case, member=entrants[1], admin=True)
    await meter.type(organiser, channel, "tournament stop", case)


async def back_to_back(d: Discord, floor: Floor, rng: Random) -> str:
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
    ours, theirs = (d.usage()[0] - ours) / moves, (floor.d.usage()[0] - theirs) / moves
    return (
        f"Back to back, a move on the board takes {ours * 1000:.2f} ms and the floor"
        f" {theirs * 1000:.2f} ms: {ours / theirs:.1f}×"
    )


async def main(repeats: int) -> None:
    seed = randrange(1_000_000)
    rng = Random(seed)
    async with launched(PADDOCK) as d, launched(*Floor.argv) as bare:
        meter = Meter(d, Floor(bare))
        for _ in range(repeats):
            await whole_games(meter, rng)
            await camel_up(meter, rng)
            await restack(meter, rng)
            await royal_turtle(meter, rng)
            await alone(meter, rng)
            await away_from_tables(meter)
        summary = await back_to_back(d, meter.floor, rng)
        await at_fifty_tables(meter, rng, repeats)
        await tournament(meter, 128)
    floor = mean(meter.samples["floor"].cpu)
    rows = [
        (
            name,
            str(len(s.cpu)),
            f"{mean(s.cpu) * 1000:.2f}",
            f"{mean(s.cpu) / floor:.1f}×",
            f"{median(s.calls):.0f} / {mean(s.calls):.2f}",
            f"{median(s.seconds) * 1000:.0f} / {max(s.seconds) * 1000:.0f}",
        )
        for name, s in sorted(meter.samples.items())
    ]
    headers = ("", "count", "mean CPU ms", "of the floor", "calls, median / mean")
    report(
        (*headers, "answer ms, median / worst"), rows, f"Seed {seed}. Controls go by their verbs."
    )
    print(summary)
    if untimed := meter.untimed():
        sys.exit(f"Never timed: {', '.join(sorted(untimed))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="What each command and control costs.")
    parser.add_argument("--repeats", type=int, default=3)
    asyncio.run(main(**vars(parser.parse_args())))
