"""Keeping those who have gone from a server off its tables and its leaderboard."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.discord.context import InteractionContext
from bot.discord.membership import Membership
from bot.tables import seating
from bot.tables.clock import Clock
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tables.table import Access, Table
from bot.ui import rankings
from bot.ui.controls import Control
from games.engine import Reason, Refusal
from storage.rankings import Member, Rankings
from storage.standings import Unlisted

MOST_CHOICES = 25


class MemberReason(Reason):
    MAY_NOT_UNLIST = "only a moderator may take someone off the leaderboard"
    NO_SUCH_PLAYER = "no one player in this server has that name"


@dataclass(frozen=True)
class MemberActions:
    rankings: Rankings
    tables: TableRepository
    service: TableService
    membership: Membership
    clock: Clock

    async def admit(self, ctx: InteractionContext, table: Table) -> Table:
        """Refuses a press from the DM of someone who has gone, and gives their seat to a computer.

        A DM does not carry a person's name in the server either, so this fills it in.
        """
        if ctx.in_server:
            self.membership.note_present(table.guild, ctx.who)
            return table
        if (index := table.seat_of(ctx.who.id)) is None:
            return table
        seen = await self.membership.before_press(table, ctx.who.id)
        table, seat = self.tables.latest(table), table.seats[index]
        if seen.access is Access.GONE or (seat.gone and not seen.name):
            await self.service.change(table.id, seating.note_access, ctx.who.id, Access.GONE)
            raise Refusal(TableReason.NOT_IN_SERVER)
        ctx.who = ctx.who._replace(name=seen.name or seat.name)
        return table

    async def check_host(self, table: Table) -> None:
        """A lobby's guests need not wait for a host who has left the server."""
        host = table.seats[0].person
        if host and (await self.membership.before_press(table, host)).access is Access.GONE:
            await self.service.change(table.id, seating.note_access, host, Access.GONE)

    async def choices(self, interaction: discord.Interaction, typed: str) -> dict[int, str]:
        """The people whose names hold what has been typed, by id."""
        if not (interaction.guild_id and interaction.permissions.manage_messages):
            return {}
        found = (await self._search(interaction.guild_id, typed))[:MOST_CHOICES]
        return rankings.names_of(found)

    async def unlist(self, ctx: InteractionContext, typed: str) -> None:
        await self._set(ctx, typed, Unlisted.MODERATOR)

    async def relist_pressed(self, ctx: InteractionContext, control: Control) -> None:
        await self._set(ctx, control.word(0), None)

    async def banned(self, guild: int, person: int) -> None:
        await self.membership.note_gone(guild, person)
        for table in await self.tables.holding(person):
            if table.guild == guild:
                with suppress(Refusal):
                    await self.service.change(table.id, seating.note_access, person, Access.GONE)

    async def _set(self, ctx: InteractionContext, typed: str, why: Unlisted | None) -> None:
        guild = ctx.guild
        if not ctx.who.moderator:  # a server can offer the command to anyone
            raise Refusal(MemberReason.MAY_NOT_UNLIST)
        found = [m for m in await self._search(guild, typed) if _is_exactly(m, typed)]
        if len(found) != 1:
            raise Refusal(MemberReason.NO_SUCH_PLAYER)
        await self.rankings.set_unlisted(guild, found[0].person, why, self.clock.wall())
        await ctx.reply.panel(rankings.listing(found[0], why is None, ctx.words))

    async def _search(self, guild: int, typed: str) -> list[Member]:
        part = typed.strip().removeprefix("@").casefold()
        members = await self.rankings.members(guild)
        return [m for m in members if part in m.name.casefold() or _is_exactly(m, typed)]


def _is_exactly(member: Member, typed: str) -> bool:
    """A choice from the list arrives as an id. People also type a name or a mention."""
    name, person = member.name.casefold(), member.person
    return typed.strip().casefold() in (name, f"@{name}", str(person), f"<@{person}>")
