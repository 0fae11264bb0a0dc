"""A club's tournament night: Ann organises, and the others play."""

from bot.features.tournaments import schedule, scoring
from bot.features.tournaments.rounds import BREAK_SECONDS
from bot.tables import turns
from tests.bot.club import read, typed
from tests.bot.shortcuts import id_of
from tests.bot.ui.played import view_due
from tests.loopback import controls


class Night:
    def __init__(self, club):
        self.club, self.d, self.people = club, club.d, []

    async def start(self, people=4, options="", game="camelup", **extra):
        await self.club.slash(self.club.ann, f"tournament start game:{game} {options}", **extra)
        for _ in range(people):
            await self.newcomer()

    async def begin(self, people=4, options="", game="camelup", **extra):
        await self.start(people, options, game, **extra)
        await self.club.slash(self.club.ann, "tournament begin")

    async def newcomer(self):
        self.people.append(self.d.add_user(f"Player{len(self.people) + 100}"))
        return await self.club.slash(self.people[-1], "tournament join")

    async def until_call(self):
        due_at = schedule.due_at(self.tournament, self.tournament.awaited)
        await self.club.wait(due_at - self.club.wall)

    async def check_in(self, people=None):
        for who in self.people[:people]:
            await self.club.press(who, self.card, "Check in")

    def calls(self):
        return [m for m in self.d.visible(self.club.channel) if "Check in" in m["content"]]

    @property
    def tournament(self):
        return self.club.tournaments.open_in(int(self.club.channel))

    @property
    def threads(self):
        """Those of this round's tables that are being played."""
        return [str(m.thread) for m in self.tournament.matches if m.has_opened and not m.placings]

    def cards(self):
        visible = self.d.visible(self.club.channel)
        return [m for m in visible if any(c["custom_id"].endswith(":stop") for c in controls(m))]

    @property
    def card(self):
        [card] = self.cards()
        return card

    @property
    def final(self):
        [final] = self.club.find("Final standings")
        return final

    def says(self, text):
        return text in read(self.card)

    def points(self, who):
        lines = scoring.standings(self.tournament)
        return next(line.points for line in lines if line.person == id_of(who))

    def is_in(self, who):
        return self.tournament.index_of(id_of(who)) in self.tournament.players

    async def seated(self, thread):
        return [self.d.users[str(seat.person)] for seat in (await self.club.table(thread)).seats]

    async def moves(self, thread, count):
        for _ in range(count):
            who, table = await self.club.due(thread), await self.club.table(thread)
            view = table.play.view(table.player(id_of(who)))
            await self.club.slash(who, typed(table, table.game.moves(view)[0]), thread)

    async def finish_table(self, thread):
        """Plays the rest of a game as one change, so that only its end reaches Discord."""
        club = self.club

        def play_out(table, now):
            while table.is_open:
                view = view_due(table)
                seat = table.seats[view.seat]
                table = table.with_seat(view.seat, own_moves=seat.own_moves + seat.is_here)
                moves = table.game.moves(view)
                chosen = club.rng.choice((moves[0], moves[0], club.rng.choice(moves)))
                table = turns.advance(table, now, chosen, club.rng)
            return table

        await club.runtime.tables.change((await club.table(thread)).id, play_out)
        await club.settle()

    async def finish_round(self):
        for thread in self.threads:
            await self.finish_table(thread)

    async def next_round(self):
        await self.finish_round()
        await self.club.wait(BREAK_SECONDS)

    async def finish(self):
        while self.tournament:
            await self.next_round()
