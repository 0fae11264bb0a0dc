"""Taking people off a server's tables and leaderboard."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.discord.context import InteractionContext
from bot.tables import seating
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tables.table import Access
from bot.ui import rankings
from bot.ui.controls import Control
from games.engine import Reason, Refusal
from storage.rankings import Member, Rankings
from storage.standings import Unlisted

MOST_CHOICES = 25


class MemberReason(Reason):
    MAY_NOT_UNLIST = "only a moderator may take someone off the leaderboard"
    NO_SUCH_PLAYER = "no one person with a rating in this server has that name"


@dataclass(frozen=True)
class MemberActions:
    rankings: Rankings
    tables: TableRepository
    service: TableService

    async def choices(self, interaction: discord.Interaction, typed: str) -> dict[int, str]:
        """The people with a rating whose names hold what has been typed, by id."""
        if not (interaction.guild_id and interaction.permissions.manage_messages):
            return {}
        found = (await self._search(interaction.guild_id, typed))[:MOST_CHOICES]
        return rankings.names_of(found)

    async def unlist(self, ctx: InteractionContext, typed: str) -> None:
        await self._set(ctx, typed, Unlisted.MODERATOR)

    async def relist_pressed(self, ctx: InteractionContext, control: Control) -> None:
        await self._set(ctx, control.word(0), None)

    async def banned(self, guild: int, person: int) -> None:
        for table_id in await self.tables.in_server(guild):
            with suppress(Refusal):
                if (await self.tables.peek(table_id)).seat_of(person) is not None:
                    await self.service.change(table_id, seating.note_access, person, Access.GONE)
        await self.rankings.set_unlisted(guild, person, Unlisted.GONE)

    async def _set(self, ctx: InteractionContext, typed: str, why: Unlisted | None) -> None:
        guild = ctx.guild
        if not ctx.who.moderator:  # a server can offer the command to anyone
            raise Refusal(MemberReason.MAY_NOT_UNLIST)
        found = [m for m in await self._search(guild, typed) if _is_exactly(m, typed)]
        if len(found) != 1:
            raise Refusal(MemberReason.NO_SUCH_PLAYER)
        await self.rankings.set_unlisted(guild, found[0].person, why)
        await ctx.reply.panel(rankings.listing(found[0], why is None, ctx.words))

    async def _search(self, guild: int, typed: str) -> list[Member]:
        part = typed.strip().removeprefix("@").casefold()
        members = await self.rankings.members(guild)
        return [m for m in members if part in m.name.casefold() or _is_exactly(m, typed)]


def _is_exactly(member: Member, typed: str) -> bool:
    """A choice from the list arrives as an id. People also type a name or a mention."""
    name, person = member.name.casefold(), member.person
    return typed.strip().casefold() in (name, f"@{name}", str(person), f"<@{person}>")
