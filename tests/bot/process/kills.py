"""Kills the bot at random moments under load: `python -m tests.bot.process.kills [KILLS]`.

Exits with 1 if a move that was shown is lost, a move is doubled, a result is miscounted, or a
tournament opens a table twice or loses a result, or a weekly night or a daily post is doubled or
lost.
"""

import asyncio
import sys
from collections import Counter
from dataclasses import dataclass
from random import Random

from bot.games.registry import GAMES
from bot.tables.table import Setup, stored_record
from bot.ui.controls import read_control
from storage.store import Store
from tests.bot.club import until
from tests.bot.process.entrants import Entrants
from tests.bot.process.host import Host
from tests.bot.process.regulars import DailyPosts, WeeklyNight
from tests.loopback import GUILD, Discord, Interaction, controls

LINES = (
    *("camelup start", "royalturtle start") * 2,
    "camelup start computers:1 difficulty:easy",
    "royalturtle start computers:1 difficulty:easy",
)
TOURNAMENTS = (("camelup", 10, 1), ("royalturtle", 7, 1), ("royalturtle", 6, 2))
"""The game, people and rounds of each that is under way at any time."""
MOST_MOVES_IN_A_LIFE = 60
LONGEST_LIFE = 10
JITTER_SECONDS = 0.05
NEVER = (
    *("lost moves", "doubled moves", "miscounted results", "missing messages"),
    *("tournament tables opened twice", "tournament tables never opened", "wrong standings"),
    *("doubled club posts", "missing club posts"),
)
BLEMISHES = ("duplicated payouts", "second live boards", "doubled tournament messages")
_REPLY, _UPDATE = 4, 7


@dataclass
class Game:
    """What the people in one channel have done and seen."""

    line: str
    channel: str
    id: int = 0
    moves: int = 0
    steps: str = ""
    attempt: Interaction | None = None


class Run:
    def __init__(self, host, seed):
        self.host, self.d, self.rng = host, host.d, Random(seed)
        self.tally = Counter(dict.fromkeys(("kills", *NEVER, *BLEMISHES, "slow lives"), 0))
        self.games = []
        self.current = [self._new_game(line) for line in LINES]
        self.entrants = [Entrants(host, *each) for each in TOURNAMENTS]
        self.entrants += (WeeklyNight(host), DailyPosts(host))

    async def live_and_die(self):
        await self.host.start()
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(self._play(place)) for place in range(len(LINES))]
            players += [group.create_task(each.play()) for each in self.entrants]
            last = self._moves() + self.rng.randrange(MOST_MOVES_IN_A_LIFE)
            try:
                await until(lambda: self._moves() >= last, LONGEST_LIFE)
            except TimeoutError:  # on a starved machine, answers miss Discord's three seconds
                self.tally["slow lives"] += 1
                print("A slow life:", self.d.faults[-3:], self.d.log()[-500:], file=sys.stderr)
            await asyncio.sleep(self.rng.uniform(0, JITTER_SECONDS))
            await self.d.kill()
            for player in players:
                player.cancel()
        await self.d.quiet(0.05)  # calls that were on their way still arrive
        self.tally["kills"] += 1
        for game in self.current:
            self._audit(game)

    async def settle_up(self):
        """Lets the bot show all that it owes, and compares that with what it has stored."""
        await self.host.start()
        owed = """SELECT 1 FROM tables LEFT JOIN deliveries USING (id)
            WHERE NOT open OR delivered IS NOT revision"""
        await until(lambda: not self.host.sql(owed), 300)
        await until(lambda: all(each.is_shown() for each in self.entrants), 300)
        await self.d.quiet(1)
        assert await self.d.terminate() == 0
        store = await Store.open(self.host.database)
        try:
            finished = Counter()
            for game in self.games:
                if result := await self._count_messages(game, store):
                    finished[result.game] += 1
            for who in (self.host.ann, self.host.bo):
                stats = await store.rankings.stats(int(GUILD), int(who["id"]))
                counted = Counter({g: s.games + s.practice_games for g, s in stats.items()})
                wrong = (counted - finished) + (finished - counted)
                self.tally["miscounted results"] += wrong.total()
            for each in self.entrants:
                self.tally.update(await each.audit(store))
        finally:
            await store.close()
        self.tally["moves by people"] = self._moves()
        self.tally["finished games"] = finished.total()

    def _moves(self):
        return sum(game.moves for game in self.games)

    def _new_game(self, line):
        self.games.append(Game(line, self.d.add_channel()))
        return self.games[-1]

    async def _play(self, place):
        while True:
            game = self.current[place]
            table = self._audit(game)
            if game.id and not table:
                self.current[place] = self._new_game(game.line)
            elif not (table and table.state):
                await self._fill_lobby(game, table)
            elif move := self.host.next_move(table):
                await self._move(game, table, *move)
            else:
                await asyncio.sleep(0.05)

    async def _fill_lobby(self, game, table):
        host, name = self.host, game.line.split()[0]
        if not table:
            await host.slash(host.ann, game.channel, f"{game.line} clock:86400")
        elif len(table.people) == 1:
            await host.slash(host.bo, game.channel, f"{name} join")
        else:
            await host.slash(host.ann, game.channel, f"{name} begin")

    async def _move(self, game, table, who, line):
        roll = f"move:{table.id:x}:{table.play.public.decision}:roll"
        offered = [(b, c) for b in self.host.boards(game.channel) for c in controls(b)]
        buttons = [(board, control) for board, control in offered if control["custom_id"] == roll]
        if buttons and line.endswith("roll"):
            it = game.attempt = await self.d.press(who, *buttons[0], wait=False)
        else:
            it = game.attempt = await self.d.slash(who, game.channel, line, wait=False)
        await it.answered.wait()
        if it.callback not in (_REPLY, _UPDATE):  # deferred, which promises nothing yet
            await until(lambda: self._own_moves(game, self.host.table(game.channel)) > game.moves)

    def _audit(self, game):
        """Compares what is saved with what was asked for and shown. Gives the open table."""
        buttons = [c for board in self.host.boards(game.channel) for c in controls(board)]
        was_answered = bool(game.attempt and game.attempt.callback in (_REPLY, _UPDATE))
        table = self.host.table(game.channel)
        game.id = table.id if table else game.id
        moves = self._own_moves(game, table)
        self.tally["lost moves"] += max(0, game.moves + was_answered - moves)
        self.tally["doubled moves"] += max(0, moves - game.moves - bool(game.attempt))
        game.moves, game.attempt = moves, None
        if table and table.state:
            moving = (read_control(c["custom_id"]) for c in buttons)
            shown = max((c.decision for c in moving if c.verb == "hand"), default=0)
            is_kept = table.steps.startswith(game.steps) and shown <= table.play.public.decision
            self.tally["lost moves"] += not is_kept
            game.steps = table.steps
        return table

    def _own_moves(self, game, table):
        """A game that has just ended is no longer open, and its result is not yet stored."""
        if table := table or self.host.saved(game.id):
            return sum(seat.own_moves for seat in table.seats)
        return self.host.sql("SELECT total(own_moves) FROM seats WHERE result = ?", game.id)[0][0]

    async def _count_messages(self, game, store):
        host, table = self.host, self.host.table(game.channel)
        finished = await store.results.get(int(GUILD), game.id)
        result, payouts = finished and finished.result, table.payouts if table else 0
        if result:
            names, setup = [s.name for s in result.seats], Setup.model_validate_json(result.setup)
            _, events = stored_record(GAMES[result.game], setup, names, result.steps).replay()
            payouts = sum(event.is_payout for event in events)
            self.tally["lost moves"] += not result.steps.startswith(game.steps)
        self.tally["miscounted results"] += bool(game.id and not table and not result)
        posted = len(host.titled(game.channel, "payout") + host.titled(game.channel, "Result"))
        boards = len(host.boards(game.channel)) - bool(table)
        self.tally["duplicated payouts"] += max(0, posted - payouts)
        self.tally["second live boards"] += max(0, boards)
        self.tally["missing messages"] += max(0, payouts - posted) + max(0, -boards)
        return result


async def kill_run(kills, seed=0):
    async with Discord(check_bodies=False) as d:
        run = Run(Host(d), seed)
        for _ in range(kills):
            await run.live_and_die()
        await run.settle_up()
        run.tally["errors in the log"] = d.log().count(" ERROR ")
        run.tally["calls that Discord refused"] = len(d.faults)
        return run.tally


if __name__ == "__main__":
    tally = asyncio.run(kill_run(int(sys.argv[1]) if sys.argv[1:] else 200))
    for name, count in tally.items():
        print(f"{count:7.0f} {name}")
    sys.exit(any(tally[name] for name in NEVER))
