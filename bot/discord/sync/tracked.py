"""All of one table's messages, by key, with their addresses kept in the store."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from hashlib import blake2b

import discord
from aiolimiter import AsyncLimiter
from pydantic import TypeAdapter, ValidationError

from bot.discord.transport.echoes import Echoes
from bot.discord.transport.post import NEEDS_NEW_MESSAGE, Address, Code, Post
from bot.tables.clock import Clock
from bot.tables.repository import TableReader
from bot.tables.table import Table
from bot.ui.message import Message
from storage.errors import WriteFailed
from storage.store import Store

_LITTER = "litter"
_ADDRESSES = TypeAdapter(dict[str, Address])


def pacer() -> AsyncLimiter:
    """40 calls a second in bursts of 8, inside Discord's 50. discord.py only reacts to a 429."""
    return AsyncLimiter(8, 0.2)


class Outcome(Enum):
    """What sync learns of a table that calls for a change to it."""

    CHANNEL_GONE = auto()
    ALL_SHOWN = auto()
    """The table is closed and its last messages are out, so it can be deleted."""


@dataclass(frozen=True)
class SyncParts:
    """What the posts of every table share."""

    client: discord.Client
    tables: TableReader
    clock: Clock
    store: Store
    pacer: AsyncLimiter
    echoes: Echoes
    outcomes: asyncio.Queue[tuple[int, Outcome]]


class TrackedPosts:
    def __init__(self, table: int, parts: SyncParts, request: Callable[[int], None]) -> None:
        self._request = request
        self.by_key: defaultdict[str, Post] = defaultdict(Post)
        self._table = table
        self._parts = parts
        self._stored: bytes | None = None
        self._loading = asyncio.Lock()
        self._strays: dict[str, tuple[str, int, int]] = {}
        """By nonce, the key, channel and id of each message that arrived though its call failed."""

    async def load(self) -> None:
        if self._stored is None:
            async with self._loading:
                if self._stored is None:
                    text = await self._parts.store.tables.load_posts(self._table) or "{}"
                    with suppress(ValidationError):  # then the messages are simply sent anew
                        for key, address in _ADDRESSES.validate_json(text).items():
                            self.by_key[key].address = address
                    self._stored = text.encode()

    async def save(self) -> bool:
        """Whether the addresses are safe. A full disk need not stop messages."""
        stored = _ADDRESSES.dump_json({key: post.address for key, post in self.by_key.items()})
        if stored != self._stored:
            try:
                await self._parts.store.tables.save_posts(self._table, stored.decode())
            except WriteFailed:
                return False
            self._stored = stored
        return True

    async def keep(
        self, key: str, compose: Callable[[Table], Message], *, may_send: bool = True
    ) -> None:
        """Makes a post show the table's newest state, sending or editing only if it must."""
        post, tables, clock = self.by_key[key], self._parts.tables, self._parts.clock
        is_paced = False
        for _ in range(6):  # room to find it deleted, send it and correct it, twice over
            await post.unreserved.wait()
            async with post.lock:
                table = await tables.get(self._table)
                message = compose(table)
                if post.shows(message) or (post.needs_sending and not may_send):
                    return
                if post.has_token(clock.wall()) and await post.edit_by_token(message):
                    return
                if is_paced and await self._put(key, message):
                    return
            # Waiting outside the lock lets a press be answered meanwhile.
            await self._parts.pacer.acquire()
            is_paced = True
        raise TimeoutError

    async def send_once(self, key: str, channel: int, compose: Callable[[], Message]) -> None:
        post = self.by_key[key]
        if post.needs_sending:
            post.address.channel = channel
            await self._parts.pacer.acquire()
            await self._send(key, compose())

    def discard(self, address: Address) -> None:
        """Marks a message that has been replaced for deletion."""
        if address.message:
            self.by_key[f"{_LITTER}{address.message}"].address = Address(
                address.channel, address.message
            )

    def adopt(self, key: str, message: int, shown: Message | None = None) -> None:
        """Puts a message in the place of a post's present one."""
        post = self.by_key[key]
        self.discard(post.address)
        post.becomes(message, shown)
        self.by_key.pop(f"{_LITTER}{message}", None)

    async def tidy(self) -> None:
        for key in [key for key in self.by_key if key.startswith(_LITTER)]:
            await self._parts.pacer.acquire()
            await self.by_key[key].delete(self._parts.client)
            del self.by_key[key]

    async def take_in_strays(self) -> None:
        """Each becomes its post's message if the post still needs one, and is litter otherwise."""
        while self._strays:
            _, (key, channel, message) = self._strays.popitem()
            post = self.by_key.get(key) or Post()
            async with post.lock:
                post.address.sent += 1
                if key in self.by_key and post.needs_sending:
                    self.adopt(key, message)
                elif post.address.message != message:
                    self.discard(Address(channel, message))

    def _note_stray(self, key: str, nonce: str, channel: int, message: int) -> None:
        self._strays[nonce] = key, channel, message
        self._request(self._table)

    async def _put(self, key: str, message: Message) -> bool:
        post = self.by_key[key]
        if post.needs_sending:
            await self._send(key, message)
            return post.shows(message)
        try:
            await post.edit(self._parts.client, message)
        except discord.HTTPException as error:
            if error.code not in NEEDS_NEW_MESSAGE:
                raise
            if error.code == Code.UNKNOWN_MESSAGE:
                post.becomes(None)
            post.address.moving = True
        return post.shows(message)

    async def _send(self, key: str, message: Message) -> None:
        post = self.by_key[key]
        replaced = replace(post.address)
        if replaced.moving:
            await self.save()  # after a crash, the same nonce must find the new message
        nonce = blake2b(f"{self._table} {key} {replaced.sent}".encode(), digest_size=12).hexdigest()
        self._parts.echoes.expect(nonce, partial(self._note_stray, key, nonce, replaced.channel))
        try:
            await post.send(self._parts.client, message, nonce)
        except discord.Forbidden:
            post.address.moving = False  # the old message can still be edited
            raise
        self._parts.echoes.forget(nonce)
        self._strays.pop(nonce, None)
        self.discard(replaced)
        # The nonce can bring back a message that was taken for a leftover.
        self.by_key.pop(f"{_LITTER}{post.address.message}", None)
        await self.save()
