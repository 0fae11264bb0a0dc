"""One command or press, from its arrival to its answer."""

import logging
from collections.abc import Awaitable, Callable
from enum import auto
from typing import NamedTuple, TypeAlias

import discord

from bot.discord.runtime import Runtime
from bot.discord.transport import permissions
from bot.discord.transport.reply import Reply
from bot.service import not_saved
from bot.tables.table import Person, Table
from bot.ui.controls import Control
from bot.ui.message import Message, lines
from bot.ui.names import stored_name
from bot.ui.notices import explain, lacking, permission_names
from bot.words import Words
from games.engine import Reason, Refusal
from storage.errors import WriteFailed
from storage.members import NO_SERVER

log = logging.getLogger(__name__)
Action: TypeAlias = Callable[["Context"], Awaitable[object]]
"""What a command or a control does. It may raise `Refusal`."""
_NOT_PRESSED = Control("")


class CommandReason(Reason):
    """Why a command is declined, where no table is to blame."""

    SERVER_ONLY = auto()
    CANNOT_POST = auto()
    NO_SUCH_REPLAY = auto()
    DID_NOT_PLAY = auto()
    NOT_INVITED = auto()
    NOT_MANAGER = auto()


class Viewer(NamedTuple):
    """Whom a panel is for. A panel lasts long, and a whole interaction takes much memory."""

    person: int
    words: Words
    pictures: bool


class Context:
    """Who asked for what and where, with the means to answer them."""

    def __init__(
        self,
        runtime: Runtime,
        interaction: discord.Interaction,
        game: str = "",
        control: Control = _NOT_PRESSED,
    ) -> None:
        """`game` is the group that a slash command was typed in; `control` is what was pressed."""
        self.runtime = runtime
        self.interaction = interaction
        self.reply = Reply(interaction, runtime.background, runtime.uploads)
        self.words = runtime.catalogues[interaction.locale.value]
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
    def is_press(self) -> bool:
        return self.control is not _NOT_PRESSED

    @property
    def in_server(self) -> bool:
        return self.interaction.guild_id is not None

    @property
    def guild(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(CommandReason.SERVER_ONLY)
        return self.interaction.guild_id

    @property
    def home(self) -> int:
        """Where a game that is played here belongs: to this server or, in a DM, to none."""
        return self.interaction.guild_id or NO_SERVER

    @property
    def is_remote(self) -> bool:
        """Whether this is a press in a DM, on a table that stands in a server."""
        return self.table is not None and self.table.guild != self.home

    @property
    def lacks(self) -> tuple[str, ...]:
        """The permissions that the bot is missing here. A DM takes none."""
        if not self.in_server:
            return ()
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
        return self.is_press and not (self.is_remote or self.reply.from_panel)

    async def say(self, text: str) -> None:
        await self.reply.private(Message(lines(text, self.warning())))

    def warning(self) -> str:
        """Names any permission without which this channel's board cannot be kept up."""
        if not (self.table and self.table.channel == self.channel):
            return ""
        if link := self.missing_invite:
            return self.words("refusal-not-invited", link=link)
        return lacking(self.lacks, self.words)

    def require_place(self, for_threads: bool) -> None:
        """Raises `Refusal` unless the bot can hold a table here or, with `for_threads`, in one."""
        if not self.in_server:
            raise Refusal(CommandReason.SERVER_ONLY)
        if link := self.missing_invite:
            raise Refusal(CommandReason.NOT_INVITED, link=link)
        granted, channel = self.interaction.app_permissions, self.interaction.channel
        if lacks := permissions.vital(granted, channel, for_threads):
            names = permission_names(lacks, self.words)
            raise Refusal(CommandReason.CANNOT_POST, permissions=names)

    def require_manager(self) -> None:
        """A server can offer a command to anyone, whatever its default says."""
        if not self.interaction.permissions.manage_guild:
            raise Refusal(CommandReason.NOT_MANAGER)

    async def run(self, action: Action) -> None:
        """Runs an action, and sees that the person gets an answer whatever happens."""
        try:
            await self._attempt(action)
        except Exception:
            command = self.interaction.command
            log.exception("%s failed", command.qualified_name if command else self.control.verb)
            await self.reply.private(Message(self.words("apology")))

    async def _attempt(self, action: Action) -> None:
        try:
            await self.runtime.store.people.seen(self.who.id, self.words.language)
            await action(self)
            await self.reply.acknowledge()
        except Refusal as refusal:
            await self._refuse(refusal)
        except WriteFailed as error:
            log.error("A change could not be saved: %s", error)
            await self._refuse(not_saved(error))

    async def _refuse(self, refusal: Refusal) -> None:
        table = self.table and self.runtime.tables.latest(self.table)
        await self.say(explain(refusal, table, self.words))
