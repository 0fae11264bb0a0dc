"""What is kept of a person: seeing it, copying it and erasing it."""

import json
from dataclasses import dataclass

from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.discord.sync.runner import SyncRunner
from bot.tables import seating
from bot.tables.clock import Clock
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.ui import privacy
from bot.ui.controls import Control
from bot.ui.message import File, Message
from games.engine import Refusal
from storage.store import Store


@dataclass(frozen=True)
class PrivacyActions:
    store: Store
    tables: TableRepository
    service: TableService
    sync: SyncRunner
    clock: Clock

    async def show(self, ctx: InteractionContext) -> None:
        person = await self.store.people.get(ctx.who.id)
        await ctx.reply.panel(privacy.panel(person is None or person.dms, ctx.words))

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        match control.word(0):
            case "copy":
                await self._copy(ctx)
            case "on" | "off" as choice:
                await self.store.people.set_dms(ctx.who.id, ctx.words.language, choice == "on")
                await self.show(ctx)
                for table in await self.tables.holding(ctx.who.id):
                    self.sync.request(table.id)
            case "erase":
                await ctx.reply.panel(privacy.confirm_erasure(ctx.words))
            case "confirmed":
                await self._erase(ctx)
            case _:
                await self.show(ctx)

    async def _copy(self, ctx: InteractionContext) -> None:
        if not ctx.reply.pictures:
            raise Refusal(CommandReason.CANNOT_ATTACH)
        data = await self.store.privacy.export(ctx.who.id)
        tables = await self.tables.holding(ctx.who.id)
        parts = {str(table.id): _own_part(table, ctx.who.id) for table in tables}
        data["tables"] = [held | parts.get(held["id"], {}) for held in data["tables"]]
        file = File("my-paddock-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode())
        await ctx.reply.private(Message(ctx.words("privacy-copy-note"), file=file))

    async def _erase(self, ctx: InteractionContext) -> None:
        # Take them out of the tables first, or one could finish and store them again.
        for table in await self.tables.holding(ctx.who.id):
            try:
                await self.service.rewrite(table.id, seating.erase, ctx.who.id)
            except Refusal as refusal:
                if refusal.reason is not TableReason.TABLE_CLOSED:
                    raise
        is_whole = await self.store.privacy.erase_person(ctx.who.id, self.clock.wall())
        await ctx.reply.panel(
            Message(ctx.words("privacy-erased" if is_whole else "privacy-hidden"))
        )


def _own_part(table: Table, person: int) -> dict[str, object]:
    seat = table.seat_of(person)
    part: dict[str, object] = {"game": table.game.name}
    if seat is None:
        return part | {"kicked_from_lobby": person in table.barred}
    part |= table.seats[seat].model_dump(mode="json", exclude={"person"})
    # Someone who has left may not see the cards that a computer now plays in their seat.
    if table.state and table.seats[seat].is_person:
        part["secrets"] = table.state.secrets[seat].model_dump(mode="json")
    return part
