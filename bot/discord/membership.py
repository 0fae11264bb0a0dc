"""Asks Discord whether people are still in a server, and whether they can reach a table.

Without a privileged intent, no event says that a member has left. So we ask when it matters: on a
press from a DM, when someone misses a deadline, and before a rating, a title or a leaderboard.
Anything that a player does in the server saves asking.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.clock import Clock
from bot.discord.transport.errors import CallFailed, UnknownMember, calling_discord
from bot.discord.transport.pacer import Pacer
from bot.tables import saving
from bot.tables.table import Access, Person, Sighting, Table
from bot.timers import Background
from bot.ui.names import stored_name
from games.ratings import places
from storage.errors import WriteFailed
from storage.members import Unlisted
from storage.rankings import Rankings

TRUSTED_WHEN_BUSY = 5 * 60
"""Seconds between questions about one DM player, while there are no calls to spare."""
TRUSTED_BRIEFLY = 10
"""Someone who was seen so few seconds ago is not asked about again."""
PRESS_PATIENCE = 0.5
PATIENCE = 1.0
"""Seconds for which an answer is awaited. Without one, the person is taken to be there."""
_MOST_REMEMBERED = 20_000
_MOST_IN_A_QUERY = 99
"""Beside the bot itself."""


class Membership:
    def __init__(
        self,
        client: discord.Client,
        pacer: Pacer,
        rankings: Rankings,
        background: Background,
        clock: Clock,
    ) -> None:
        self._client = client
        self._pacer = pacer
        self._rankings = rankings
        self._background = background
        self._clock = clock
        self._now = now = clock.steady
        self._seen = TTLCache[tuple[int, int], Sighting](_MOST_REMEMBERED, TRUSTED_WHEN_BUSY, now)
        self._unanswered: Counter[int] = Counter()
        """The number of questions under way, by server."""

    def note_present(self, guild: int, who: Person, access: Access = Access.OPEN) -> None:
        """Also lists them again, if they were taken off the leaderboards for having gone."""
        if not self._last(guild, who.id).name:
            self._background.start(self._relist(guild, who.id))
        self._seen[guild, who.id] = Sighting(self._now(), access, who.name)

    async def note_gone(self, guild: int, person: int) -> None:
        """Also takes them off the leaderboards."""
        self._seen[guild, person] = Sighting(self._now(), Access.GONE)
        with suppress(WriteFailed):  # they are looked up again before a leaderboard is shown
            await self._rankings.set_unlisted(guild, person, Unlisted.GONE)

    async def before_press(self, table: Table, person: int) -> Sighting:
        """Waits for a fresh answer only if Discord can give it at once."""
        if self._pacer.has_room_to_spare and table.guild not in self._unanswered:
            await asyncio.wait([self._ask(table, person, urgent=True)], timeout=PRESS_PATIENCE)
        elif not self._unanswered and (table.guild, person) not in self._seen:
            self._ask(table, person, urgent=False)
        return self._last(table.guild, person)

    async def look_up(self, table: Table, person: int) -> Sighting:
        """For someone who has missed a deadline. Only a fresh answer can excuse them."""
        asked_at = self._now()
        await asyncio.wait([self._ask(table, person, urgent=False)], timeout=PATIENCE)
        seen = self._last(table.guild, person)
        return seen if seen.at >= asked_at or seen.access is Access.GONE else Sighting()

    async def look_up_players(self, table: Table) -> dict[int, Sighting]:
        """For a game that has just ended. While calls are short, it asks only about the winner."""
        order = places(saving.to_result(table, 0).seats)
        people = {s.person: p for s, p in zip(table.seats, order, strict=True) if s.person}
        if answers := [
            self._ask(table, person, urgent=True)
            for person in self._not_seen_lately(table.guild, people)
            if self._pacer.has_room_to_spare or people[person] == min(people.values())
        ]:
            await asyncio.wait(answers, timeout=PATIENCE)
        return {person: self._last(table.guild, person) for person in people}

    async def gone_among(self, guild: int, people: Iterable[int]) -> set[int]:
        """Those who are known to have left the server, after asking about all of them at once."""
        asked = list(people)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                await self._query(guild, self._not_seen_lately(guild, asked))
        return {person for person in asked if self._last(guild, person).access is Access.GONE}

    async def who_can_see(self, table: Table, people: list[int]) -> list[int]:
        """Those who are known to be able to see a table. At a private thread's, nobody is."""
        server = self._client.get_guild(table.guild)
        if not (channel := server and server.get_channel(table.audience)):
            return []
        members = await self._query(table.guild, people)
        return [each.id for each in members if channel.permissions_for(each).view_channel]

    async def is_member(self, guild: int, person: int) -> bool | None:
        """None if Discord does not say."""
        asked_at = self._now() - TRUSTED_BRIEFLY
        await self.gone_among(guild, [person])
        seen = self._last(guild, person)
        return seen.access is not Access.GONE if seen.at >= asked_at else None

    async def _relist(self, guild: int, person: int) -> None:
        with suppress(WriteFailed):  # a later sighting tries again
            await self._rankings.relist_if_gone(guild, person)

    def _last(self, guild: int, person: int) -> Sighting:
        return self._seen.get((guild, person), Sighting())

    def _not_seen_lately(self, guild: int, people: Iterable[int]) -> list[int]:
        return [p for p in people if self._last(guild, p).at <= self._now() - TRUSTED_BRIEFLY]

    async def _query(self, guild: int, people: list[int]) -> list[discord.Member]:
        """Asks over the gateway, which costs no call but takes only two questions a second."""
        server, me = self._client.get_guild(guild), self._client.user
        members = []
        while people and server and me and self._clock.of(guild).is_running:
            asked, people = [me.id, *people[:_MOST_IN_A_QUERY]], people[_MOST_IN_A_QUERY:]
            with suppress(CallFailed):
                async with calling_discord():
                    answer = await server.query_members(user_ids=asked, limit=100, cache=False)
                found = {member.id: member for member in answer}
                # An answer without the bot is one that a new gateway session has cut off.
                for person in asked[1:] if me.id in found else ():
                    if person in found:
                        members.append(found[person])
                        self.note_present(guild, _person(found[person]))
                    else:
                        await self.note_gone(guild, person)
        return members

    def _ask(self, table: Table, person: int, *, urgent: bool) -> asyncio.Task[None]:
        """It is `urgent` if a move waits for it. An answer that comes late is still acted on."""

        async def ask() -> None:
            try:
                await self._pacer.wait(table.guild, urgent=urgent)
                await self._fetch(table, person)
            finally:
                self._unanswered -= Counter([table.guild])

        self._unanswered[table.guild] += 1
        return self._background.start(ask())

    async def _fetch(self, table: Table, person: int) -> None:
        server = self._client.get_guild(table.guild)
        if server is None or server.unavailable:
            return
        try:
            async with calling_discord():
                member = await server.fetch_member(person)
        except UnknownMember:
            await self.note_gone(table.guild, person)
        except CallFailed:  # noted all the same, or every press would ask again
            self._seen.setdefault((table.guild, person), Sighting())
        else:
            access = Access.SHUT_OUT if await _is_shut_out(member, table) else Access.OPEN
            self.note_present(table.guild, _person(member), access)


def _person(member: discord.Member) -> Person:
    return Person(member.id, stored_name(member.display_name))


async def _is_shut_out(member: discord.Member, table: Table) -> bool:
    """True only on evidence: a time-out, a channel that is hidden from them, or a locked thread."""
    server = member.guild
    place = server.get_channel_or_thread(table.channel)
    if place is None:  # discord.py drops an archived thread from its cache
        with suppress(CallFailed):
            async with calling_discord():
                place = await server.fetch_channel(table.channel)
    channel = place.parent if isinstance(place, discord.Thread) else place
    # Discord hides the permissions of a channel that the bot itself cannot view.
    if channel is None or not channel.permissions_for(server.me).view_channel:
        return member.is_timed_out()
    granted = channel.permissions_for(member)
    is_locked = isinstance(place, discord.Thread) and place.locked and not granted.manage_threads
    return member.is_timed_out() or is_locked or not granted.view_channel
