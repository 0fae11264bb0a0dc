"""Brings everything that Discord shows of one table up to date with what is saved."""

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.discord.sync.board import BoardSync
from bot.discord.sync.hands import HandSync
from bot.discord.sync.tracked import Outcome, SyncParts, TrackedPosts
from bot.discord.transport import payloads
from bot.discord.transport.post import Code
from bot.tables.table import Phase, Table
from bot.ui import notices
from bot.ui.look import AnyLook
from bot.ui.message import Message
from bot.ui.notices import PICTURES
from bot.ui.scene import scene_of
from bot.ui.standings import record_of, standings, with_recap
from bot.words import Catalogues
from bot.worker import Worker

log = logging.getLogger(__name__)
MOST_RECAPS_WAITING = 20
_REMINDER = "reminder"
_STANDINGS = "standings"


class TableSync:
    def __init__(
        self,
        table: Table,
        look: AnyLook,
        catalogues: Catalogues,
        parts: SyncParts,
        request: Callable[[int], None],
    ) -> None:
        self.table_id = table.id
        self.guild = table.guild
        self.channel = table.channel
        self.used_at = -math.inf
        self._look = look
        self._words = catalogues[table.language]
        self._parts = parts
        self._posts = TrackedPosts(table.id, parts, request)
        self.is_over = False
        self._trouble = ""
        self.board = BoardSync(table, look, self._words, self._posts, parts)
        self.hands = HandSync(look, catalogues, self._posts, parts)

    async def catch_up(self, table: Table) -> bool:
        """Whether everything got through. A step that fails does not hold up the others."""
        await self._posts.load()
        await self._posts.take_in_strays()
        steps: list[Callable[[], Awaitable[None]]] = []
        if table.phase is not Phase.GONE:
            pay_out = partial(self._pay_out, table)
            steps += [self.board.keep, pay_out, self._remind, self._posts.tidy]
        if table.state:
            seats = range(len(table.seats))
            steps += [partial(self.hands.keep, table, seat) for seat in seats]
        failures = [error for step in steps if (error := await self._attempt(step))]
        is_saved = await self._posts.save()
        trouble = payloads.describe(failures[0]) if failures else ""
        if trouble and trouble != self._trouble:
            log.warning("Table %d in channel %d is behind: %s", table.id, table.channel, trouble)
        self._trouble = trouble
        return is_saved and not failures

    async def add_recap(self, table: Table, painter: Worker) -> None:
        """The result is out by now. Under a rush it goes without: /replay still has the recap."""
        finished = await self._parts.store.results.get(table.guild, table.id)
        if finished and PICTURES not in self.board.lacks and painter.queued < MOST_RECAPS_WAITING:
            record = record_of(finished.result, table.game, self._words)
            if recap := await painter.run(self._look.recap, record):
                message = with_recap(
                    standings(finished, self._look, self._words), recap, self._words
                )
                await self._parts.pacer.acquire()
                post = self._posts.by_key[_STANDINGS]
                await self._attempt(partial(post.edit, self._parts.client, message))

    async def _attempt(self, step: Callable[[], Awaitable[None]]) -> Exception | None:
        try:
            await step()
        except payloads.FAILURES as error:
            if isinstance(error, discord.NotFound) and error.code == Code.UNKNOWN_CHANNEL:
                self._parts.outcomes.put_nowait((self.table_id, Outcome.CHANNEL_GONE))
            return error
        return None

    async def _pay_out(self, table: Table) -> None:
        """Each payout is a message of its own, once. The standings show one that ends a game."""
        is_finished = table.phase is Phase.FINISHED
        for number in range(table.payouts - (is_finished and table.recent[-1][-1].is_payout)):
            compose = partial(self._payout, table, number)
            await self._posts.send_once(f"payout{number}", table.channel, compose)
        if is_finished and (finished := await self._parts.store.results.get(table.guild, table.id)):
            compose = partial(standings, finished, self._look, self._words)
            await self._posts.send_once(_STANDINGS, table.channel, compose)

    def _payout(self, table: Table, number: int) -> Message:
        payouts = [event for move in table.recent for event in move if event.is_payout]
        if len(payouts) < table.payouts - number:
            payouts = [event for event in table.record().replay()[1] if event.is_payout]
        return self._look.payout(scene_of(table, self._words), payouts[number - table.payouts])

    async def _remind(self) -> None:
        table = await self._parts.tables.get(self.table_id)
        reminder = notices.reminder(table, self._look, self._words, self._parts.clock)
        wanted = f"{_REMINDER}{table.since}" if reminder else None
        for key in [k for k in self._posts.by_key if k.startswith(_REMINDER) and k != wanted]:
            self._posts.discard(self._posts.by_key.pop(key).address)
        if reminder and wanted:
            self._posts.by_key[wanted].address.channel = table.channel
            await self._posts.keep(wanted, lambda _: reminder)
