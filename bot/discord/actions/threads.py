"""Opening a table in a new thread of its own."""

from contextlib import suppress
from dataclasses import dataclass, field

import discord
from cachetools import LRUCache

from bot.discord.context import InteractionContext
from bot.discord.quota import Quota
from bot.discord.reasons import CommandReason
from bot.discord.sync.runner import SyncRunner
from bot.discord.transport.errors import CallFailed, Refused
from bot.discord.transport.pacer import Pacer
from bot.tables.clock import Clock
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.ui.look import Looks
from bot.ui.message import Message
from bot.ui.names import bold
from bot.words import Catalogues
from games.engine import Refusal

MOST_THREADS_AN_HOUR = 10
"""For each person in a server."""
_MOST_QUOTAS = 10_000
_TRIES = 3


@dataclass(frozen=True)
class ThreadOpener:
    service: TableService
    sync: SyncRunner
    looks: Looks
    catalogues: Catalogues
    clock: Clock
    pacer: Pacer
    _opened: LRUCache[tuple[int, int], Quota] = field(
        default_factory=lambda: LRUCache(_MOST_QUOTAS)
    )

    def check(self, ctx: InteractionContext) -> None:
        channel = ctx.interaction.channel
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            raise Refusal(CommandReason.NO_THREADS)
        quota = Quota(MOST_THREADS_AN_HOUR, 3600, self.clock.wall)
        if not self._opened.setdefault((ctx.guild, ctx.who.id), quota).take():
            raise Refusal(CommandReason.TOO_MANY_THREADS, most=MOST_THREADS_AN_HOUR)

    async def open(self, ctx: InteractionContext, table: Table) -> None:
        """The thread is started from a message, which Discord allows once, so never twice over."""
        words = self.catalogues[table.language]
        about = {"name": bold(ctx.who.name), "game": self.looks[table.game.name].name(words)}
        notice = Message(words("opening-thread", **about))
        answer = await ctx.reply.public(notice)
        thread = answer.message if answer else await self._post_another_way(ctx, notice)
        try:
            exists = await self._open_with_thread(table.but(channel=thread))
        except Refusal:
            await self.delete_message(ctx, thread)
            raise
        pointer = Message(words("opened-thread", **about, channel=f"<#{thread}>"))
        if not exists:  # Discord shows the thread under the notice once it is there
            await ctx.say(ctx.words("thread-is-late"))
        elif answer:
            await ctx.reply.update(pointer)
        elif ctx.reply.is_deferred:
            await ctx.say(ctx.words("opened", channel=f"<#{thread}>"))

    async def delete_message(self, ctx: InteractionContext, message_id: int | None) -> None:
        if message_id:
            await self.pacer.wait(ctx.guild)
            with suppress(CallFailed):
                await self.sync.channels.delete(ctx.channel, message_id)

    async def _post_another_way(self, ctx: InteractionContext, notice: Message) -> int:
        """For a public answer that came too late, or whose outcome is unknown."""
        channels, interaction = self.sync.channels, ctx.interaction
        for _ in range(_TRIES):
            with suppress(CallFailed):
                if not ctx.reply.is_deferred and (
                    found := await channels.find_answer(interaction.token)
                ):
                    return found
                await self.pacer.wait(ctx.guild)
                return await channels.send(ctx.channel, notice, interaction.id, loud=False)
        raise Refusal(CommandReason.NO_THREADS)

    async def _open_with_thread(self, table: Table) -> bool:
        """Whether the thread exists yet. The table is saved first, so its sync can try again."""
        sync = self.sync.of(table)
        with sync.board.post.reserved():
            await self.service.open(table)
            try:
                await sync.thread.start(table)
            except Refused:  # the table closes as soon as its sync finds no thread
                raise Refusal(CommandReason.NO_THREADS) from None
            except CallFailed:
                return False
        return True
