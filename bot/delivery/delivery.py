"""Brings everything that Discord shows of one table up to date with what is saved."""

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.delivery import wire
from bot.delivery.board import Board
from bot.delivery.hands import Hands
from bot.delivery.post import Code
from bot.delivery.posts import Line, Posts
from bot.tables import seating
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


class Delivery:
    def __init__(self, table: Table, look: AnyLook, catalogues: Catalogues, line: Line) -> None:
        self.table_id = table.id
        self.guild = table.guild
        self.channel = table.channel
        self.used_at = -math.inf
        self._look = look
        self._words = catalogues[table.language]
        self._line = line
        self._posts = Posts(table.id, line)
        self._trouble = ""
        self.board = Board(table, look, self._words, self._posts, line)
        self.hands = Hands(look, catalogues, self._posts, line)

    async def catch_up(self, table: Table) -> bool:
        """Whether everything got through. A part that fails does not hold up the others."""
        await self._posts.load()
        await self._posts.take_in_strays()
        parts: list[Callable[[], Awaitable[None]]] = []
        if table.phase is not Phase.GONE:
            pay_out = partial(self._pay_out, table)
            parts += [self.board.keep, pay_out, self._remind, self._posts.tidy]
        if table.state:
            seats = range(len(table.seats))
            parts += [partial(self.hands.keep, table, seat) for seat in seats]
        failures = [error for part in parts if (error := await self._attempt(part))]
        is_saved = await self._posts.save()
        trouble = wire.describe(failures[0]) if failures else ""
        if trouble and trouble != self._trouble:
            log.warning("Table %d in channel %d is behind: %s", table.id, table.channel, trouble)
        self._trouble = trouble
        return is_saved and not failures

    async def add_recap(self, table: Table, painter: Worker) -> None:
        """The result is out by now. Under a rush it goes without: /replay still has the recap."""
        finished = await self._line.store.results.get(table.guild, table.id)
        if finished and PICTURES not in self.board.lacks and painter.queued < MOST_RECAPS_WAITING:
            record = record_of(finished.result, table.game, self._words)
            if recap := await painter.run(self._look.recap, record):
                message = with_recap(
                    standings(finished, self._look, self._words), recap, self._words
                )
                await self._line.pacer.acquire()
                post = self._posts.by_key[_STANDINGS]
                await self._attempt(partial(post.edit, self._line.client, message))

    async def _attempt(self, part: Callable[[], Awaitable[None]]) -> Exception | None:
        try:
            await part()
        except wire.FAILURES as error:
            if isinstance(error, discord.NotFound) and error.code == Code.UNKNOWN_CHANNEL:
                await self._line.hall.rewrite(self.table_id, seating.lose_channel)
            return error
        return None

    async def _pay_out(self, table: Table) -> None:
        """Each payout is a message of its own, once. The standings show one that ends a game."""
        is_finished = table.phase is Phase.FINISHED
        for number in range(table.payouts - (is_finished and table.recent[-1][-1].is_payout)):
            compose = partial(self._payout, table, number)
            await self._posts.send_once(f"payout{number}", table.channel, compose)
        if is_finished and (finished := await self._line.store.results.get(table.guild, table.id)):
            compose = partial(standings, finished, self._look, self._words)
            await self._posts.send_once(_STANDINGS, table.channel, compose)

    def _payout(self, table: Table, number: int) -> Message:
        payouts = [event for move in table.recent for event in move if event.is_payout]
        if len(payouts) < table.payouts - number:
            payouts = [event for event in table.record().replay()[1] if event.is_payout]
        return self._look.payout(scene_of(table, self._words), payouts[number - table.payouts])

    async def _remind(self) -> None:
        table = await self._line.hall.get(self.table_id)
        reminder = notices.reminder(table, self._look, self._words, self._line.hall.clock)
        wanted = f"{_REMINDER}{table.since}" if reminder else None
        for key in [k for k in self._posts.by_key if k.startswith(_REMINDER) and k != wanted]:
            self._posts.discard(self._posts.by_key.pop(key).address)
        if reminder and wanted:
            self._posts.by_key[wanted].address.channel = table.channel
            await self._posts.keep(wanted, lambda _: reminder)
