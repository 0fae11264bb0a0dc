"""One command or press, from its arrival to its answer."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVarTuple

import discord

from bot.actions.reasons import Denied
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.tables import seating
from bot.tables.reasons import Declined
from bot.tables.table import Person, Table
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Message, lines
from bot.ui.names import stored_name
from bot.ui.notices import lacking
from bot.ui.refusals import explain
from bot.venue import Venue
from bot.words import Words
from games.engine import Refusal
from storage.errors import WriteFailed
from storage.results import FinishedGame

log = logging.getLogger(__name__)
Args = TypeVarTuple("Args")
Action: TypeAlias = Callable[["Call", *Args], Awaitable[None]]


class Call:
    """`game` is the group that a slash command was typed in; `control` is what was pressed."""

    def __init__(
        self,
        venue: Venue,
        interaction: discord.Interaction,
        game: str = "",
        control: Control | None = None,
    ) -> None:
        self.venue = venue
        self.hall = venue.hall
        self.store = venue.store
        self.interaction = interaction
        self.game = game
        self.control = control
        self.reply = Reply(interaction, venue.background)
        self.words = venue.catalogues[interaction.locale.value]
        self.channel = interaction.channel_id or 0
        self.who = Person(
            interaction.user.id,
            stored_name(interaction.user.display_name),
            moderator=interaction.permissions.manage_messages,
        )
        self._table: Table | None = None

    async def run(self, action: Action[*Args], *args: *Args) -> None:
        """Runs an action, and sees that the person gets an answer whatever happens."""
        try:
            await self._attempt(action, *args)
        except Exception:
            log.exception("%s.%s failed", action.__module__, action.__name__)
            await self.reply.private(Message(self.words("apology")))

    async def _attempt(self, action: Action[*Args], *args: *Args) -> None:
        try:
            await self.store.people.seen(self.who.id, self.words.language)
            await action(self, *args)
            await self.reply.acknowledge()
        except Refusal as refusal:
            await self.say(self.explain(refusal))
        except WriteFailed as error:
            log.error("A change could not be saved: %s", error)
            await self.say(self.explain(Refusal(Declined.NOT_SAVED)))

    @property
    def guild(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(Denied.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def lacks(self) -> tuple[str, ...]:
        """The permissions that the bot is missing here."""
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        return permissions.lacking(self.interaction.app_permissions, in_thread)

    @property
    def is_on_board(self) -> bool:
        return bool(self.control and self.interaction.guild_id and not self.reply.from_panel)

    def look(self, game: str) -> AnyLook:
        if game not in self.venue.looks:
            raise Refusal(Declined.STALE)
        return self.venue.looks[game]

    async def table(self) -> Table:
        """The open table that was pressed or, for a command, the one in this channel."""
        table_id = self.control.table if self.control else self.hall.at(self.channel)
        if table_id is None:
            raise Refusal(Declined.NO_TABLE, game=self.game)
        table = self._table = await self.hall.get(table_id)
        if not table.is_open or self.interaction.guild_id not in (None, table.guild):
            raise Refusal(Declined.TABLE_CLOSED)
        if self.game not in ("", table.game.name):
            raise Refusal(Declined.OTHER_GAME, name=self.look(table.game.name).name(self.words))
        courier = self.venue.courier
        board = courier.delivery(table).board
        if self.channel == table.channel and board.lacks != (lacks := self.lacks):
            board.lacks = lacks
            courier.deliver(table.id)
        courier.retry_now(table.id)
        return table

    async def attend(self) -> Table:
        """As `table`, for something a player does: it brings back one who was away."""
        table = await self.table()
        return await self.hall.change(table.id, seating.come_back, self.who)

    async def finished_game(self, table_id: int) -> FinishedGame:
        finished = await self.store.results.get(self.guild, table_id)
        if finished is None:
            raise Refusal(Denied.NO_SUCH_REPLAY)
        return finished

    async def public_words(self) -> Words:
        """The server's language if it has fixed one, or else the asker's."""
        server = await self.store.servers.settings(self.guild)
        return self.venue.catalogues[server.language or self.words.language]

    async def changed(self, table: Table, confirmation: str) -> None:
        """Answers a press on the board with the board, and anything else with a private word."""
        if self.is_on_board:
            await self.venue.courier.delivery(table).board.answer(self.reply)
        else:
            await self.say(self.words(confirmation, game=table.game.name))

    async def say(self, text: str) -> None:
        await self.reply.private(Message(lines(text, self.warning())))

    def warning(self) -> str:
        """Names any permission without which this channel's board cannot be kept up."""
        is_here = self._table and self._table.channel == self.channel
        return lacking(self.lacks, self.words) if is_here else ""

    def explain(self, refusal: Refusal) -> str:
        table = self._table and self.hall.latest(self._table)
        return explain(refusal, table, self.words)
