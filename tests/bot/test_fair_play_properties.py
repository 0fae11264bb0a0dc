"""Any order of games, tournaments, seasons, erasures and outages keeps the rules of fair play.

The whole bot runs on the loopback. The model beside it knows only what the members did.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from functools import wraps
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.discord import limits
from bot.discord.sync.alerts import WATCHING_FOR
from bot.features.rankings.commands import SETTLE_SECONDS
from bot.features.tournaments.rounds import BREAK_SECONDS
from bot.features.tournaments.tournament import TIME_LIMITS
from bot.games.registry import LOOKS
from bot.tables import deadlines
from games.ratings import DAY, PROVISIONAL_GAMES, RATED_GAMES_A_DAY
from games.seasons import Season
from tests.bot.club import Club, read, typed
from tests.bot.shortcuts import hurry, id_of, store_game
from tests.bot.tables.test_giving_up import erase
from tests.loopback import GUILD, Discord

GAME, CLOCK = "camelup", 30
anyone = st.integers(0, 4)


def on_the_loop(step):
    @wraps(step)
    def run(self, **drawn):
        self.runner.run(step(self, **drawn))

    return run


class Week(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.stack = asyncio.Runner(), AsyncExitStack()
        self.errors = []
        self.seated = {}  # by table, who sat in each seat as it began
        self.movers = defaultdict(set)
        self.may_be_excused = set()  # the tables at which someone was shut out, or came back
        self.rated, self.counted = [], set()
        self.gone, self.erased = set(), set()
        self.calls = Counter()  # by person and turn
        self.titles = set()

    @initialize(seed=st.integers(0, 99), first=st.sampled_from(["a tournament", "pestering"]))
    @on_the_loop
    async def open_the_club(self, seed, first):
        self.stack.enter_context(patch.object(LOOKS[GAME], "recap", lambda record: None))
        self.stack.enter_context(patch.object(logging.Logger, "error", self.note_error))
        self.d = await self.stack.enter_async_context(Discord(history=True, check_bodies=False))
        self.club = club = Club(self.d, seed)
        self.people = [self.d.add_user(f"Zebedee{letter}") for letter in "VWXYZ"]
        self.arena = self.d.add_channel()
        await club.open()
        self.stack.push_async_callback(club.close)
        for who, line in zip(
            self.people[:2] * 2, ("start clock:30", "join", "begin"), strict=False
        ):
            await self.act(who, f"{GAME} {line}")
        await (self.pester(0, 4) if first == "pestering" else self.hold_tournament(2))

    def note_error(self, message, *args, **_):
        self.errors.append(message % args)

    def teardown(self):
        self.runner.run(self.stack.aclose())
        self.runner.close()

    async def act(self, who, line, channel=None):
        if id_of(who) not in self.gone:
            self.erased.discard(id_of(who))
            heard = len(self.d.store.notifications)
            await self.club.slash(who, line, channel)
            turns = {str(t.channel): (t.id, t.play.public.decision) for t in await self.tables()}
            for person, message in self.d.store.notifications[heard:]:
                if "Your move" in read(message):
                    self.calls[person, turns.get(message["channel_id"])] += 1

    async def tables(self):
        """The games under way. It notes who sits at each, before any of them can be erased."""
        found = [await self.club.runtime.tables.get(each) for each in self.club.open_tables()]
        for table in (running := [table for table in found if table.state]):
            self.seated.setdefault(table.id, [seat.person for seat in table.seats])
        return running

    async def move_at(self, table, moves):
        for _ in range(moves):
            table = await self.club.table(table.channel)
            if not (table and deadlines.is_running(table) and deadlines.awaited(table)):
                return
            seat = deadlines.awaited(table)[0]
            if (person := table.seats[seat].person) not in self.gone:
                chosen = table.game.moves(table.play.view(seat))[0]
                self.movers[table.id].add(person)
                await self.act(self.d.users[str(person)], typed(table, chosen), str(table.channel))

    async def finish(self, table):
        """Everyone who is still at the table plays it to its end."""
        if table := await self.club.table(table.channel):
            self.movers[table.id] |= {seat.person for seat in table.people}
            await hurry(self.club, str(table.channel))

    @rule(host=anyone, guests=st.sets(anyone, min_size=1, max_size=2), moves=st.integers(0, 4))
    @on_the_loop
    async def begin_a_game(self, host, guests, moves):
        if not await self.club.table():
            await self.act(self.people[host], f"{GAME} start clock:{CLOCK}")
            for guest in guests:
                await self.act(self.people[guest], f"{GAME} join")
            await self.act(self.people[host], f"{GAME} begin")
            for table in await self.tables():
                await self.move_at(table, moves)

    @rule(erases=st.sampled_from([None, 0, 1]))
    @on_the_loop
    async def two_friends_play_past_the_daily_limit(self, erases):
        channel, (host, guest) = self.d.add_channel(), self.people[:2]
        for number in range(RATED_GAMES_A_DAY + 1) if not self.gone else ():
            await self.act(host, f"{GAME} start", channel)
            await self.act(guest, f"{GAME} join", channel)
            await self.act(host, f"{GAME} begin", channel)
            await self.move_at(table := await self.club.table(channel), 2)
            if number == 1 and erases is not None:
                await erase(self.club, self.people[erases])
            await self.finish(table)
            await self.check_results()

    @rule(rounds=st.integers(1, 2))
    @on_the_loop
    async def begin_a_tournament(self, rounds):
        await self.hold_tournament(rounds)

    async def hold_tournament(self, rounds):
        organiser, options = self.club.ann, f"game:{GAME} rounds:{rounds} clock:{CLOCK}"
        await self.act(organiser, f"tournament start {options}", self.arena)
        for who in self.people:
            await self.act(who, "tournament join", self.arena)
        await self.act(organiser, "tournament begin", self.arena)

    @rule(moves=st.integers(1, 6), to_the_end=st.booleans())
    @on_the_loop
    async def play(self, moves, to_the_end):
        for table in await self.tables():
            await self.move_at(table, moves)
            if to_the_end:
                await self.finish(table)

    @rule(deadlines_missed=st.integers(1, 6))
    @on_the_loop
    async def nobody_moves(self, deadlines_missed):
        for _ in range(deadlines_missed):
            await self.club.wait(max(CLOCK, BREAK_SECONDS))
            await self.tables()

    @rule(number=anyone, times=st.sampled_from([0, 4]))
    @on_the_loop
    async def leave_and_join(self, number, times):
        await self.pester(number, times)

    async def pester(self, number, times):
        await self.club.wait(WATCHING_FOR + 1)  # so that a call is not put off
        self.calls.clear()  # the limit is for an hour, and other steps let days pass
        for table in await self.tables():
            waiting = [s for i, s in enumerate(table.seats) if i not in table.play.public.due]
            who = self.d.users.get(str(waiting[number % len(waiting)].person), self.people[number])
            if times:
                self.may_be_excused.add(table.id)
            for line in ["leave", "join"] * times or ["leave"]:
                await self.act(who, f"{GAME} {line}", str(table.channel))

    @rule(number=anyone, line=st.sampled_from(["leave", "join"]))
    @on_the_loop
    async def leave_or_join_the_tournament(self, number, line):
        await self.act(self.people[number], f"tournament {line}", self.arena)

    @rule(presser=anyone, leaves=st.booleans())
    @on_the_loop
    async def rematch(self, presser, leaves):
        who, results = self.people[presser], self.club.find("· Result")
        if results and id_of(who) not in self.gone | self.erased:
            await self.club.press(who, results[-1], "Rematch")
            await self.act(who, f"{GAME} {'leave' if leaves else 'begin'}")

    @rule(number=anyone)
    @on_the_loop
    async def leave_the_server_or_come_back(self, number):
        who = self.people[number]
        (self.d.rejoin if id_of(who) in self.gone else self.d.leave)(who)
        self.gone ^= {id_of(who)}
        await self.club.wait(11)  # Discord is not asked again about someone who was just seen

    @rule(number=anyone)
    @on_the_loop
    async def erase_oneself(self, number):
        await erase(self.club, self.people[number])
        self.erased.add(id_of(self.people[number]))

    @rule(kind=st.sampled_from(["restart", "server"]), seconds=st.sampled_from([40, 650, 5000]))
    @on_the_loop
    async def our_trouble_costs_nobody_anything(self, kind, seconds):
        await self.club.wait(0)
        before = await self.time_left()
        if kind == "restart":
            await self.club.restart(down_for=seconds)
        else:
            await self.d.begin_outage()
            await self.club.wait(seconds)
            await self.d.end_outage()
            await self.club.wait(0)
        after = await self.time_left()
        assert all(after[table] >= left for table, left in before.items() if left > 0)

    async def time_left(self):
        clock_of = self.club.runtime.tables.clock_of
        return {
            t.id: round(deadlines.wake_at(t) - clock_of(t).now(), 3) for t in await self.tables()
        }

    @rule(games=st.sampled_from([1, PROVISIONAL_GAMES + 1]))
    @on_the_loop
    async def a_season_ends(self, games):
        """Two people play the other game, and then nobody does anything until the next quarter."""
        club, pair = self.club, self.people[3:]
        for _ in range(games):
            await club.wait(DAY / 2)
            self.counted.add((await store_game(club, *pair)).id)
            self.erased -= set(map(id_of, pair))
        await self.check_results()
        await self.let_every_game_end()
        await club.wait(Season.at(club.wall).ends_at - club.wall)
        await club.wait(SETTLE_SECONDS)
        [*won] = await club.store.seasons.winners(int(GUILD), club.wall, 1, 0)
        for season, game, winners in (w for w in won if w.season == Season.at(club.wall) - 1):
            for person, _ in winners:
                board = await club.store.rankings.leaderboard(
                    int(GUILD), game, season, 0, 9, person
                )
                assert person not in self.gone and not board.own.provisional

    @rule()
    @on_the_loop
    async def no_table_holds_up_a_round(self):
        await self.let_every_game_end()

    async def let_every_game_end(self):
        for _ in range(2):  # at most two rounds, and a break between them
            waiting = [table.id for table in await self.tables() if table.due_by]
            for seconds in (TIME_LIMITS[CLOCK], 0):  # a board that is being sent takes a tick more
                await self.club.wait(seconds)
            assert not {*waiting} & {*self.club.open_tables()}
            await self.club.wait(BREAK_SECONDS)
            await self.check_results()

    async def check_results(self):
        """A game's being rated depends only on who moved, and only those who moved are rated."""
        await self.tables()
        for summary in reversed(await self.club.store.results.recent(int(GUILD), 50)):
            if summary.id not in self.counted:
                self.counted.add(summary.id)
                finished = await self.club.store.results.get(int(GUILD), summary.id)
                movers, at = self.movers[summary.id], summary.finished_at
                today = sum(group == movers and at - when < DAY for group, when in self.rated)
                assert (not finished.practice) == (len(movers) > 1 and today < RATED_GAMES_A_DAY)
                self.rated += [] if finished.practice else [(movers, at)]
                for person, change in zip(self.seated[summary.id], finished.ratings, strict=True):
                    assert person in movers or not change

    @invariant()
    @on_the_loop
    async def ratings_are_earned(self):
        await self.check_results()

    @invariant()
    @on_the_loop
    async def nobody_hosts_a_lobby_that_they_did_not_choose(self):
        table = await self.club.table()
        assert not table or table.state or not table.seats[0].invited

    @invariant()
    @on_the_loop
    async def an_excuse_has_a_cause(self):
        for table in await self.tables():
            assert table.id in self.may_be_excused or not any(seat.excused for seat in table.seats)

    @invariant()
    @on_the_loop
    async def a_title_goes_to_a_member_who_had_a_contest(self):
        for each in await self.club.store.tournaments.champions(int(GUILD), 9):
            for person, _ in each.winners if each.id not in self.titles else ():
                assert person not in self.gone
                assert any(person in movers and len(movers) > 1 for movers in self.movers.values())
            self.titles.add(each.id)

    @invariant()
    def one_turn_calls_someone_only_so_often(self):
        assert max(self.calls.values(), default=0) <= limits.CALLS.most

    @invariant()
    def nothing_is_kept_of_someone_who_is_erased(self):
        stored = b"".join(file.read_bytes() for file in self.club.database.parent.glob("games.db*"))
        for who in (who for who in self.people if id_of(who) in self.erased):
            assert who["username"].encode() not in stored and who["id"].encode() not in stored

    @invariant()
    def nothing_has_gone_wrong(self):
        assert not (self.errors or self.d.faults)


TestWeek = Week.TestCase
TestWeek.settings = settings(
    max_examples=10,
    stateful_step_count=20,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],
)
