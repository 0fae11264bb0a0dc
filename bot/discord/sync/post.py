"""One message of the bot's: what is known of it, and who may change it next."""

from dataclasses import dataclass, field

from bot.discord.sync.addresses import Address
from bot.discord.sync.guard import Guard
from bot.discord.transport.reply import TOKEN_LIFE, Answer
from bot.ui.message import Message

OLD_AFTER = 55 * 60
"""Discord allows few edits of messages that are over an hour old."""


@dataclass(slots=True)
class Post(Guard):
    address: Address = field(default_factory=Address)
    shown: int | None = None
    """The hash of what Discord is known to show."""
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
