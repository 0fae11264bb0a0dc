"""People who keep a weekly night and club channels going during the kill run, and check them."""

import asyncio
import time
from collections import Counter

from bot.features.tournaments.tournament import Tournament
from tests.bot.club import control_of, read
from tests.bot.process.entrants import Entrants
from tests.loopback import controls

SECONDS_TO_CHECK_IN = 4
SECONDS_BETWEEN_SERVERS = 3


class WeeklyNight(Entrants):
    """Each week's night is brought forward to a few seconds from now, and then runs itself."""

    def __init__(self, host):
        super().__init__(host, "camelup", people=4, rounds=1)
        [self.channel] = self.channels
        self.nights = set()

    async def play(self):
        while True:
            night = self._latest()
            if not self.nights:
                line = "tournament start camelup rounds:1 clock:300 repeat:weekly"
                await self.host.slash(self.people[0], self.channel, line, when="in 7 days")
            elif night and night.awaited:
                await self._sign_up(night, self.channel)
            elif night:
                await asyncio.gather(*(self._play_at(str(each.thread)) for each in night.matches))
            await asyncio.sleep(0.05)

    def is_shown(self):
        night = self._latest()
        is_between = len(self._all()) > 1 or (night and night.is_checking_in)
        return not is_between and super().is_shown()

    async def audit(self, store):
        night, messages = self._latest(), self.d.visible(self.channel)
        cards = [m for m in messages if m["embeds"] and "Final" not in read(m)]
        calls = Counter(m["content"] for m in messages if "Check in" in m["content"])
        played = len(self.host.sql("SELECT 1 FROM tournament_results WHERE league NOT NULL"))
        begun = played + bool(night and night.rounds)
        threads = [c for c in self.d.channels.values() if c.get("parent_id") == self.channel]
        finals = self.host.titled(self.channel, "Final standings")
        extra = (len(cards) - len(self.nights), len(finals) - played, len(threads) - begun)
        has_lapsed = any("no longer repeats" in read(card) for card in cards)
        is_lost = bool(self.nights) and not (night or has_lapsed)
        doubled = sum(max(0, each) for each in extra) + calls.total() - len(calls)
        return {
            "weekly nights played": played,
            "calls to check in": calls.total(),
            "doubled club posts": doubled,
            "missing club posts": sum(max(0, -each) for each in extra) + is_lost,
        }

    def _all(self):
        query = "SELECT snapshot FROM tournaments WHERE json_extract(snapshot, '$.channel') = ?"
        rows = self.host.sql(f"{query} ORDER BY id", int(self.channel))
        return [Tournament.model_validate_json(snapshot) for (snapshot,) in rows]

    def _latest(self):
        saved = self._all()
        self.nights |= {each.id for each in saved}
        return saved[-1] if saved else None

    async def _sign_up(self, night, channel):
        present = {night.entrants[index].person for index in night.present}
        if late := [who for who in self.people if int(who["id"]) not in present]:
            await asyncio.gather(*(self.host.slash(p, channel, "tournament join") for p in late))
        elif not night.is_checking_in:
            when = f"<t:{int(time.time()) + SECONDS_TO_CHECK_IN}>"
            await self.host.slash(self.people[0], channel, "tournament move", when=when)


class DailyPosts:
    """One server after another names a club channel, so that many lives have a post to make."""

    def __init__(self, host):
        self.host, self.d = host, host.d

    async def play(self):
        while True:
            channel = self.d.add_channel(self.d.add_guild())
            it = await self.host.slash(self.host.ann, channel, "settings", admin=True)
            assert controls(it.original), read(it.original)
            here = control_of(it.original, "Post in this channel")
            await self.d.press(self.host.ann, it.original, here, wait=False, admin=True)
            await asyncio.sleep(SECONDS_BETWEEN_SERVERS)

    def is_shown(self):
        owed = """SELECT 1 FROM club_channels
            WHERE guild NOT IN (SELECT guild FROM club_posts WHERE is_done)"""
        return not self.host.sql(owed)

    async def audit(self, store):
        tally = Counter()
        for club in await store.club_channels.all():
            posts = Counter(m["content"] for m in self.d.visible(str(club.channel)) if controls(m))
            tally["daily posts"] += posts.total()
            tally["doubled club posts"] += posts.total() - len(posts)
            tally["missing club posts"] += not posts
        return tally
