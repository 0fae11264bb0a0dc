"""Asks Discord whether a player is still in a table's server.

Without a privileged intent no event says that a member has left, so we ask when it matters: before
a press from a DM, when someone misses a deadline, and after a game that someone did not finish.
"""

import asyncio
from dataclasses import dataclass

import discord

from bot.discord.transport.errors import CallFailed, UnknownMember, calling_discord
from bot.discord.transport.pacer import Pacer
from bot.tables.table import Access, Table
from storage.rankings import Rankings
from storage.standings import Unlisted

PATIENCE = 1.5
"""Seconds. A press must be answered in three, and a game must not stop for want of an answer."""


@dataclass(frozen=True)
class Membership:
    client: discord.Client
    pacer: Pacer
    rankings: Rankings

    async def look_up(self, table: Table, person: int) -> tuple[Access, str | None]:
        """Also gives their name in the server. Without an answer, they are taken to be there."""
        guild = self.client.get_guild(table.guild)
        if guild is None or guild.unavailable:
            return Access.OPEN, None
        try:
            async with calling_discord(), asyncio.timeout(PATIENCE):
                await self.pacer.wait()
                member = await guild.fetch_member(person)
        except UnknownMember:
            return Access.GONE, None
        except CallFailed:
            return Access.OPEN, None
        return Access.OPEN if _can_play(member, table) else Access.SHUT_OUT, member.display_name

    async def access(self, table: Table, person: int) -> Access:
        return (await self.look_up(table, person))[0]

    async def unlist_gone(self, table: Table) -> None:
        """Takes anyone who gave up a rated game, and has since gone, off the leaderboard."""
        if table.is_contested and table.play.public.finished:
            for person in (s.person for s in table.seats if s.person and not (s.is_here or s.gone)):
                if await self.access(table, person) is Access.GONE:
                    await self.rankings.set_unlisted(table.guild, person, Unlisted.GONE)


def _can_play(member: discord.Member, table: Table) -> bool:
    channel = member.guild.get_channel_or_thread(table.channel)
    if isinstance(channel, discord.Thread):
        channel = None if channel.locked else channel.parent
    return bool(
        channel and channel.permissions_for(member).view_channel and not member.is_timed_out()
    )
