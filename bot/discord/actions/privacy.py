"""What is kept of a person: seeing it, copying it and erasing it."""

import asyncio
import gzip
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
from bot.tournaments.service import TournamentService
from bot.tournaments.tournament import Tournament
from bot.ui import privacy
from bot.ui.controls import Control
from bot.ui.message import File, Message
from games.engine import Refusal
from storage.store import Store

LARGEST_PLAIN_COPY = 8_000_000
"""In bytes. A larger copy is compressed, since Discord takes no file of more than 10 MiB."""


@dataclass(frozen=True)
class PrivacyActions:
    store: Store
    tables: TableRepository
    service: TableService
    sync: SyncRunner
    tournaments: TournamentService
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
        person = ctx.who.id
        data = await self.store.privacy.export(person)
        parts = {
            "tables": {t.id: _at_table(t, person) for t in await self.tables.holding(person)},
            "tournaments": {
                t.id: _in_tournament(t, person) for t in self.tournaments.holding(person)
            },
        }
        for kind, own in parts.items():
            data[kind] = [held | own.get(int(held["id"]), {}) for held in data[kind]]
        file = await asyncio.to_thread(_as_file, data)
        await ctx.reply.private(Message(ctx.words("privacy-copy-note"), file=file))

    async def _erase(self, ctx: InteractionContext) -> None:
        # In this order, or a new round could seat them again, or a table finish and store them.
        await self.tournaments.erase(ctx.who.id)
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


def _as_file(data: object) -> File:
    name, text = "my-paddock-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(text) > LARGEST_PLAIN_COPY:
        return File(f"{name}.gz", gzip.compress(text))
    return File(name, text)


def _at_table(table: Table, person: int) -> dict[str, object]:
    seat = table.seat_of(person)
    part: dict[str, object] = {"game": table.game.name}
    if seat is None:
        return part | {"kicked_from_lobby": person in table.barred}
    part |= table.seats[seat].model_dump(mode="json", exclude={"person"})
    # Someone who has left may not see the cards that a computer now plays in their seat.
    if table.state and table.seats[seat].is_person:
        part["secrets"] = table.state.secrets[seat].model_dump(mode="json")
    return part


def _in_tournament(tournament: Tournament, person: int) -> dict[str, object]:
    part: dict[str, object] = {"channel": str(tournament.channel), "game": tournament.game}
    if tournament.organiser.person == person:
        part["as_organiser"] = tournament.organiser.model_dump(mode="json", exclude={"person"})
    if (index := tournament.index_of(person)) is not None:
        part["as_entrant"] = tournament.entrants[index].model_dump(mode="json", exclude={"person"})
        part["rounds"] = {
            number: match.placings[match.entrants.index(index)].model_dump(mode="json")
            for number, match in tournament.matches_of(index).items()
            if match.placings
        }
    return part
