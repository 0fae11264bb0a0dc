"""One command or press, from its arrival to its answer."""

import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias, TypeVarTuple

import discord

from bot.background import Background
from bot.discord.reasons import CommandReason
from bot.discord.transport import permissions
from bot.discord.transport.reply import Reply
from bot.discord.transport.uploads import UploadLimits
from bot.tables.not_saved import not_saved
from bot.tables.repository import TableRepository
from bot.tables.table import Person, Table
from bot.ui.controls import Control
from bot.ui.message import Message, lines
from bot.ui.names import stored_name
from bot.ui.notices import lacking
from bot.ui.refusals import explain
from bot.words import Catalogues, Words
from games.engine import Refusal
from storage.errors import WriteFailed
from storage.people import People

log = logging.getLogger(__name__)
Args = TypeVarTuple("Args")
Action: TypeAlias = Callable[["InteractionContext", *Args], Awaitable[None]]
Press: TypeAlias = Action[Control]


class Viewer(NamedTuple):
    """Whom a panel is for. A panel lasts long, and a whole interaction takes much memory."""

    person: int
    words: Words
    pictures: bool


class InteractionContext:
    """`game` is the group that a slash command was typed in; `control` is what was pressed."""

    def __init__(
        self, reply: Reply, words: Words, game: str = "", control: Control | None = None
    ) -> None:
        self.interaction = interaction = reply.interaction
        self.reply = reply
        self.words = words
        self.game = game
        self.control = control
        self.channel = interaction.channel_id or 0
        granted = interaction.permissions
        self.who = Person(
            interaction.user.id,
            stored_name(interaction.user.display_name),
            moderator=granted.manage_messages,
            may_expel=granted.ban_members or granted.kick_members,
        )
        self.table: Table | None = None
        """The table that the action has found, so that a refusal can name its players."""

    @property
    def in_server(self) -> bool:
        return self.interaction.guild_id is not None

    @property
    def guild(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(CommandReason.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def lacks(self) -> tuple[str, ...]:
        """The permissions that the bot is missing here."""
        return permissions.lacking(self.interaction.app_permissions, self.interaction.channel)

    @property
    def missing_invite(self) -> str:
        """The link that invites the bot, if this server has installed only its commands."""
        client, guild = self.interaction.client, self.interaction.guild_id
        return permissions.invite_link(client) if guild and not client.get_guild(guild) else ""

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.who.id, self.words, self.reply.pictures)

    @property
    def is_on_board(self) -> bool:
        return bool(self.control and self.in_server and not self.reply.from_panel)

    async def say(self, text: str) -> None:
        await self.reply.private(Message(lines(text, self.warning())))

    def warning(self) -> str:
        """Names any permission without which this channel's board cannot be kept up."""
        if not (self.table and self.table.channel == self.channel):
            return ""
        if link := self.missing_invite:
            return self.words("refusal-not-invited", link=link)
        return lacking(self.lacks, self.words)


@dataclass(frozen=True)
class Dispatcher:
    """Runs actions, and sees that the person gets an answer whatever happens."""

    catalogues: Catalogues
    people: People
    tables: TableRepository
    background: Background
    uploads: UploadLimits = field(default_factory=lambda: UploadLimits(time.time))
    has_stake: Callable[[int, int], bool] = lambda channel, person: False
    """Whether the game in a channel matters to a person who may not be sitting at it."""

    async def run(
        self,
        interaction: discord.Interaction,
        action: Action[*Args],
        *args: *Args,
        game: str = "",
        control: Control | None = None,
    ) -> None:
        words = self.catalogues[interaction.locale.value]
        reply = Reply(interaction, self.background, self.uploads)
        ctx = InteractionContext(reply, words, game, control)
        if ctx.who.moderator and self.has_stake(ctx.channel, ctx.who.id):
            ctx.who = ctx.who._replace(has_stake=True)
        try:
            await self._attempt(ctx, action, *args)
        except Exception:
            log.exception("%s failed", action.__qualname__)
            await ctx.reply.private(Message(words("apology")))

    async def _attempt(self, ctx: InteractionContext, action: Action[*Args], *args: *Args) -> None:
        try:
            await self.people.seen(ctx.who.id, ctx.words.language)
            await action(ctx, *args)
            await ctx.reply.acknowledge()
        except Refusal as refusal:
            await self._refuse(ctx, refusal)
        except WriteFailed as error:
            log.error("A change could not be saved: %s", error)
            await self._refuse(ctx, not_saved(error))

    async def _refuse(self, ctx: InteractionContext, refusal: Refusal) -> None:
        await ctx.say(explain(refusal, ctx.table and self.tables.latest(ctx.table), ctx.words))
