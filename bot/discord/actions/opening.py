"""Opening a table: from a command, from help, in place of a paused game, or as a rematch."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.discord.actions.lookup import TableFinder, finished_game
from bot.discord.actions.rematch import rematch_of
from bot.discord.actions.start_request import StartRequest
from bot.discord.actions.threads import ThreadOpener
from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.discord.sync.runner import SyncRunner
from bot.discord.transport import permissions
from bot.tables import endings, lobby
from bot.tables.clock import Clock
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tables.table import Phase, Seat, Table
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import Button, Message, Style, lines
from bot.ui.notices import permission_names
from bot.ui.refusals import explain
from bot.words import Catalogues
from games.engine import Refusal
from storage.store import Store

_REMATCH = "rematch"


@dataclass(frozen=True)
class OpeningActions:
    finder: TableFinder
    tables: TableRepository
    service: TableService
    sync: SyncRunner
    store: Store
    looks: Looks
    catalogues: Catalogues
    clock: Clock
    threads: ThreadOpener

    async def start(
        self, ctx: InteractionContext, request: StartRequest, thread: bool = False
    ) -> None:
        thread = thread and not isinstance(ctx.interaction.channel, discord.Thread)
        self._check(ctx, request, thread)
        if thread:
            self.threads.check(ctx)
            await self.threads.open(ctx, await self._new_table(ctx, request, ()))
        else:
            await self._open_here(ctx, request, (), request.to_words())

    async def start_pressed(self, ctx: InteractionContext, control: Control) -> None:
        await self.start(ctx, StartRequest.from_words(control.words))

    async def move_to_thread(self, ctx: InteractionContext, control: Control) -> None:
        """The host takes a lobby, with everyone in it, into a thread of its own."""
        here = await self.finder.find(ctx)
        here = await self.service.change(here.id, lobby.as_host, ctx.who)
        _require_permissions(ctx, for_threads=True)
        self.threads.check(ctx)
        board = self.sync.of(here).board.post.address.message or ctx.reply.source
        # Closed first, so that a doubled press opens one thread and nobody joins too late.
        here = await self.service.change(here.id, _vacate)
        moved = here.but(id=self.tables.new_id(), revision=0, phase=Phase.LOBBY)
        try:
            await self.threads.open(ctx, moved)
        except Refusal:
            await self.service.open(moved.but(id=self.tables.new_id()))
            raise
        finally:
            await self.threads.delete_message(ctx, board)

    async def replace(self, ctx: InteractionContext, control: Control) -> None:
        if control.word(0) == _REMATCH:
            finished = await finished_game(ctx, self.store.results, control.number(1))
            request, others = rematch_of(ctx, finished.result)
        else:
            request, others = StartRequest.from_words(control.words), []
        self._check(ctx, request)
        await self.service.change((await self.finder.find(ctx)).id, endings.give_way, ctx.who)
        await self._open_here(ctx, request, others, control.words)

    async def rematch(self, ctx: InteractionContext, control: Control) -> None:
        finished = await finished_game(ctx, self.store.results, control.table)
        request, others = rematch_of(ctx, finished.result)
        self._check(ctx, request)
        await self._open_here(ctx, request, others, (_REMATCH, str(control.table)))

    async def _open_here(
        self,
        ctx: InteractionContext,
        request: StartRequest,
        others: Sequence[Seat],
        asked: tuple[str, ...],
    ) -> None:
        """`asked` is the request as a Replace button would carry it, if the channel is taken."""
        if table_id := self.tables.at(ctx.channel):
            await self._offer_to_replace(ctx, await self.tables.get(table_id), asked)
            return
        table = await self._new_table(ctx, request, others)
        sync = self.sync.of(table)
        sync.access.lacks, board = ctx.lacks, sync.board
        sync.activity.note(ctx.who.id)
        with board.post.reserved():
            await self.service.open(table)
            was_shown = await board.post_anew(ctx.reply)
        if not was_shown:
            await ctx.say(ctx.words("opened", channel=f"<#{table.channel}>"))
        if _is_outside_thread(ctx.interaction):
            await ctx.say(ctx.words("add-me-to-thread"))

    async def _new_table(
        self, ctx: InteractionContext, request: StartRequest, others: Sequence[Seat]
    ) -> Table:
        here = ctx.interaction.channel
        audience = ctx.channel
        if isinstance(here, discord.Thread) and not here.is_private():
            audience = here.parent_id
        server = await self.store.servers.settings(ctx.guild)
        await self.store.people.enrol(ctx.who.id, ctx.words.language)
        look, host = self.looks[request.game], Seat(person=ctx.who.id, name=ctx.who.name)
        return Table(
            id=self.tables.new_id(),
            game=look.game,
            guild=ctx.guild,
            channel=ctx.channel,
            audience=audience,
            language=self.catalogues[server.language or ctx.words.language].language,
            setup=request.setup(look, server),
            seats=(host, *others, *[Seat()] * request.computers),
            since=self.clock.now(),
        )

    def _check(self, ctx: InteractionContext, request: StartRequest, thread: bool = False) -> None:
        if not ctx.in_server:
            raise Refusal(CommandReason.SERVER_ONLY)
        if link := ctx.missing_invite:
            raise Refusal(CommandReason.NOT_INVITED, link=link)
        request.check(self.looks[request.game])
        _require_permissions(ctx, for_threads=thread)

    async def _offer_to_replace(
        self, ctx: InteractionContext, table: Table, asked: tuple[str, ...]
    ) -> None:
        """Says that the channel has a table, and offers to replace it where that is allowed."""
        words = ctx.words
        buttons = [Button(words("button-show-board"), Control("board", table.id))]
        try:
            endings.give_way(table, self.clock.now(), ctx.who)
        except Refusal as refusal:
            why = "" if refusal.reason is TableReason.NOT_PAUSED else explain(refusal, table, words)
            text = lines(words("refusal-table-here"), why)
        else:
            text = words("offer-replace")
            control = Control("replace", table.id, words=asked)
            buttons.append(Button(words("button-replace"), control, style=Style.DANGER))
        await ctx.reply.private(Message(text, rows=(tuple(buttons),)))


def _vacate(table: Table, now: float) -> Table:
    if table.phase is not Phase.LOBBY:
        raise Refusal(TableReason.ALREADY_BEGUN)
    return endings.cut_short(table, now, Phase.STOPPED)


def _require_permissions(ctx: InteractionContext, for_threads: bool) -> None:
    granted, channel = ctx.interaction.app_permissions, ctx.interaction.channel
    if lacks := permissions.vital(granted, channel, for_threads):
        raise Refusal(CommandReason.CANNOT_POST, permissions=permission_names(lacks, ctx.words))


def _is_outside_thread(interaction: discord.Interaction) -> bool:
    """Commands reach a bot from private threads that it is not in, but it cannot post there."""
    here, guild = interaction.channel, interaction.guild
    is_private = isinstance(here, discord.Thread) and here.is_private()
    return bool(is_private and here and guild and not guild.get_thread(here.id))
