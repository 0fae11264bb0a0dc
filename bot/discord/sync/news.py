"""Tells people something once, each in the way that they have chosen with `/games alerts`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from bot.discord.sync.addresses import Kind, PostKey
from bot.discord.sync.dms import DirectMessages
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.publisher import Publisher
from bot.ui.message import Link, Message, channel_url
from bot.words import Words
from storage.people import Alerts

T = TypeVar("T")
_SLOTS = 1000


class News(Generic[T]):
    def __init__(self, publisher: Publisher[T], dms: DirectMessages, parts: SyncParts) -> None:
        self._publisher = publisher
        self._dms = dms
        self._parts = parts

    async def tell(
        self, number: int, people: Mapping[int, int], say: Callable[[Words], str], language: str
    ) -> None:
        """Tells the news known by `number`, unless it has been told.

        `people` holds their ids by seat or by entrant, since no post's key may hold an id.
        `language` is the channel's, in which all who are not told by DM are mentioned together.
        """
        key = PostKey(Kind.NEWS, number)
        if not (people and self._publisher.is_owed(key)):
            return
        mentioned = []
        for slot, person in people.items():
            stored = await self._parts.store.people.get(person)
            way = stored.way if stored else Alerts.MENTION
            if stored and way is Alerts.DM:
                words = self._parts.catalogues[stored.language]
                dm_key = PostKey(Kind.DM_NEWS, number * _SLOTS + slot)
                way = (
                    way if await self._by_dm(dm_key, person, say(words), words) else Alerts.MENTION
                )
            if way is Alerts.MENTION:
                mentioned.append(person)
        text = " ".join((*(f"<@{p}>" for p in mentioned), say(self._parts.catalogues[language])))
        message = Message(text, mentions=tuple(mentioned))
        if mentioned:
            await self._publisher.send_once(key, lambda _: message)
        self._publisher.by_key[key].address.is_spent = True

    async def _by_dm(self, key: PostKey, person: int, text: str, words: Words) -> bool:
        """Whether it reached them."""
        post, owner = self._publisher.by_key[key], self._publisher.owner
        if self._publisher.is_owed(key) and self._dms.may_try(person):
            link = Link(words("button-to-channel"), channel_url(owner.guild, owner.channel))
            send = partial(self._publisher.send_once, key, lambda _: Message(text, rows=((link,),)))
            await self._dms.show(post, person, send)
        post.address.channel, post.address.message = 0, None  # either could point to the person
        return post.address.is_spent
