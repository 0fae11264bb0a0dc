"""Asks Discord whether a player is still in a table's server.

Without a privileged intent, no event says that a member has left. So we ask when it matters: on a
press from a DM, when someone misses a deadline, and before a game is rated. Each question is one
of Discord's 50 calls a second, and anything that a player does in the server saves asking.
"""

import asyncio
import math
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

from bot.background import Background
from bot.discord.transport.errors import CallFailed, UnknownMember, calling_discord
from bot.discord.transport.pacer import Pacer
from bot.tables import saving, seating
from bot.tables.table import Access, Person, Table
from bot.ui.names import stored_name
from games.ratings import places
from storage.rankings import Rankings
from storage.standings import Unlisted

TRUSTED_WHEN_BUSY = 5 * 60
"""Seconds between questions about one DM player, while there are no calls to spare."""
TRUSTED_AT_THE_END = 10
"""Someone who was seen so few seconds before their game ended is not asked about again."""
PRESS_PATIENCE = 0.5
PATIENCE = 1.0
"""Seconds for which an answer is awaited. Without one, the person is taken to be there."""
_MOST_REMEMBERED = 20_000


class Sighting(NamedTuple):
    """The last that was learnt of someone in a server."""

    at: float = -math.inf
    access: Access = Access.OPEN
    name: str = ""


class Membership:
    def __init__(
        self,
        client: discord.Client,
        pacer: Pacer,
        rankings: Rankings,
        background: Background,
        now: Callable[[], float],
    ) -> None:
        self._client = client
        self._pacer = pacer
        self._rankings = rankings
        self._background = background
        self._now = now
        self._seen = TTLCache[tuple[int, int], Sighting](_MOST_REMEMBERED, TRUSTED_WHEN_BUSY, now)
        self._unanswered: Counter[int] = Counter()
        """The number of questions under way, by server."""
        self._put_off = LRUCache[tuple[int, int], int](_MOST_REMEMBERED)
        """Each server and person to ask about once there are calls to spare, with the channel."""

    def note_present(self, guild: int, who: Person) -> None:
        self._note(guild, who.id, Access.OPEN, who.name)

    async def note_gone(self, guild: int, person: int) -> None:
        self._note(guild, person, Access.GONE)
        await self._rankings.set_unlisted(guild, person, Unlisted.GONE, self._now())

    async def before_press(self, table: Table, person: int) -> Sighting:
        """Waits for a fresh answer only if Discord can give it at once."""
        if self._pacer.has_room_to_spare and table.guild not in self._unanswered:
            answer = self._ask(table.guild, table.channel, person, urgent=True)
            await _within(PRESS_PATIENCE, answer)
        elif not self._unanswered and (table.guild, person) not in self._seen:
            self._ask(table.guild, table.channel, person, urgent=False)
        return self._last(table, person)

    async def access(self, table: Table, person: int) -> Access:
        """For someone who has missed a deadline."""
        await _within(PATIENCE, self._ask(table.guild, table.channel, person, urgent=False))
        return self._last(table, person).access

    async def before_rating(self, table: Table) -> Table:
        """A game that has just finished, with who has gone and what the others are now called.

        While calls are short, only the winner is asked about first, and the others later.
        """
        if not table.is_contested:
            return table
        order = places(saving.to_result(table, 0).seats)
        seats = {seat.person: index for index, seat in enumerate(table.seats) if seat.person}
        best = min((order[index] for index in seats.values()), default=1)
        answers = []
        for person, index in seats.items():
            if self._last(table, person).at > self._now() - TRUSTED_AT_THE_END:
                continue
            if self._pacer.has_room_to_spare or order[index] == best:
                answers.append(self._ask(table.guild, table.channel, person, urgent=True))
            else:
                self._put_off[table.guild, person] = table.channel
        await _within(PATIENCE, *answers)
        for person, index in seats.items():
            seen = self._last(table, person)
            if seen.access is Access.GONE:
                table = seating.note_access(table, table.since, person, seen.access)
            elif seen.name:
                table = table.with_seat(index, name=seen.name, gone=False)
        return table

    def tick(self) -> None:
        if self._put_off and not self._unanswered and self._pacer.has_room_to_spare:
            (guild, person), channel = self._put_off.popitem()
            self._ask(guild, channel, person, urgent=False)

    def _note(self, guild: int, person: int, access: Access, name: str = "") -> None:
        self._seen[guild, person] = Sighting(self._now(), access, name)
        self._put_off.pop((guild, person), None)

    def _last(self, table: Table, person: int) -> Sighting:
        return self._seen.get((table.guild, person), Sighting())

    def _ask(self, guild: int, channel: int, person: int, *, urgent: bool) -> asyncio.Event:
        """It is `urgent` if a move waits for it. An answer that comes late is still acted on."""
        answered = asyncio.Event()

        async def ask() -> None:
            try:
                await self._pacer.wait(guild, urgent=urgent)
                await self._look_up(guild, channel, person)
            finally:
                self._unanswered -= Counter([guild])
                answered.set()

        self._unanswered[guild] += 1
        self._background.start(ask())
        return answered

    async def _look_up(self, guild: int, channel: int, person: int) -> None:
        server = self._client.get_guild(guild)
        if server is None or server.unavailable:
            return
        try:
            async with calling_discord():
                member = await server.fetch_member(person)
        except UnknownMember:
            await self.note_gone(guild, person)
        except CallFailed:
            self._seen.setdefault((guild, person), Sighting())  # or every press would ask again
        else:
            access = Access.OPEN if _can_play(member, channel) else Access.SHUT_OUT
            self._note(guild, person, access, stored_name(member.display_name))


async def _within(seconds: float, *answers: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            for answer in answers:
                await answer.wait()


def _can_play(member: discord.Member, channel_id: int) -> bool:
    channel = member.guild.get_channel_or_thread(channel_id)
    if isinstance(channel, discord.Thread):
        channel = None if channel.locked else channel.parent
    return bool(
        channel and channel.permissions_for(member).view_channel and not member.is_timed_out()
    )
