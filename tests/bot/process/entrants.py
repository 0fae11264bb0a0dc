"""People who hold one tournament after another during the kill run, and check each of them."""

import asyncio
from collections import Counter

from bot.features.tournaments import scoring
from bot.features.tournaments.pairing import table_sizes
from bot.features.tournaments.tournament import Stage, Tournament
from tests.bot.club import read
from tests.loopback import GUILD, controls

_TABLES_IN_THREADS = """
SELECT id FROM tables WHERE channel = ?1
UNION SELECT results.id FROM results JOIN rooms ON rooms.id = room WHERE channel = ?1
"""


class Entrants:
    """Each makes a move and leaves, so that most kills find tables opening or being counted."""

    def __init__(self, host, game, people, rounds):
        self.host, self.d, self.game, self.rounds = host, host.d, game, rounds
        self.people = [self.d.add_user(f"Entrant{number}") for number in range(people)]
        self.channels = [self.d.add_channel()]

    async def play(self):
        while True:
            channel = self.channels[-1]
            tournament = self._saved(channel)
            if tournament and tournament.stage is Stage.SIGN_UP:
                await self._sign_up(tournament, channel)
            elif tournament and tournament.is_open:
                threads = (str(match.thread) for match in tournament.matches)
                await asyncio.gather(asyncio.sleep(0.05), *map(self._play_at, threads))
            elif tournament or self._cards(channel):
                self.channels.append(self.d.add_channel())
            else:
                options = f"game:{self.game} rounds:{self.rounds} clock:86400"
                await self.host.slash(self.people[0], channel, f"tournament start {options}")

    def is_shown(self):
        """Whether the bot has opened every table that is due, and posted every ending."""
        live = filter(None, map(self._saved, self.channels))
        return all(each.is_open and all(m.has_opened for m in each.matches) for each in live)

    async def audit(self, store):
        tally = Counter()
        for channel in self.channels:
            threads = [c for c in self.d.channels.values() if c.get("parent_id") == channel]
            tables = [self.host.sql(_TABLES_IN_THREADS, int(each["id"])) for each in threads]
            live = self._saved(channel)
            final = await store.tournaments.result(int(GUILD), int(channel), None)
            rounds = len(live.rounds) if live else self.rounds * bool(self._cards(channel))
            due, opened = rounds * len(table_sizes(len(self.people), 4)), sum(map(len, tables))
            tally["tournament tables"] += opened
            tally["tournament tables opened twice"] += max(0, max(opened, len(threads)) - due)
            tally["tournament tables never opened"] += max(0, due - opened)
            said = Counter(read(message) for message in self.d.visible(channel))
            finals = sum(count for text, count in said.items() if "Final standings" in text)
            notices = sum(count for text, count in said.items() if "· Table" in text)
            extra = (finals - 1, notices - due, len(self._cards(channel)) - 1)
            tally["doubled tournament messages"] += sum(max(0, each) for each in extra)
            if rounds and not live:
                tally["finished tournaments"] += 1
                tally["missing messages"] += not finals
                stored = {line.person: line.points for line in final.standings} if final else {}
                tally["wrong standings"] += stored != await self._points(store, tables)
        return tally

    def _saved(self, channel):
        saved = self.host.sql(
            "SELECT snapshot FROM tournaments WHERE json_extract(snapshot, '$.channel') = ?",
            int(channel),
        )
        return Tournament.model_validate_json(saved[0][0]) if saved else None

    def _cards(self, channel):
        offers = (m for m in self.d.visible(channel) if "Final standings" not in read(m))
        return [m for m in offers if any("tournament:" in c["custom_id"] for c in controls(m))]

    async def _sign_up(self, tournament, channel):
        late = [who for who in self.people if tournament.index_of(int(who["id"])) is None]
        await asyncio.gather(*(self.host.slash(who, channel, "tournament join") for who in late))
        await self.host.slash(self.people[0], channel, "tournament begin")

    async def _play_at(self, thread):
        if not (table := self.host.table(thread)):
            return
        if all(seat.own_moves for seat in table.seats):
            who = self.d.users[str(table.people[0].person)]
            await self.host.slash(who, thread, f"{self.game} leave")
        elif move := self.host.next_move(table):
            await self.host.slash(move[0], thread, move[1])

    async def _points(self, store, tables):
        """What the games that are stored for a tournament's threads add up to."""
        points = Counter()
        for (table,) in (row for rows in tables for row in rows):
            seats = (await store.results.get(int(GUILD), table)).result.seats
            for seat, placing in zip(seats, scoring.placings(seats), strict=True):
                points[seat.person] += placing.points
        return dict(points)
