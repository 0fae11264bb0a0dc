"""/checkup: tries what games need of Discord in one channel, and says what does not work."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from io import BytesIO

import discord
from PIL import Image

from bot.discord.context import CommandReason, Context
from bot.discord.transport import errors, permissions
from bot.discord.transport.errors import CallFailed, calling_discord
from bot.discord.transport.reply import Answer
from bot.ui.message import Message, Picture, lines
from bot.ui.notices import permission_names
from games.engine import Refusal

SECONDS_A_STEP = 5
"""Nine checks and the clearing up then end within a minute."""
_REMEDIES: dict[type[Exception], str] = {
    errors.MissingPermission: "checkup-remedy-permission",
    errors.NoAccess: "checkup-remedy-permission",
    errors.UploadsLimited: "checkup-remedy-uploads",
    errors.Quarantined: "checkup-remedy-quarantine",
    errors.DmsClosed: "checkup-remedy-dms",
    errors.Refused: "checkup-remedy-report",
}
"""Any other failure is Discord's or the network's, and may pass."""


class _Wrong(Exception):
    """Discord took the call, but did not do what games rely on."""


class _NotTried(Exception):
    pass


async def checkup(ctx: Context) -> None:
    ctx.require_manager()
    if link := ctx.missing_invite:
        raise Refusal(CommandReason.NOT_INVITED, link=link)
    await _Checkup(ctx).run()


class _Checkup:
    """Each check returns if all is well. Those after `_post` use the message that it posts."""

    def __init__(self, ctx: Context) -> None:
        runtime = ctx.runtime
        self._ctx = ctx
        self._words = ctx.words
        self._client = ctx.interaction.client
        self._channels = runtime.channels
        self._pacer = runtime.pacer
        self._wait = partial(runtime.pacer.wait, ctx.guild)
        self._notice = Message(self._words("checkup-under-way"))
        self._nonce = ctx.interaction.id
        self._posted = 0
        self._litter: set[tuple[int, int]] = set()
        """The channel and id of each message to delete."""
        self._has_thread = False
        self._heard = asyncio.Event()

    async def run(self) -> None:
        words, reply = self._words, self._ctx.reply
        answer = await reply.private(self._with_picture("first.png"))
        checks: dict[str, Callable[[], Awaitable[None]]] = {
            "checkup-token": partial(self._replace_by_token, answer),
            "checkup-post": self._post,
            "checkup-events": self._hear_post,
            "checkup-nonce": self._repeat_nonce,
            "checkup-picture": partial(self._replace_by_channel, "first.png", "second.png"),
            "checkup-gif": partial(self._replace_by_channel, "moving.gif"),
            "checkup-thread": self._open_thread,
            "checkup-dm": self._send_dm,
            "checkup-members": self._look_up_members,
        }
        listening = asyncio.create_task(self._listen())
        try:
            found = [await self._try(words(key), check) for key, check in checks.items()]
        finally:
            listening.cancel()
            is_clear = await self._clear_up()
        heading = f"Paddock {version('paddock')} · discord.py {discord.__version__}"
        left = "" if is_clear else words("checkup-left-behind")
        await reply.private(Message(lines(heading, self._permissions(), *found, left)))
        if answer:
            with suppress(CallFailed):
                await answer.delete()

    async def _try(self, name: str, check: Callable[[], Awaitable[None]]) -> str:
        """Gives the check's line of the report."""
        try:
            async with calling_discord(), asyncio.timeout(SECONDS_A_STEP):
                await check()
        except _NotTried:
            return f"➖ {name}: {self._words('checkup-not-tried')}"
        except _Wrong:
            return f"❌ {name}: {self._words('checkup-remedy-report')}"
        except CallFailed as failure:
            kinds = (kind for kind in type(failure).__mro__ if kind in _REMEDIES)
            remedy = next((_REMEDIES[kind] for kind in kinds), "checkup-remedy-wait")
            return f"❌ {name}: {self._words(remedy)} `{_detail(failure)}`"
        return f"✅ {name}"

    def _permissions(self) -> str:
        interaction, name = self._ctx.interaction, self._words("checkup-permissions")
        granted, channel = interaction.app_permissions, interaction.channel
        lacks = [*self._ctx.lacks, *permissions.vital(granted, channel, self._takes_threads)]
        if not granted.read_message_history:
            lacks.append("read_message_history")
        names = permission_names(list(dict.fromkeys(lacks)), self._words)
        remedy = self._words("checkup-remedy-grant", permissions=names)
        return f"❌ {name}: {remedy}" if lacks else f"✅ {name}"

    async def _replace_by_token(self, answer: Answer | None) -> None:
        if answer is None:
            raise CallFailed
        await answer.edit(self._with_picture("second.png"))
        _require_picture(await self._ctx.interaction.original_response(), "second.png")

    async def _post(self) -> None:
        self._posted = await self._send(self._ctx.channel, self._nonce)

    async def _hear_post(self) -> None:
        self._require_post()
        await self._heard.wait()

    async def _repeat_nonce(self) -> None:
        self._require_post()
        if await self._send(self._ctx.channel, self._nonce) != self._posted:
            raise _Wrong

    async def _replace_by_channel(self, *names: str) -> None:
        self._require_post()
        for name in names:
            await self._wait()
            message = self._with_picture(name)
            edited = await self._channels.edit(self._ctx.channel, self._posted, message)
            _require_picture(edited, name)

    async def _open_thread(self) -> None:
        """Games rely on a second start making no second thread, and on its id."""
        self._require_post()
        if not self._takes_threads:
            raise _NotTried
        for _ in range(2):
            await self._wait()
            await self._channels.start_thread(self._ctx.channel, self._posted, "/checkup")
            self._has_thread = True
        await self._send(self._posted, self._nonce + 1)

    async def _send_dm(self) -> None:
        if not await self._pacer.may_open_dm():
            raise errors.RateLimited
        await self._wait()
        await self._send(await self._channels.open_dm(self._ctx.who.id), self._nonce + 2)

    async def _look_up_members(self) -> None:
        """No member has an interaction's id, so it stands for someone who has left."""
        interaction, asker = self._ctx.interaction, self._ctx.who.id
        assert interaction.guild
        found = await interaction.guild.query_members(user_ids=[asker, interaction.id], cache=False)
        if [member.id for member in found] != [asker]:
            raise _Wrong

    async def _listen(self) -> None:
        """It also finds the message if the answer to its send is lost."""
        nonce = str(self._nonce)
        heard = await self._client.wait_for("message", check=lambda m: str(m.nonce) == nonce)
        self._litter.add((heard.channel.id, heard.id))
        self._heard.set()

    async def _clear_up(self) -> bool:
        """Deleting a thread would take Manage Threads, so it is emptied and archived."""
        try:
            async with calling_discord(), asyncio.timeout(2 * SECONDS_A_STEP):
                for channel, message in self._litter:
                    await self._wait()
                    await self._channels.delete(channel, message)
                if self._has_thread:
                    thread = await self._client.fetch_channel(self._posted)
                    assert isinstance(thread, discord.Thread)
                    await thread.edit(archived=True)
        except CallFailed:
            return False
        return True

    async def _send(self, channel: int, nonce: int) -> int:
        await self._wait()
        sent = await self._channels.send(channel, self._notice, nonce, loud=False)
        self._litter.add((channel, sent))
        return sent

    @property
    def _takes_threads(self) -> bool:
        channel = self._ctx.interaction.channel
        return isinstance(channel, discord.TextChannel) and not channel.is_news()

    def _require_post(self) -> None:
        if not self._posted:
            raise _NotTried

    def _with_picture(self, name: str) -> Message:
        picture = Picture(name, self._notice.text, partial(_draw, name))
        return self._notice._replace(title="/checkup", picture=picture)


def _draw(name: str) -> bytes:
    """A green square. As a GIF, it blinks."""
    green, white = (Image.new("RGB", (32, 32), colour) for colour in ("green", "white"))
    file = BytesIO()
    if name.endswith(".gif"):
        green.save(file, "GIF", save_all=True, append_images=[white], duration=500, loop=0)
    else:
        green.save(file, "PNG")
    return file.getvalue()


def _require_picture(message: discord.Message, name: str) -> None:
    if not any(name in (embed.image.url or "") for embed in message.embeds):
        raise _Wrong


def _detail(failure: CallFailed) -> str:
    """Only numbers and a name of our own, so that the report can quote nothing secret."""
    cause = failure.args[0] if failure.args else None
    if isinstance(cause, discord.HTTPException):
        return f"HTTP {cause.status}, {cause.code}"
    return type(failure).__name__
