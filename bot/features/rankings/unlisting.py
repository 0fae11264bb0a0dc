"""/unlist: a moderator takes someone off the server's lists, or puts them back."""

from enum import auto

import discord

from bot.discord.context import Context
from bot.discord.runtime import Runtime
from bot.discord.slash import MOST_SUGGESTIONS
from bot.features.rankings.leaderboards import listing, names_of
from games.engine import Reason, Refusal
from storage.members import Unlisted
from storage.rankings import Member, Rankings


class UnlistReason(Reason):
    MAY_NOT_UNLIST = auto()
    NO_SUCH_PLAYER = auto()


async def unlist(ctx: Context, player: str) -> None:
    """`player` is text, because Discord's own picker offers nobody who has left."""
    await _set(ctx, player, Unlisted.MODERATOR)


async def relist(ctx: Context) -> None:
    await _set(ctx, ctx.control.arg(0), None)


async def suggest(runtime: Runtime, interaction: discord.Interaction, typed: str) -> dict[str, str]:
    if not (interaction.guild_id and interaction.permissions.manage_messages):
        return {}
    found = await _search(runtime.store.rankings, interaction.guild_id, typed)
    return {str(person): name for person, name in names_of(found[:MOST_SUGGESTIONS]).items()}


async def _set(ctx: Context, typed: str, why: Unlisted | None) -> None:
    guild, rankings = ctx.guild, ctx.runtime.store.rankings
    if not ctx.who.moderator:  # a server can offer the command to anyone
        raise Refusal(UnlistReason.MAY_NOT_UNLIST)
    found = [m for m in await _search(rankings, guild, typed) if _is_exactly(m, typed)]
    if len(found) != 1:
        raise Refusal(UnlistReason.NO_SUCH_PLAYER)
    await rankings.set_unlisted(guild, found[0].person, why)
    await ctx.reply.panel(listing(found[0], why is None, ctx.words))


async def _search(rankings: Rankings, guild: int, typed: str) -> list[Member]:
    part = typed.strip().removeprefix("@").casefold()
    members = await rankings.members(guild)
    return [m for m in members if part in m.name.casefold() or _is_exactly(m, typed)]


def _is_exactly(member: Member, typed: str) -> bool:
    """A choice from the list arrives as an id. People also type a name or a mention."""
    name, person = member.name.casefold(), member.person
    return typed.strip().casefold() in (name, f"@{name}", str(person), f"<@{person}>")
