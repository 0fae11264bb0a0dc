"""One message of the bot's: what is known of it, and who may change it next."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.discord.sync.addresses import Address
from bot.discord.transport.reply import TOKEN_LIFE, Answer
from bot.ui.message import Message

OLD_AFTER = 55 * 60
"""Discord allows few edits of messages that are over an hour old."""


@dataclass(slots=True)
class Guard:
    """Decides who may change a message next: an interaction's answer, or the sync."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held round each call, so that an older state never lands on a newer one."""
    _reservations: list[asyncio.Event] = field(default_factory=list)

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Sync leaves the message to an answer during the block, which saves a call."""
        self._reservations.append(ended := asyncio.Event())
        try:
            yield
        finally:
            self._reservations.remove(ended)
            ended.set()

    async def wait_for_answers(self) -> None:
        for ended in list(self._reservations):
            await ended.wait()


@dataclass(slots=True)
class Post(Guard):
    address: Address = field(default_factory=Address)
    shown: int | None = None
    """The hash of what Discord is known to show."""
    is_light: bool = False
    """Whether its picture has been left for later, because the uplink was full."""
    answer: Answer | None = None
    answer_expiry: float = 0

    @property
    def exists(self) -> bool:
        """True also of a message that only may have been sent."""
        return bool(self.address.message or self.address.sending)

    @property
    def needs_sending(self) -> bool:
        return self.address.message is None or self.address.moving

    def shows(self, message: Message) -> bool:
        return not self.needs_sending and self.shown == hash(message)

    def is_old(self, now: float) -> bool:
        return self.address.message is not None and now > self.address.sent_at + OLD_AFTER

    def has_token(self, now: float) -> bool:
        return self.answer is not None and now < self.answer_expiry and not self.needs_sending

    def note_answer(self, answer: Answer | None, shown: Message | None, now: float) -> None:
        self.shown = hash(shown) if answer and shown else None
        self.answer, self.answer_expiry = answer, now + TOKEN_LIFE

    def forget_message(self) -> None:
        self.address.message, self.address.moving = None, False
        self.shown = self.answer = None
