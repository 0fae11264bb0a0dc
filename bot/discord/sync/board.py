"""Keeps a table's one live board current, and below its payouts and most of the chat."""

import math
from contextlib import suppress
from functools import partial

from bot.discord.sync.addresses import BOARD
from bot.discord.sync.parts import ChannelAccess, SyncParts
from bot.discord.sync.payouts import PayoutSync
from bot.discord.sync.publisher import Publisher
from bot.discord.transport.errors import CallFailed, RateLimited, Refused, TimedOut
from bot.discord.transport.reply import Reply
from bot.tables.table import Phase, Table
from bot.ui.board import board
from bot.ui.hand import dm_board
from bot.ui.look import AnyLook
from bot.ui.message import Message
from bot.ui.notices import PICTURES
from storage.errors import WriteFailed

BURIED_UNDER = 5
"""Messages of chat."""
SECONDS_BETWEEN_MOVES_DOWN = 30


class BoardSync:
    def __init__(
        self,
        table: Table,
        look: AnyLook,
        publisher: Publisher[Table],
        payouts: PayoutSync,
        access: ChannelAccess,
        parts: SyncParts,
    ) -> None:
        self.post = publisher.by_key[BOARD]
        self.post.address.channel = table.channel
        self._table_id = table.id
        self._look = look
        self._words = parts.catalogues[table.language]
        self._publisher = publisher
        self._payouts = payouts
        self._access = access
        self._parts = parts
        self._clock = parts.clock
        self._chat: list[int] = []
        self._progress = _progress(table)
        self._moved_for_chat_at = -math.inf
        self._newest_embed = 0
        self._newest_result = 0
        self._passed_payout = 0

    @property
    def message(self) -> int | None:
        return self.post.address.message

    async def keep(self, urgent: bool = True) -> None:
        await self.post.wait_for_answers()
        await self._recover_answer()
        self._decide_to_move(await self._parts.tables.get(self._table_id))
        address = self.post.address
        if address.moving and address.message:
            return await self._move_down(urgent)
        try:
            return await self._show(urgent)
        except CallFailed as failure:
            # Error 30046 comes as a 429, so all that may be seen of it is the wait.
            if isinstance(failure, TimedOut | RateLimited) and self.post.is_old(self._clock.wall()):
                address.moving = True
            raise

    async def answer(self, reply: Reply) -> None:
        """Answers a press on a board. The move stands even if that board has been replaced."""
        async with self.post.lock:
            await self._publisher.load()
            table, address = await self._parts.tables.get(self._table_id), self.post.address
            if reply.source and address.message is None and not self._publisher.holds(reply.source):
                self._publisher.adopt(self.post, reply.source)
            self._decide_to_move(table, by_press=True)
            pays_out = table.is_open and self._payouts.are_owed(table)
            if reply.source and address.message != reply.source:
                self._publisher.delete_later(address.channel, reply.source)
            elif not (address.moving or pays_out):
                await self._publisher.answer(self.post, reply, self._compose(table, urgent=True))
            elif not (pays_out and await self._become_payout(reply, table)):
                # The next player must not be offered buttons on a board that is about to go.
                self.post.note_answer(await reply.acknowledge(), None, self._clock.wall())

    async def post_anew(self, reply: Reply) -> bool:
        """Answers with a new board in place of the old. If that fails, `keep` sends one."""
        async with self.post.lock:
            await self._publisher.load()
            address = self.post.address
            # An answer takes no nonce. Its token is how to find it if the bot is killed now.
            address.answering = reply.interaction.token
            with suppress(WriteFailed):  # a full disk is no reason to hide the board
                await self._publisher.save()
            message = self._compose(await self._parts.tables.get(self._table_id))
            answer = await reply.public(message)
            if answer or reply.is_deferred:  # a deferred press's token leads to what was pressed
                address.answering = ""
            if answer is None:
                address.moving = True
                return False
            self._publisher.adopt(self.post, answer.message)
            self.post.note_answer(answer, message, self._clock.wall())
            return True

    def note_chat(self, message_id: int) -> None:
        self._chat = [*self._chat[-2 * BURIED_UNDER :], message_id]

    def note_own_embed(self, message_id: int) -> None:
        """A leaderboard or a replay fills a phone's screen, so one is enough to bury the board."""
        self._newest_embed = max(self._newest_embed, message_id)

    def note_result(self, message_id: int) -> None:
        """Of an earlier game in the channel. The board goes below it without waiting for a move."""
        self._newest_result = message_id

    async def note_deleted(self, messages: set[int]) -> bool:
        """Whether the board was among them."""
        for message in messages.intersection(self._chat):
            self._chat.remove(message)
        await self._publisher.load()
        async with self.post.lock:
            if is_lost := self.post.address.message in messages:
                self.post.forget_message()
        return is_lost

    async def note_embed_removed(self, message_id: int) -> bool:
        """Whether it was the board's. An interaction's token cannot bring an embed back."""
        await self._publisher.load()
        async with self.post.lock:
            if is_bare := self.post.address.message == message_id:
                self.post.shown = self.post.answer = None
        return is_bare

    async def _become_payout(self, reply: Reply, table: Table) -> bool:
        """Not if a new board could not be sent, or if chat has buried this one."""
        is_safe = set(self._access.lacks) <= {PICTURES} and not self.post.address.moving
        return is_safe and await self._payouts.take_over(self.post, reply, table)

    async def _move_down(self, urgent: bool) -> None:
        """If that fails, it is edited where it is: being current matters more than being last."""
        address = self.post.address
        try:
            await self._publisher.keep(BOARD, partial(self._compose, urgent=urgent), urgent=urgent)
        except CallFailed as failure:
            address.moving = False
            try:
                await self._show(urgent)
            finally:
                address.moving |= address.sending is not None
            if not isinstance(failure, Refused):
                raise

    async def _show(self, urgent: bool) -> None:
        table = await self._parts.tables.get(self._table_id)
        is_worth_sending = table.is_open or table.state is not None  # a closed lobby is not
        compose = partial(self._compose, urgent=urgent)
        keep = partial(
            self._publisher.keep, BOARD, compose, urgent=urgent, may_send=is_worth_sending
        )
        await self._access.with_or_without_pictures(keep)

    async def _recover_answer(self) -> None:
        """Takes over a board that was posted in an answer whose outcome was never learnt."""
        if self.post.address.answering:
            async with self.post.lock:
                if token := self.post.address.answering:
                    if found := await self._parts.channels.find_answer(token):
                        self._publisher.adopt(self.post, found)
                    self.post.address.answering = ""

    def _decide_to_move(self, table: Table, by_press: bool = False) -> None:
        """A board moves only with a move, when its buttons were about to change anyway."""
        address, now = self.post.address, self._clock.steady()
        has_changed, self._progress = self._progress != _progress(table), _progress(table)
        if not (address.message and table.is_open):
            return
        payout = max(self._payouts.newest, self._newest_result)
        # Each payout gets one try, or a board that cannot be sent would be tried at every move.
        if payout > max(address.message, self._passed_payout):
            address.moving, self._passed_payout = True, payout
        if not has_changed:
            return
        is_buried = sum(message > address.message for message in self._chat) >= BURIED_UNDER
        if is_buried and now >= self._moved_for_chat_at + SECONDS_BETWEEN_MOVES_DOWN:
            address.moving, self._moved_for_chat_at = True, now
        if self._newest_embed > address.message:
            address.moving, self._newest_embed = True, 0
        if self.post.is_old(self._clock.wall()) and not by_press:
            address.moving = True

    def _compose(self, table: Table, urgent: bool = False) -> Message:
        lacks = self._access.lacks if self._access.pictures else (*self._access.lacks, PICTURES)
        inputs = (table.revision, lacks, self._clock.timestamp(0))
        make = partial(board, table, self._look, self._words, self._clock, lacks)
        if table.is_in_dm and table.phase is Phase.PLAYING and self._look.plays_from_hand:
            make = partial(dm_board, table, self._look, self._words, self._clock)
        message = self._parts.compose_once(table.id, inputs, make)
        return self._publisher.lighten(self.post, message) if urgent and table.is_open else message


def _progress(table: Table) -> tuple[int, int]:
    """Changes with each move, and with each seat taken in a lobby."""
    return len(table.steps), len(table.seats)
