"""The parts of the running bot, wired together."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from random import Random

import discord

from bot.background import Background
from bot.delivery.courier import Courier
from bot.delivery.posts import Line, pacer
from bot.tables import seating
from bot.tables.clock import Clock
from bot.tables.hall import Hall
from bot.tables.inspector import Inspector
from bot.tables.timekeeper import Timekeeper
from bot.ui.look import AnyLook
from bot.words import Catalogues
from bot.worker import Worker
from games.engine import Refusal
from storage.errors import WriteFailed
from storage.store import Store

log = logging.getLogger(__name__)
TICK_SECONDS = 0.1
NOTE_SECONDS = 5
NOTICEABLE_SECONDS = 5
"""A shorter gap in the bot's time is not worth showing every deadline again."""
SECONDS_TO_FINISH = 2
KEPT_AFTER_REMOVAL = 30 * 86400


class Venue:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        looks: Sequence[AnyLook],
        catalogues: Catalogues,
        clock: Clock,
        rng: Random,
    ) -> None:
        self.store = store
        self.catalogues = catalogues
        self.clock = clock
        self.looks = {look.game.name: look for look in looks}
        self.background = Background()
        # Two workers, so that a recap or a review never holds up a computer's turn.
        self.thinker = Worker(niceness=5)
        self.painter = Worker(niceness=15)
        self.hall = Hall(store, {look.game.name: look.game for look in looks}, clock, rng)
        self.timekeeper = Timekeeper(self.hall, self.thinker, self.background)
        self.line = Line(client, self.hall, store, pacer())
        self.courier = Courier(self.line, self.looks, catalogues, self.painter, self.background)
        self.hall.on_change = self.courier.deliver
        self._inspector = Inspector(self.hall, self.background, self.courier.refresh_later)
        self._loops = Background()

    async def open(self) -> None:
        for table_id in await self.hall.restore():
            self.courier.deliver_later(table_id)
        self._inspector.begin_round(deadlines_moved=False)
        self._loops.start(self._keep_time())
        self._loops.start(self._keep_house())

    async def close(self) -> None:
        await self._loops.cancel()
        await self.background.finish(SECONDS_TO_FINISH)
        self.thinker.close()
        self.painter.close()
        with suppress(WriteFailed):
            await self._take_notes()

    def resume(self) -> None:
        """Starts the clock again, now that players can reach the bot."""
        if self.clock.start() > NOTICEABLE_SECONDS:
            self._inspector.begin_round(deadlines_moved=True)
        self.courier.retry_abandoned()

    def tick(self) -> None:
        if self.clock.is_running:
            self.timekeeper.tick()
            self.courier.tick()
            self._inspector.tick()

    async def close_tables(self, ids: Sequence[int]) -> None:
        """For tables whose channel Discord says is gone."""
        for table_id in ids:
            with suppress(Refusal):
                await self.hall.rewrite(table_id, seating.lose_channel)

    async def erase_removed_servers(self) -> None:
        for guild in await self.store.servers.removed_before(
            self.clock.wall() - KEPT_AFTER_REMOVAL
        ):
            tables = await self.hall.in_server(guild)
            await self.close_tables(tables)
            for table_id in tables:
                await self.hall.discard(table_id)
            await self.store.privacy.erase_server(guild)
            log.info("Erased the data of a server that removed the bot 30 days ago")

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            if self.clock.stop_if_unread_for(NOTICEABLE_SECONDS):
                self.resume()
            self.tick()

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(NOTE_SECONDS)
            self.courier.put_away_idle()
            try:
                await self._take_notes()
                # Only then has Discord said which servers have invited the bot back.
                if self.clock.is_running and self.line.client.is_ready():
                    await self.erase_removed_servers()
            except WriteFailed:
                continue  # each refused move reports a full disk already
            except Exception:
                log.exception("Housekeeping failed")

    async def _take_notes(self) -> None:
        await self.hall.note_time()
        await self.courier.note_delivered()
