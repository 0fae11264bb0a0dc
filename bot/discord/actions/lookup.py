"""What many actions look up first: the table, a finished game, or the server's language."""

from dataclasses import dataclass

from bot.discord.actions.members import MemberActions
from bot.discord.context import InteractionContext
from bot.discord.reasons import CommandReason
from bot.discord.sync.panels import Compose
from bot.discord.sync.runner import SyncRunner
from bot.tables import seating
from bot.tables.reasons import TableReason
from bot.tables.repository import TableReader
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.ui.look import Looks
from bot.ui.message import Message
from bot.words import Catalogues, Words
from games.engine import Refusal
from storage.results import FinishedGame, Results
from storage.servers import Servers


@dataclass(frozen=True)
class TableFinder:
    tables: TableReader
    service: TableService
    sync: SyncRunner
    looks: Looks
    members: MemberActions

    async def find(self, ctx: InteractionContext) -> Table:
        """The open table that was pressed or, for a command, the one in this channel."""
        table_id = ctx.control.table if ctx.control else self.tables.at(ctx.channel)
        if table_id is None:
            raise Refusal(TableReason.NO_TABLE, game=ctx.game)
        table = ctx.table = await self.tables.get(table_id)
        if not table.is_open or (ctx.in_server and ctx.guild != table.guild):
            raise Refusal(TableReason.TABLE_CLOSED)
        if ctx.game not in ("", table.game.name):
            raise Refusal(TableReason.OTHER_GAME, name=self.looks[table.game.name].name(ctx.words))
        table = await self.members.admit(ctx, table)
        self.sync.note_use(table, ctx.who.id, ctx.lacks if ctx.channel == table.channel else None)
        return table

    async def show_panel(
        self, ctx: InteractionContext, table: Table, content: Compose | Message
    ) -> None:
        """Answers with the asker's one private panel for the table, in place of their last.

        `content` is a message that never changes, or makes one again after each change.
        """
        await self.sync.show_panel(table, ctx.reply, ctx.words, content, ctx.warning())

    async def attend(self, ctx: InteractionContext) -> Table:
        """As `find`, for something that a player does: it brings back one who was away."""
        table = await self.find(ctx)
        return await self.service.change(table.id, seating.come_back, ctx.who)


async def finished_game(ctx: InteractionContext, results: Results, table_id: int) -> FinishedGame:
    finished = await results.get(ctx.guild, table_id)
    if finished is None:
        raise Refusal(CommandReason.NO_SUCH_REPLAY)
    return finished


async def public_words(ctx: InteractionContext, servers: Servers, catalogues: Catalogues) -> Words:
    """The server's language if it has fixed one, or else the asker's."""
    return catalogues[(await servers.settings(ctx.guild)).language or ctx.words.language]
