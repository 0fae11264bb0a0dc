"""Joining, leaving, beginning and stopping."""

from dataclasses import dataclass
from random import Random
from typing import TypeVarTuple

from bot.discord.actions.lookup import TableFinder
from bot.discord.context import InteractionContext
from bot.discord.sync.runner import SyncRunner
from bot.tables import endings, lobby, seating
from bot.tables.clock import Clock
from bot.tables.service import TableService, Transition
from bot.tables.table import Phase, Table
from bot.ui.controls import Control
from storage.people import People

Args = TypeVarTuple("Args")
_AFTER_LEAVING = {Phase.PLAYING: "left-game", Phase.ENDING: "playing-out"}


@dataclass(frozen=True)
class SeatActions:
    finder: TableFinder
    service: TableService
    sync: SyncRunner
    people: People
    clock: Clock
    rng: Random

    async def join(self, ctx: InteractionContext) -> None:
        table = await self.finder.find(ctx)
        # A trial run first, so that nothing is stored of someone who would be refused.
        seating.join(table, self.clock.now(), ctx.who)
        await self.people.enrol(ctx.who.id, ctx.words.language)
        table = await self.change(ctx, table, seating.join, ctx.who)
        await confirm(ctx, table, "joined" if table.phase is Phase.LOBBY else "welcome-back")

    async def leave(self, ctx: InteractionContext) -> None:
        table = await self.change(ctx, await self.finder.find(ctx), seating.leave, ctx.who)
        await confirm(ctx, table, _AFTER_LEAVING.get(table.phase, "left"))

    async def computers(self, ctx: InteractionContext, control: Control) -> None:
        table, seen, wanted = await self.finder.find(ctx), control.decision, control.number(0)
        await self.change(ctx, table, lobby.set_computers, ctx.who, seen, wanted)
        await confirm(ctx, table, "done")

    async def begin(self, ctx: InteractionContext) -> None:
        table = await self.finder.find(ctx)
        if table.phase is Phase.LOBBY and table.seat_of(ctx.who.id) != 0:
            await self.finder.members.check_host(table)
        table = await self.change(ctx, table, lobby.begin, ctx.who, self.rng)
        await confirm(ctx, table, "begun")

    async def kick(self, ctx: InteractionContext, person: int) -> None:
        table = await self.change(ctx, await self.finder.find(ctx), seating.kick, ctx.who, person)
        await confirm(ctx, table, "kicked")

    async def stop(self, ctx: InteractionContext) -> None:
        table = await self.change(ctx, await self.finder.attend(ctx), endings.stop, ctx.who)
        if table.is_open:
            key = "voted" if endings.stopping_cancels(table) else "voted-to-play-out"
        else:
            key = "playing-out" if table.played_out else "stopped"
        await confirm(ctx, table, key)

    async def change(
        self, ctx: InteractionContext, table: Table, transition: Transition[*Args], *args: *Args
    ) -> Table:
        """Changes the table. A press on the board is answered with the new board."""
        if not ctx.is_on_board:
            return await self.service.change(table.id, transition, *args)
        board = self.sync.of(table).board
        with board.post.reserved():
            table = await self.service.change(table.id, transition, *args)
            await board.answer(ctx.reply)
        return table


async def confirm(ctx: InteractionContext, table: Table, key: str) -> None:
    """Tells someone in private that their command worked. A pressed board shows that itself."""
    if not ctx.is_on_board:
        await ctx.say(ctx.words(key, game=table.game.name))
