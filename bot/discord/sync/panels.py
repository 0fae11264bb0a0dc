"""Each person's one private panel for a table, kept current for as long as its token lasts."""

import math
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from bot.discord.sync.jobs import each
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.post import Guard
from bot.discord.transport.errors import CallFailed, Refused
from bot.discord.transport.payloads import without_picture
from bot.discord.transport.reply import TOKEN_LIFE, Answer, Reply
from bot.tables import deadlines
from bot.tables.table import Table
from bot.ui.message import Message, lines
from bot.words import Words
from games.engine import Refusal

Compose: TypeAlias = Callable[[Table], Awaitable[Message]]
"""Raises `Refusal` if the panel does not apply to the table any more."""
LIFE = TOKEN_LIFE - 30
"""Leaves the token time for a last edit, which says that there will be no more."""


@dataclass(slots=True)
class _Panel:
    answer: Answer
    compose: Compose | None
    shown: int
    """The message's hash."""
    words: Words
    expiry: float


class PanelSync:
    def __init__(self, table: Table, parts: SyncParts) -> None:
        self._table_id = table.id
        self._guild = table.guild
        self._parts = parts
        self._panels: dict[int, _Panel] = {}
        self.guards: defaultdict[int, Guard] = defaultdict(Guard)

    def __bool__(self) -> bool:
        return bool(self._people())

    @property
    def seconds_left(self) -> float:
        """Until the first panel expires."""
        expiry = min((panel.expiry for panel in self._panels.values()), default=math.inf)
        return expiry - self._parts.clock.wall()

    async def show(
        self, reply: Reply, words: Words, content: Compose | Message, note: str = ""
    ) -> None:
        """Answers with a panel, and removes the person's last one. A `Message` never changes.

        The old panel is not reused, because its owner may have dismissed it or scrolled past it.
        """
        person = reply.interaction.user.id
        async with self.guards[person].lock:
            if isinstance(content, Message):
                compose, message = None, content
            else:
                compose, message = content, await content(table := await self._table())
                message = self._lighten(message, table, urgent=self._needs(table, person))
            answer = await reply.panel(message._replace(text=lines(message.text, note)))
            if answer is None:
                return
            old, expiry = self._panels.get(person), self._parts.clock.wall() + LIFE
            self._panels[person] = _Panel(answer, compose, hash(message), words, expiry)
        if old and old.answer.message != answer.message:
            with suppress(CallFailed):
                await old.answer.delete()

    async def keep_needed(self) -> None:
        """Those of whoever is to move, those that expire now, and all once the table closes."""
        table = await self._table()
        needed = (person for person in self._people() if self._needs(table, person))
        await each(*(self._keep(person, urgent=True) for person in needed))

    async def keep_others(self) -> None:
        table = await self._table()
        await each(*(self._follow(p) for p in self._people() if not self._needs(table, p)))

    async def retire(self) -> None:
        """For a bot that is stopping, and will forget the tokens."""
        with suppress(CallFailed):
            await each(*(self._keep(person, is_last=True) for person in list(self._panels)))

    def _people(self) -> list[int]:
        """Those who have a panel, or are being sent one."""
        return [p for p, guard in self.guards.items() if p in self._panels or guard.lock.locked()]

    def _needs(self, table: Table, person: int) -> bool:
        panel = self._panels.get(person)
        if not deadlines.is_running(table) or (panel and self._parts.clock.wall() >= panel.expiry):
            return True
        return table.seat_of(person) in table.play.public.due

    async def _follow(self, person: int) -> None:
        await self._parts.pacer.wait_as_onlooker(self._guild, by_token=True)
        await self._keep(person)

    async def _keep(self, person: int, *, urgent: bool = False, is_last: bool = False) -> None:
        await self.guards[person].wait_for_answers()
        async with self.guards[person].lock:
            if panel := self._panels.get(person):
                is_last |= self._parts.clock.wall() >= panel.expiry
                if is_last:
                    del self._panels[person]
                try:
                    await self._update(panel, urgent, is_last)
                except Refusal:
                    self._panels.pop(person, None)
                    with suppress(CallFailed):
                        await panel.answer.delete()
                except Refused:  # its token is spent
                    self._panels.pop(person, None)

    async def _update(self, panel: _Panel, urgent: bool, is_last: bool) -> None:
        if panel.compose is None:
            return
        message = await panel.compose(table := await self._table())
        if is_last and table.is_open:
            message = message._replace(text=lines(message.text, panel.words("panel-expired")))
        if urgent and not is_last and hash(message) != panel.shown:
            message = self._lighten(message, table, urgent=True)
        if hash(message) != panel.shown:
            uploads, guild = self._parts.uploads, self._guild
            await uploads.attempt(guild, lambda: panel.answer.edit(uploads.fit(guild, message)))
            panel.shown = hash(message)

    def _lighten(self, message: Message, table: Table, urgent: bool) -> Message:
        """Without its picture while the uplink is full. The panel's next edit brings it."""
        has_room = not table.is_open or self._parts.pacer.has_room_for_picture(urgent=urgent)
        return message if has_room else without_picture(message)

    async def _table(self) -> Table:
        return await self._parts.tables.get(self._table_id)
