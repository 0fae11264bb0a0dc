"""Brings what Discord shows of one tournament up to date, and opens each table in its thread."""

import asyncio
import math
from collections.abc import Callable
from functools import partial

from bot.discord.sync.access import ChannelAccess
from bot.discord.sync.addresses import BOARD, RESULT, Kind, PostKey
from bot.discord.sync.jobs import Failures, Job, run_all
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.posts import Owner, Posts
from bot.discord.transport.errors import CallFailed, MessageGone, MissingPermission, Refused
from bot.tables.reasons import TableReason
from bot.tournaments.service import TournamentService, result_of
from bot.tournaments.tournament import MOST, Tournament
from bot.ui.look import AnyLook
from bot.ui.message import Message, dotted
from bot.ui.tournaments import card, table_notices
from bot.ui.tournaments.podium import podium
from bot.ui.tournaments.standings import final_page
from games.engine import Refusal


class TournamentSync:
    def __init__(
        self,
        tournament: Tournament,
        look: AnyLook,
        service: TournamentService,
        parts: SyncParts,
        lacks: Callable[[], tuple[str, ...]],
    ) -> None:
        """`lacks` gives the permissions that a round needs and the bot does not have."""
        self.blocked_since = math.inf
        """When Discord began to refuse to open this round's tables."""
        self._id = tournament.id
        self._look = look
        self._service = service
        self._parts = parts
        self._lacks = lacks
        self._words = parts.catalogues[tournament.language]
        self._access = ChannelAccess(tournament.guild, parts.uploads)
        rows = parts.store.tournaments
        storage = partial(rows.load_posts, self._id), partial(rows.save_posts, self._id)
        owner = Owner(tournament.guild, tournament.channel, self._read, *storage)
        self._posts = Posts(owner, parts.channels, parts.pacer, parts.clock)
        self._card_job = Job(self._keep_card)
        self._tables_job = Job(self._open_tables)
        self._points_job = Job(self._post_points)
        self._final_job = Job(self._post_final)
        self._save_job = Job(self._posts.save)

    async def catch_up(self) -> Failures:
        """The card goes first, and again once the tables' notices have pushed it up."""
        await self._posts.load()
        jobs = self._card_job, self._tables_job, self._points_job, self._final_job
        failures = await run_all(*(job.run() for job in jobs))
        if (await self._read()).matches:
            failures += await self._card_job.run()
        return failures + await self._save_job.run()

    async def note_deleted(self, messages: set[int]) -> bool:
        """Whether the card was among them."""
        await self._posts.load()
        post = self._posts.by_key[BOARD]
        async with post.lock:
            if is_lost := post.address.message in messages:
                post.forget_message()
        return is_lost

    async def _read(self) -> Tournament:
        return self._service.get(self._id)

    async def _keep_card(self) -> None:
        tournament, address = await self._read(), self._posts.by_key[BOARD].address
        notices = (post.address.message or 0 for post in self._posts.of_kind(Kind.NOTICE).values())
        is_buried = address.message and address.message < max(notices, default=0)
        if is_buried and tournament.is_open and all(m.has_opened for m in tournament.matches):
            address.moving = True
        await self._posts.keep(BOARD, self._card, urgent=False, may_send=tournament.is_open)
        await self._posts.delete_discarded()

    def _card(self, tournament: Tournament) -> Message:
        lacks = self._lacks() if self.blocked_since < math.inf else None
        return card.card(tournament, self._look, self._words, self._parts.clock, lacks)

    async def _open_tables(self) -> None:
        """One at a time, so that their calls never crowd out those of games that are under way."""
        try:
            while waiting := [
                index for index, m in enumerate((await self._read()).matches) if not m.has_opened
            ]:
                await self._open_table(await self._read(), waiting[0])
                self.blocked_since = math.inf
        except Refused:
            self.blocked_since = min(self.blocked_since, self._parts.clock.now())
            raise

    async def _open_table(self, tournament: Tournament, index: int) -> None:
        """A message has at most one thread, so a notice that is sent once makes one thread."""
        match = tournament.matches[index]
        if await self._service.was_opened(tournament, match):
            return await self._service.open_table(self._id, index, match.thread)
        if lacks := self._lacks():  # or clocks would run at tables that nobody can see
            raise MissingPermission(", ".join(lacks))
        key = _key(Kind.NOTICE, tournament, index)
        post = self._posts.by_key[key]
        await self._posts.keep(key, partial(self._notice, key, index))
        if not (notice := post.address.message):
            return None
        table = table_notices.table_name(tournament, index, self._words)
        name = dotted((table, self._look.title(self._words)))
        try:
            await self._parts.pacer.wait(tournament.guild)
            await self._parts.channels.start_thread(tournament.channel, notice, name)
            return await self._service.open_table(self._id, index, notice)
        except MessageGone:
            post.forget_message()
            raise CallFailed("a table's notice was deleted") from None
        except Refusal as refusal:
            if refusal.reason is TableReason.TABLE_HERE:  # someone started a game in the thread
                post.forget_message()
            raise CallFailed(refusal.reason.name) from None

    def _notice(self, key: PostKey, index: int, tournament: Tournament) -> Message | None:
        """After a refusal it has no names, in case AutoMod objects to one of them."""
        if self._posts.by_key[key].address.message or not tournament.matches:
            return None
        return table_notices.seating(tournament, index, self._words, self.blocked_since == math.inf)

    async def _post_points(self) -> None:
        """A thread that is deleted or locked goes without."""
        tournament = await self._read()
        for index, match in enumerate(tournament.rounds[-1] if tournament.rounds else ()):
            key = _key(Kind.PAYOUT, tournament, index)
            if match.placings and self._posts.is_owed(key):
                address = self._posts.by_key[key].address
                address.channel = match.thread
                try:
                    await self._posts.send_once(
                        key, partial(self._points, key, index), urgent=False
                    )
                except Refused:
                    address.is_spent = True

    def _points(self, key: PostKey, index: int, tournament: Tournament) -> Message | None:
        is_same_round = key == _key(Kind.PAYOUT, tournament, index)
        return table_notices.points(tournament, index, self._words) if is_same_round else None

    async def _post_final(self) -> None:
        tournament = await self._read()
        if tournament.has_results and not tournament.is_open and self._posts.is_owed(RESULT):
            if picture := self._final(tournament).picture:
                await asyncio.to_thread(picture.draw)  # it is cached for the send
            await self._access.with_or_without_pictures(
                partial(self._posts.send_once, RESULT, self._final)
            )

    def _final(self, tournament: Tournament) -> Message:
        result = result_of(tournament, self._parts.clock.wall())
        message = final_page(result, 0, self._look, self._words)
        has_podium = self._access.pictures and result.standings[0].has_title
        return message._replace(
            picture=podium(result.standings, self._words) if has_podium else None
        )


def _key(kind: Kind, tournament: Tournament, index: int) -> PostKey:
    """For a table of the latest round."""
    return PostKey(kind, len(tournament.rounds) * MOST + index)
