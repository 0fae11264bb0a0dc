"""Posts each of a table's payouts once, and then its result."""

from contextlib import suppress
from functools import partial

from bot.discord.sync.addresses import BOARD, RESULT, Kind, PostKey
from bot.discord.sync.parts import ChannelAccess, SyncParts
from bot.discord.sync.post import Post
from bot.discord.sync.publisher import Publisher
from bot.discord.transport.errors import CallFailed
from bot.discord.transport.reply import Reply
from bot.tables.table import Phase, Table
from bot.ui.look import AnyLook
from bot.ui.message import Message
from bot.ui.result import record_of, standings, with_recap
from bot.ui.scene import scene_of
from bot.worker import WorkerFailed
from storage.results import FinishedGame

MOST_RECAPS_UNDER_WAY = 20
"""Each holds up to 2 MB while it waits for its call."""


class PayoutSync:
    def __init__(
        self,
        table: Table,
        look: AnyLook,
        publisher: Publisher[Table],
        access: ChannelAccess,
        parts: SyncParts,
    ) -> None:
        self._table_id = table.id
        self._look = look
        self._words = parts.catalogues[table.language]
        self._publisher = publisher
        self._access = access
        self._parts = parts
        self._has_tried_recap = False

    @property
    def newest(self) -> int:
        """The id of the last payout's message, or 0."""
        posts = self._publisher.of_kind(Kind.PAYOUT).values()
        return max((post.address.message or 0 for post in posts), default=0)

    def are_owed(self, table: Table) -> bool:
        if table.phase is Phase.FINISHED:
            return self._publisher.is_owed(RESULT)
        last = PostKey(Kind.PAYOUT, table.payouts - 1)
        return table.phase is not Phase.GONE and table.payouts > 0 and self._publisher.is_owed(last)

    async def take_over(self, board: Post, reply: Reply, table: Table) -> bool:
        """Answers a press by turning its board into the payout, if just one is owed.

        A new board has to follow either way, and this saves a send and a delete. If the bot is
        killed before that is stored, the payout is posted as usual and this message deleted.
        """
        number = table.payouts - 1
        key, before = PostKey(Kind.PAYOUT, number), PostKey(Kind.PAYOUT, number - 1)
        post = self._publisher.by_key[key]
        if post.exists or post.lock.locked() or (number and self._publisher.is_owed(before)):
            return False
        async with post.lock:
            board.shown = None
            if answer := await reply.update(self._payout(number, table)):
                board.forget_message()
                post.address.channel = table.channel
                self._publisher.adopt(post, answer.message)
        return True

    async def post_owed(self) -> None:
        await self._access.with_or_without_pictures(self._post_owed)

    async def add_recap(self) -> None:
        """Tries once to add the recap to the result. If the result goes without, /replay has it."""
        under_way, table = (
            self._parts.recaps_under_way,
            await self._parts.tables.get(self._table_id),
        )
        has_tried, self._has_tried_recap = self._has_tried_recap, True
        has_room = self._parts.pacer.has_room_for_picture(urgent=False)
        has_room &= len(under_way) < MOST_RECAPS_UNDER_WAY
        if not has_tried and self._access.pictures and has_room:
            under_way.add(table.id)
            try:
                with suppress(CallFailed, WorkerFailed):
                    await self._add_recap(table)
            finally:
                under_way.discard(table.id)

    async def _add_recap(self, table: Table) -> None:
        address = self._publisher.by_key[RESULT].address
        if address.message and (finished := await self._finished(table)):
            record = record_of(finished.result, table.game, self._words)
            if recap := await self._parts.worker.run(self._look.recap, record):
                message = with_recap(self._result(finished), recap, self._words)
                await self._parts.pacer.wait(table.guild, urgent=False, first=True)
                await self._parts.channels.edit(address.channel, address.message, message)

    async def _post_owed(self) -> None:
        await self._publisher.by_key[BOARD].wait_for_answers()  # a press may be answered with one
        table = await self._parts.tables.get(self._table_id)
        # A payout that ends the game is shown as a part of the result.
        is_over = table.phase in (Phase.ENDING, Phase.FINISHED)
        is_in_result = is_over and table.recent[-1][-1].is_payout
        for number in range(0 if table.played_out else table.payouts - is_in_result):
            await self._publisher.send_once(
                PostKey(Kind.PAYOUT, number), partial(self._payout, number)
            )
        if finished := await self._finished(table):
            await self._publisher.send_once(RESULT, lambda _: self._result(finished))

    async def _finished(self, table: Table) -> FinishedGame | None:
        is_finished = table.phase is Phase.FINISHED
        return await self._parts.store.results.get(table.guild, table.id) if is_finished else None

    def _result(self, finished: FinishedGame) -> Message:
        return standings(finished, self._look, self._words, self._access.pictures)

    def _payout(self, number: int, table: Table) -> Message:
        payouts = [event for move in table.recent for event in move if event.is_payout]
        if len(payouts) < table.payouts - number:
            payouts = [event for event in table.record().replay()[1] if event.is_payout]
        scene = scene_of(table, self._words, self._access.pictures)
        return self._look.payout(scene, payouts[number - table.payouts])
