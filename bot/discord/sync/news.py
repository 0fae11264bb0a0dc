"""Tells people something once, each in the way that they have chosen with `/games alerts`."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from bot.discord.sync.addresses import Kind, PostKey
from bot.discord.sync.dms import DirectMessages
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.publisher import Publisher
from bot.ui.message import Button, Link, Message, channel_url, lines
from bot.words import Words
from storage.people import Alerts

T = TypeVar("T")
_SLOTS = 1000
_SLOTS_A_MESSAGE = 64
"""Discord takes 100 mentions and 2,000 characters, and a mention has up to 23."""
_NEXT_MESSAGE = 1_000_000
"""Added to the news's number for each further message that it needs."""


class News(Generic[T]):
    def __init__(self, publisher: Publisher[T], dms: DirectMessages, parts: SyncParts) -> None:
        self._publisher = publisher
        self._dms = dms
        self._parts = parts

    async def tell(
        self,
        number: int,
        people: Mapping[int, int],
        say: Callable[[Words], str],
        language: str,
        buttons: Callable[[Words], tuple[Button, ...]] = lambda words: (),
    ) -> None:
        """Tells the news known by `number`, unless it has been told.

        `people` holds their ids by seat or by entrant, since no post's key may hold an id.
        `language` is the channel's, in which all who are not told by DM are mentioned together.
        Someone who is mentioned alone gets their own.
        """
        key = PostKey(Kind.NEWS, number)
        if not (people and self._publisher.is_owed(key)):
            return
        mentioned = defaultdict[int, list[int]](list)
        for slot, person in people.items():
            stored = await self._parts.store.people.get(person)
            way = stored.way if stored else Alerts.MENTION
            if stored and way is Alerts.DM:
                words, owner = self._parts.catalogues[stored.language], self._publisher.owner
                link = Link(words("button-to-channel"), channel_url(owner.guild, owner.channel))
                text = lines(say(words), self._parts.where(owner.guild, owner.channel))
                message = Message(text, rows=((*buttons(words), link),))
                if not await self._by_dm(number * _SLOTS + slot, person, message):
                    way = Alerts.MENTION
            if way is Alerts.MENTION:
                mentioned[slot // _SLOTS_A_MESSAGE].append(person)
        everyone = [person for some in mentioned.values() for person in some]
        if len(everyone) == 1 and (alone := await self._parts.store.people.get(everyone[0])):
            language = alone.language
        words = self._parts.catalogues[language]
        rows = (row,) if (row := buttons(words)) else ()
        # The first part goes last, since its key says that all have been told.
        for part, some in sorted(mentioned.items(), reverse=True):
            text = " ".join((*(f"<@{person}>" for person in some), say(words)))
            own_key = PostKey(Kind.NEWS, number + part * _NEXT_MESSAGE)
            await self._send(own_key, Message(text, rows=rows, mentions=tuple(some)))
        self._publisher.by_key[key].address.is_spent = True

    async def report(self, number: int, person: int | None, say: Callable[[Words], str]) -> None:
        """Tells one person, by DM if they take DMs, of trouble with the channel itself."""
        stored = await self._parts.store.people.get(person) if person else None
        if person and stored and stored.dms:
            message = Message(say(self._parts.catalogues[stored.language]))
            await self._by_dm(number * _SLOTS, person, message)

    async def _by_dm(self, number: int, person: int, message: Message) -> bool:
        """Whether it reached them."""
        key = PostKey(Kind.DM_NEWS, number)
        post = self._publisher.by_key[key]
        if self._publisher.is_owed(key) and self._dms.may_try(person):
            await self._dms.show(post, person, partial(self._send, key, message))
        post.address.is_spent = not self._publisher.is_owed(key)
        post.address.channel, post.address.message = 0, None  # either could point to the person
        return post.address.is_spent

    async def _send(self, key: PostKey, message: Message) -> None:
        await self._publisher.send_once(key, lambda _: message)
