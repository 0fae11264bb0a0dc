"""Any order of commands, deadlines and restarts, checked against a model kept beside the table."""

from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.tables import deadlines, endings, lobby, saving, seating, turns
from bot.tables.notation import move_args
from bot.tables.table import CLOCKS, Access, Person, Phase, Presence, Seat, Setup, Table
from games import ratings
from games.camelup.game import CAMEL_UP
from games.engine import Level, Move, Refusal
from games.royalturtle.game import ROYAL_TURTLE

GAMES = {game.name: game for game in (CAMEL_UP, ROYAL_TURTLE)}
FIRST_ID = 10**18
ONLOOKER = Person(FIRST_ID - 1, "Onlooker")
MODERATOR = Person(FIRST_ID - 2, "Moderator", moderator=True)
anyone = st.integers(0, 55)
rarely = st.integers(0, 3).map(lambda number: number == 3)
"""Keeps the commands that end a table from cutting most runs short."""
while_open = precondition(lambda self: self.table.is_open)


class Evening(RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from(list(GAMES.values())),
        people=st.sampled_from([2, 2, 3, 3, 1, 4, 5, 6, 7, 8]),
        computers=st.integers(0, 2),
        clock=st.sampled_from(CLOCKS),
        moderators=st.sets(st.integers(0, 3)),
        is_rematch=st.booleans(),
        moves=st.sampled_from([4, 2, 9, 1, 0, None]),
        seed=st.integers(0, 99),
    )
    def open_a_table(self, game, people, computers, clock, moderators, is_rematch, moves, seed):
        most = game.seats[-1]
        self.rng, self.now = Random(seed), 1000.0
        self.people = [
            Person(FIRST_ID + n, f"Name-{n}", n in moderators) for n in range(min(people, most))
        ]
        host, *guests = self.people
        invited = [Seat(person=who.id, name=who.name, invited=True) for who in guests * is_rematch]
        computers = min(max(computers, 2 - people), most - len(self.people))
        seats = (Seat(person=host.id, name=host.name), *invited, *[Seat()] * computers)
        place = {"id": 1, "guild": 1, "channel": 1, "audience": 1, "language": "en"}
        self.table = Table(game=game, setup=Setup(clock=clock), seats=seats, since=1000, **place)

        # The model. From the start of the game, it knows people by their seats.
        self.seat_of, self.result, self.has_lost_channel = {}, None, False
        self.movers, self.voters, self.late, self.returned = set(), set(), set(), set()
        self.shut_out, self.gave_up, self.stand_ins = set(), [], []
        for who in guests:
            self.change(seating.join, who)
        if moves is not None:
            self.begin(0)
            self.play(moves)

    def change(self, transition, *args, may_cancel=False):
        """Applies a transition as the service does, and checks how it may close the table."""
        before = self.table
        try:
            self.table = after = transition(before, self.now, *args)
        except Refusal:
            return False
        self.result = self.result or saving.result_of(before, after, self.now)
        if before.state:
            for index, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
                if before.is_open and old.is_here and not new.is_here:
                    self.gave_up.append(index)
                    self.voters.discard(index)
                if new.is_here and not old.is_here:
                    self.returned.add(index)
        self.check_clock(before, after, args)
        if before.is_open and not after.is_open and len(self.movers) > 1:
            is_cancelled = after.phase not in (Phase.ENDING, Phase.FINISHED)
            if is_cancelled:
                assert may_cancel or len(self.voters) > 1
                assert all(after.seats[index].is_here for index in self.movers)
                self.movers.clear()
        return True

    def check_clock(self, before, after, args):
        """While a rival is waiting, nothing that whoever is due does puts their deadline back."""
        actor = next((self.seat_of.get(arg.id) for arg in args if isinstance(arg, Person)), None)
        if deadlines.deadline(after) and actor in after.play.public.due and before.state:
            is_watched = any(s.is_here for index, s in enumerate(before.seats) if index != actor)
            if is_watched and after.play.public.decision == before.play.public.decision:
                assert after.since == before.since

    def person(self, number):
        return self.people[number % len(self.people)]

    def pick(self, seat):
        return self.table.game.choose(self.table.play.view(seat), [], Level.EASY, self.rng)

    @while_open
    @rule(number=anyone)
    def begin(self, number):
        if self.change(lobby.begin, self.person(number), self.rng):
            seats = enumerate(self.table.seats)
            self.seat_of = {seat.person: index for index, seat in seats if seat.person}

    @while_open
    @rule(number=anyone, wanted=st.integers(0, 2))
    def set_computers(self, number, wanted):
        self.change(lobby.set_computers, self.person(number), self.table.computers, wanted)

    @while_open
    @rule(number=anyone, clock=st.sampled_from(CLOCKS))
    def set_up(self, number, clock):
        had_begun = self.table.state
        assert not (
            self.change(lobby.set_up, self.person(number), Setup(clock=clock)) and had_begun
        )

    @while_open
    @rule(moves=st.integers(1, 9))
    def play(self, moves):
        for _ in range(moves):
            if not deadlines.is_running(self.table):
                return
            if awaited := deadlines.awaited(self.table):
                who = self.people[self.table.seats[awaited[0]].person - FIRST_ID]
                self.movers.add(awaited[0])
                self.voters.discard(awaited[0])
                assert self.change(
                    turns.move, who, move_args(self.pick(awaited[0])), None, self.rng
                )
            else:
                self.wake()

    @while_open
    @rule(times=st.integers(1, 5))
    def stall(self, times):
        for _ in range(times):
            if deadlines.is_running(self.table) and deadlines.deadline(self.table):
                self.wake()

    def wake(self):
        """Lets time pass until the table's timer is due, and does what the scheduler would."""
        table = self.table = self.table.but(reminded=True)
        self.now = max(self.now, deadlines.wake_at(table))
        if table.phase is Phase.ENDING:
            steps = table.record().play_out([Level.EASY] * len(table.seats), self.rng)
            for number, step in enumerate(steps, len(table.record().steps)):
                if isinstance(step, Move) and step.seat in self.seat_of.values():
                    self.stand_ins.append(number)
            assert self.change(endings.finish, steps)
        elif overdue := deadlines.overdue(table, self.now):
            if (seat := overdue[0]) in self.seat_of.values():
                self.stand_ins.append(len(table.steps.splitlines()))
                self.late.add(seat)
                self.voters.discard(seat)
            assert self.change(
                turns.stand_in, self.pick(seat), table.play.public.decision, self.rng
            )
            self.change(endings.recount)
        else:
            self.change(endings.expire)
            assert not self.table.is_open

    @while_open
    @rule(number=anyone)
    def join(self, number):
        expiry = deadlines.expiry(self.table)
        self.change(seating.join, self.person(number))
        assert self.table.state or deadlines.expiry(self.table) == expiry

    @while_open
    @rule(number=anyone)
    def look_at_hand(self, number):
        self.change(seating.come_back, self.person(number))

    @while_open
    @rule(number=anyone)
    def leave(self, number):
        self.change(seating.leave, self.person(number))

    @while_open
    @rule(number=anyone, seconds=st.integers(0, 20))
    def leave_and_join(self, number, seconds):
        who, table = self.person(number), self.table
        deadline, seat = deadlines.deadline(table), table.seat_of(who.id)
        self.now += seconds
        if self.change(seating.leave, who) and self.table.is_open:
            is_watched = deadlines.is_running(self.table)
            self.change(seating.join, who)
            if deadline and is_watched and seat in table.play.public.due:
                assert deadlines.deadline(self.table) == deadline

    @while_open
    @rule(number=anyone)
    def vote_to_stop(self, number):
        who = self.person(number)
        self.change(seating.come_back, who)
        if (seat := self.seat_of.get(who.id)) is not None and self.table.seats[seat].is_here:
            self.voters.add(seat)
        self.change(endings.stop, who)

    @while_open
    @rule(number=anyone, victim=anyone)
    def kick_as_a_player(self, number, victim):
        who, had_begun = self.person(number), self.table.state
        is_done = self.change(seating.kick, who, self.person(victim).id)
        assert not (is_done and had_begun and self.has_shown_powers(who))

    def has_shown_powers(self, who):
        """Someone who was invited and erased without ever acting cannot be known again."""
        seat = self.seat_of.get(who.id)
        return seat is not None and (seat in self.movers or not self.table.seats[seat].invited)

    @while_open
    @rule(victim=anyone, stops=rarely)
    def moderate(self, victim, stops):
        if stops:
            self.change(endings.stop, MODERATOR, may_cancel=True)
        else:
            self.change(seating.kick, MODERATOR, self.person(victim).id)

    @rule(number=anyone)
    def erase(self, number):
        who = self.person(number)
        assert self.change(seating.erase, who.id)
        saved = saving.to_row(self.table, self.now).snapshot
        assert str(who.id) not in saved and who.name not in saved

    @while_open
    @rule(number=anyone, access=st.sampled_from([Access.SHUT_OUT, Access.GONE]))
    def lose_access(self, number, access):
        who = self.person(number)
        if access is Access.SHUT_OUT or any(
            other.moderator for other in self.people if other != who
        ):
            self.shut_out.add(self.seat_of.get(who.id))
        self.change(seating.note_access, who.id, access)

    @while_open
    @rule(number=anyone, seconds=st.sampled_from([0, 300, 4000, 90_000]))
    def replace(self, number, seconds):
        if not deadlines.deadline(self.table):
            self.now = min(self.now + seconds, max(self.now, deadlines.wake_at(self.table)))
        self.change(
            endings.give_way, (*self.people, ONLOOKER, MODERATOR)[number % (len(self.people) + 2)]
        )

    @rule(happens=rarely)
    def lose_channel(self, happens):
        if happens:
            self.has_lost_channel |= self.table.is_open
            assert self.change(endings.lose_channel)

    @rule()
    def restart(self):
        restored = saving.from_row(saving.to_row(self.table, self.now), GAMES)
        assert restored == self.table
        self.table = restored

    @invariant()
    def a_game_stays_as_solo_as_it_began(self):
        assert not self.table.state or self.table.is_solo == (len(self.seat_of) == 1)

    def teardown(self):
        """Everyone walks away. The table must close by itself, with the right result."""
        if not hasattr(self, "table"):
            return
        while self.table.is_open or self.table.phase is Phase.ENDING:
            self.wake()
        assert self.result or len(self.movers) < 2
        if self.result:
            self.check(self.result)

    def check(self, result):
        assert self.table.record().last_state().public.finished
        assert list(result.stand_ins) == self.stand_ins
        people = {index: seat for index, seat in enumerate(result.seats) if seat.is_person}
        assert self.movers <= people.keys()
        is_rated = ratings.why_practice(list(people.values()), 0) is None
        assert is_rated == (len(self.movers) > 1)
        skills = [ratings.Skill()] * len(people)
        if is_rated:
            after = ratings.rate(skills, list(people.values()))
            for seat, old, new in zip(people.values(), skills, after, strict=True):
                assert not seat.gone or new.mu <= old.mu
        place = dict(zip(people, ratings.places(list(people.values())), strict=True))

        def was_only_away(index):
            return self.table.seats[index].presence is Presence.AWAY

        quitters = [
            index
            for index in self.gave_up
            if index in people
            and index not in self.returned | self.shut_out
            and not (self.has_lost_channel and was_only_away(index))
        ]
        faithful = people.keys() - self.late.union(self.gave_up)
        for index in faithful & self.movers:
            assert all(place[index] < place[quitter] for quitter in quitters)
        if quitters and quitters[0] == self.gave_up[0]:
            others = people.keys() - {quitters[0]}
            assert all(place[index] < place[quitters[0]] for index in others)
        if not self.returned:
            assert [place[index] for index in quitters] == sorted(
                {place[index] for index in quitters}, reverse=True
            )


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=150,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
