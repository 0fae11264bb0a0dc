"""The messages of a table or a tournament, by key: sends, edits, deletes and stores them.

No message is sent before the intent to send it is stored. If an intent is still there later,
because an answer was lost or the bot was killed, the message is looked for before it is sent again.
"""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from bot.clock import Clock
from bot.discord.sync import addresses
from bot.discord.sync.addresses import Address, Intent, Kind, PostKey
from bot.discord.sync.jobs import each
from bot.discord.sync.post import Post
from bot.discord.transport import payloads
from bot.discord.transport.channels import Channels
from bot.discord.transport.errors import (
    CallFailed,
    ChannelGone,
    MessageGone,
    NotEditable,
    Refused,
)
from bot.discord.transport.pacer import Pacer
from bot.discord.transport.reply import Reply
from bot.ui.message import Message
from storage.errors import WriteFailed

T = TypeVar("T")
NONCE_LIFE = 60
"""Discord says only that it remembers a nonce for "a few minutes"."""
_LOUD = (Kind.ALERT, Kind.DM_ALERT, Kind.RESULT, Kind.NEWS, Kind.DM_NEWS)
_MOST_STEPS = 6
"""Room to wait for the pacer, find a message deleted, send it and correct it."""


@dataclass(frozen=True, slots=True)
class Owner(Generic[T]):
    """What the posts are about, and where their addresses are stored."""

    guild: int
    channel: int
    read: Callable[[], Awaitable[T]]
    """Gives its newest state."""
    load_addresses: Callable[[], Awaitable[str | None]]
    save_addresses: Callable[[str], Awaitable[None]]


class Publisher(Generic[T]):
    """Call `load` first and `save` last. After a `CallFailed`, it is safe to do the same again.

    A `compose` makes a message from the owner's newest state, or gives None to leave a post alone.
    """

    def __init__(self, owner: Owner[T], channels: Channels, pacer: Pacer, clock: Clock) -> None:
        self.by_key: defaultdict[PostKey, Post] = defaultdict(Post)
        self.owner = owner
        self._channels = channels
        self._pacer = pacer
        self._wall = clock.wall
        self._stored: str | None = None
        self._storing = asyncio.Lock()

    async def load(self) -> None:
        if self._stored is None:
            async with self._storing:
                if self._stored is None:
                    text = await self.owner.load_addresses() or "{}"
                    with suppress(ValueError):  # damaged, so the messages are simply sent anew
                        for key, address in addresses.load(text).items():
                            self.by_key[key].address = address
                    self._stored = text

    async def save(self) -> None:
        async with self._storing:
            text = addresses.dump({key: post.address for key, post in self.by_key.items()})
            if text != self._stored:
                await self.owner.save_addresses(text)
                self._stored = text

    def of_kind(self, *kinds: Kind) -> dict[PostKey, Post]:
        return {key: post for key, post in self.by_key.items() if key.kind in kinds}

    def holds(self, message_id: int) -> bool:
        """Whether the message is that of a post, and not marked for deletion."""
        kept = (post for key, post in self.by_key.items() if key.kind is not Kind.TO_DELETE)
        return any(post.address.message == message_id for post in kept)

    async def keep(
        self,
        key: PostKey,
        compose: Callable[[T], Message | None],
        *,
        urgent: bool = True,
        may_send: bool = True,
    ) -> None:
        """Makes a post show what `compose` gives, with no call if it does so already.

        An edit that is not `urgent` may wait long, and then shows the newest state.
        """
        post, guild = self.by_key[key], self.owner.guild
        is_paced, may_use_token = False, urgent
        for _ in range(_MOST_STEPS):
            await post.wait_for_answers()
            async with post.lock:
                if not is_paced:
                    await self._look_for(post)
                message = compose(await self.owner.read())
                if message is None or post.shows(message) or (post.needs_sending and not may_send):
                    return
                if may_use_token and await self._edit_by_token(post, message):
                    return
                if is_paced:
                    await (
                        self._send(key, message)
                        if post.needs_sending
                        else self._edit(post, message)
                    )
                    if post.shows(message):
                        return
            del message  # thousands of posts may be waiting, and it will be composed afresh
            # Waiting outside the lock lets a press be answered meanwhile.
            by_token = post.has_token(self._wall()) and not may_use_token
            if urgent or post.needs_sending:
                await self._pacer.wait(guild, urgent=urgent)
            else:
                await self._pacer.wait_as_onlooker(guild, by_token=by_token)
            is_paced, may_use_token = not by_token, True
        raise CallFailed("a message keeps being deleted")

    def lighten(self, post: Post, message: Message, *, urgent: bool = True) -> Message:
        """Without its picture while the uplink is full. The caller must have that follow."""
        has_room = post.shows(message) or self._pacer.has_room_for_picture(urgent=urgent)
        post.is_light = bool(message.picture) and not has_room
        return payloads.without_picture(message) if post.is_light else message

    async def send_once(
        self, key: PostKey, compose: Callable[[T], Message | None], *, urgent: bool = True
    ) -> None:
        """Goes without the message if it cannot be known whether it was sent already."""
        if self.is_owed(key):
            post = self.by_key[key]
            async with post.lock:
                is_absent = await self._look_for(post)
                if is_absent and self.is_owed(key):
                    await self._pacer.wait(self.owner.guild, urgent=urgent)
                    if message := compose(await self.owner.read()):
                        await self._send(key, message)
                post.address.is_spent, post.address.sending = True, None

    def is_owed(self, key: PostKey) -> bool:
        """Whether a message that is sent only once has still to be sent."""
        post = self.by_key.get(key)
        return not (post and (post.address.message or post.address.is_spent))

    async def answer(self, post: Post, reply: Reply, message: Message) -> None:
        """Edits a post in the answer to a press on it, which makes one call do for both."""
        post.shown = None
        post.note_answer(await reply.update(message), message, self._wall())

    def adopt(self, post: Post, message_id: int) -> None:
        """Puts a message in the place of a post's present one."""
        self.discard(post)
        post.address.message, post.address.sent_at = message_id, self._wall()
        self.by_key.pop(PostKey(Kind.TO_DELETE, message_id), None)

    def discard(self, post: Post) -> None:
        """Leaves a post without a message, and marks any that it had or may have for deletion."""
        address = post.address
        if address.message:
            self.delete_later(address.channel, address.message)
        if intent := address.sending:
            unconfirmed = Address(address.channel, sending=intent)
            self.by_key[PostKey(Kind.TO_DELETE, intent.nonce)].address = unconfirmed
        address.sending = None
        post.forget_message()

    def delete_later(self, channel: int, message_id: int) -> None:
        self.by_key[PostKey(Kind.TO_DELETE, message_id)].address = Address(channel, message_id)

    @property
    def has_discarded(self) -> bool:
        return any(key.kind is Kind.TO_DELETE for key in self.by_key)

    async def delete_discarded(self) -> None:
        await each(*(self._delete(*item) for item in self.of_kind(Kind.TO_DELETE).items()))

    async def _delete(self, key: PostKey, post: Post) -> None:
        with suppress(ChannelGone):
            await self._look_for(post)
        if message_id := post.address.message:
            await self._pacer.wait(self.owner.guild, urgent=False)
            if not self.holds(message_id):
                await self._channels.delete(post.address.channel, message_id)
        self.by_key.pop(key, None)

    async def _look_for(self, post: Post) -> bool:
        """Adopts the message of an unanswered send. Gives whether to send again risks no double."""
        address = post.address
        if not (intent := address.sending):
            return True
        for _ in range(2):  # a search that finds no newer message takes a second call
            await self._pacer.wait(self.owner.guild)
        found, is_certain = await self._channels.find(
            address.channel, intent.nonce, intent.fingerprint, intent.after
        )
        if found:
            address.sending = None
            self.adopt(post, found)
            return False
        if is_certain:
            address.sending = replace(intent, at=self._wall())
        return is_certain or 0 <= self._wall() - intent.at < NONCE_LIFE

    async def _send(self, key: PostKey, message: Message) -> None:
        post = self.by_key[key]
        address, fingerprint = post.address, payloads.fingerprint(message)
        address.channel = address.channel or self.owner.channel
        if earlier := address.sending:
            intent = replace(earlier, fingerprint=fingerprint)
        else:
            known = (other.address.message or 0 for other in self.by_key.values())
            after = max(self._channels.newest_heard, *known)
            intent = Intent(secrets.randbits(63), self._wall(), fingerprint, after)
        address.sending = intent
        try:
            await self.save()
            sent = await self._channels.send(
                address.channel, message, intent.nonce, loud=key.kind in _LOUD
            )
        except MessageGone:  # an earlier try with this nonce got through, and has been deleted
            address.sending = None
            return
        except Refused:
            address.sending = earlier
            raise
        address.sending = None
        self.adopt(post, sent)
        # A repeated nonce may have brought back an earlier message, which is out of date.
        post.shown = None if earlier else hash(message)
        with suppress(WriteFailed):  # once edited, it could not be found from the intent
            await self.save()

    async def _edit(self, post: Post, message: Message) -> None:
        address, post.shown = post.address, None
        try:
            await self._channels.edit(address.channel, address.message or 0, message)
            post.shown = hash(message)
        except MessageGone:
            post.forget_message()
        except NotEditable:
            address.moving = True

    async def _edit_by_token(self, post: Post, message: Message) -> bool:
        """A token that fails is not tried again, since the channel can do the same."""
        if not (post.answer and post.has_token(self._wall())):
            return False
        answer, post.answer, post.shown = post.answer, None, None
        with suppress(CallFailed):
            if await answer.edit(message, may_sleep=False):
                post.answer, post.shown = answer, hash(message)
        return post.answer is not None
