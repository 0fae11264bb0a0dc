"""Moves, and the messages from which one moves."""

from dataclasses import dataclass
from functools import partial
from random import Random

from bot.discord.actions.lookup import TableFinder
from bot.discord.context import InteractionContext, Viewer
from bot.discord.sync.runner import SyncRunner
from bot.tables import turns
from bot.tables.reasons import TableReason
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import Link, Message, channel_url
from bot.ui.scene import scene_of
from games.engine import Refusal, require_due


@dataclass(frozen=True)
class MoveActions:
    finder: TableFinder
    service: TableService
    sync: SyncRunner
    looks: Looks
    rng: Random

    async def move(
        self, ctx: InteractionContext, words: tuple[str, ...], decision: int | None = None
    ) -> None:
        """The pressed board or DM is brought up to date. Anything else is answered in private."""
        table = await self.finder.attend(ctx)
        shown, seat = self.sync.of(table), table.player(ctx.who.id)
        if ctx.is_on_board:
            with shown.board.post.reserved():
                await self._play(ctx, table, words, decision)
                await shown.board.answer(ctx.reply)
        elif not ctx.in_server and ctx.reply.from_panel:  # a hint, beside the hand that sync edits
            await self._play(ctx, table, words, decision)
        elif not ctx.in_server:
            with shown.hands.post(seat).reserved():
                await self._play(ctx, table, words, decision)
                await shown.hands.answer(ctx.reply, seat, ctx.words)
        else:
            with shown.panels.guards[ctx.who.id].reserved():
                table = await self._play(ctx, table, words, decision)
                receipt = self.looks[table.game.name].receipt(scene_of(table, ctx.words))
                content = (
                    partial(_receipt, receipt, table.steps)
                    if receipt
                    else partial(self._hand, ctx.viewer, seat)
                )
                await self.finder.show_panel(ctx, table, content)

    async def move_pressed(self, ctx: InteractionContext, control: Control) -> None:
        await self.move(ctx, control.words, control.decision)

    async def hand(self, ctx: InteractionContext) -> None:
        table = await self.finder.attend(ctx)
        if table.state is None:
            raise Refusal(TableReason.NOT_BEGUN)
        content = partial(self._hand, ctx.viewer, table.player(ctx.who.id))
        await self.finder.show_panel(ctx, table, content)

    async def panel(self, ctx: InteractionContext, control: Control) -> None:
        """Opening a panel changes nothing, so the button of an older board works too."""
        table = await self.finder.attend(ctx)
        await self.finder.show_panel(ctx, table, partial(self._choice, ctx.viewer, control.word(0)))

    async def board(self, ctx: InteractionContext) -> None:
        table = await self.finder.find(ctx)
        if ctx.channel != table.channel:
            raise Refusal(TableReason.STALE)
        board = self.sync.of(table).board
        if not board.reposts.take():
            url = f"{channel_url(table.guild, table.channel)}/{board.post.address.message or ''}"
            rows = ((Link(ctx.words("button-to-board"), url),),)
            await ctx.reply.private(Message(ctx.words("board-just-posted"), rows=rows))
            return
        was_shown = await board.post_anew(ctx.reply)
        self.sync.request(table.id)
        if not was_shown:
            await ctx.say(ctx.words("done"))

    async def _hand(self, viewer: Viewer, seat: int, table: Table) -> Message:
        return self.sync.of(table).hands.panel(table, seat, viewer.words, viewer.pictures)

    async def _choice(self, viewer: Viewer, name: str, table: Table) -> Message:
        """Its refusals also remove the panel, once the turn is over."""
        if not table.is_open:
            raise Refusal(TableReason.TABLE_CLOSED)
        seat = table.player(viewer.person)
        require_due(table.play.public, seat)
        scene = scene_of(table, viewer.words, viewer.pictures)
        return self.looks[table.game.name].panel(scene, table.play.view(seat), name)

    async def _play(
        self, ctx: InteractionContext, table: Table, words: tuple[str, ...], decision: int | None
    ) -> Table:
        try:
            return await self.service.change(
                table.id, turns.move, ctx.who, words, decision, self.rng
            )
        except Refusal as refusal:
            if refusal.reason is TableReason.STALE:
                self.sync.request(table.id)  # the button may be old because the board is
            raise


async def _receipt(text: str, steps: str, table: Table) -> Message:
    """It goes with the next move, or it would push the board up its owner's screen."""
    if table.steps != steps:
        raise Refusal(TableReason.STALE)
    return Message(text)
