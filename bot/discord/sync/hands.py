"""Keeps each player's secrets current in one DM. A game can be played from there alone."""

from functools import partial

from bot.discord.sync.addresses import BOARD, Kind, PostKey
from bot.discord.sync.alerts import Activity
from bot.discord.sync.dms import DirectMessages
from bot.discord.sync.jobs import each
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.post import Post
from bot.discord.sync.publisher import Publisher
from bot.discord.sync.threads import ThreadSync
from bot.discord.transport.reply import Reply
from bot.tables import deadlines
from bot.tables.table import Phase, Seat, Table
from bot.ui import hand, notices
from bot.ui.look import AnyLook
from bot.ui.message import Message
from bot.words import Words
from storage.people import Alerts
from storage.results import FinishedGame


class HandSync:
    def __init__(
        self,
        table: Table,
        look: AnyLook,
        publisher: Publisher[Table],
        dms: DirectMessages,
        activity: Activity,
        thread: ThreadSync,
        parts: SyncParts,
    ) -> None:
        self._table_id = table.id
        self._look = look
        self._publisher = publisher
        self._dms = dms
        self._activity = activity
        self._thread = thread
        self._parts = parts
        self._whole: set[int] = set()
        """The seats whose DM is the whole game, and not just their secrets."""
        self._finished: FinishedGame | None = None
        self._standing: dict[int, tuple[int, int]] = {}
        """By seat, for a DM with no token: hashes of what it was last made from, and of itself."""

    @property
    def are_played_from(self) -> bool:
        return bool(self._whole)

    async def plan(self, table: Table) -> None:
        """Notes whose DM is the whole game: everyone's in some games, else those with DM alerts."""
        whole = set()
        for index, seat in enumerate(() if table.is_in_dm else table.seats):
            stored = await self._parts.store.people.get(seat.person) if seat.person else None
            if self._look.plays_from_hand or (stored and stored.way is Alerts.DM):
                whole.add(index)
        self._whole = whole

    def post(self, seat: int) -> Post:
        return self._publisher.by_key[PostKey(Kind.HAND, seat)]

    async def keep_needed(self) -> None:
        table = await self._table()
        await each(*(self._keep(table, seat, urgent=True) for seat in self._needed(table)))

    async def keep_others(self) -> None:
        table = await self._table()
        needed, seats = self._needed(table), range(len(table.seats)) if table.state else ()
        needed = [seat for seat in needed if not self.post(seat).is_light]
        others = (seat for seat in seats if seat not in needed and self._has_hand(table, seat))
        await each(*(self._keep(table, seat, urgent=False) for seat in others))

    async def answer(self, reply: Reply, seat: int, words: Words) -> None:
        """Answers a press in a DM with the hand."""
        post = self.post(seat)
        async with post.lock:
            await self._publisher.load()
            await self.plan(table := await self._table())
            message = self._message(table, seat, words)
            if post.address.message == reply.source:
                if table.is_open:
                    urgent = seat in self._needed(table)
                    message = self._publisher.lighten(post, message, urgent=urgent)
                await self._publisher.answer(post, reply, message)
            else:
                await reply.update(message)

    def _needed(self, table: Table) -> list[int]:
        """The seats whose DMs someone may be waiting for: to move from, or to learn the result."""
        if table.state is None:
            return []
        if not table.is_open:
            return list(range(len(table.seats)))
        due = self._whole.intersection(deadlines.awaited(table))
        return [seat for seat in due if not self._plays_in_channel(table.seats[seat])]

    def _plays_in_channel(self, player: Seat) -> bool:
        return player.own_moves > 0 and self._activity.is_in_dm(player.person) is False

    async def _keep(self, table: Table, seat: int, urgent: bool) -> None:
        if self._thread.linked_channel(table) != table.channel:  # it may be being started just now
            await self._publisher.by_key[BOARD].wait_for_answers()
        person = table.seats[seat].person
        stored = await self._parts.store.people.get(person) if person else None
        words = self._parts.catalogues[stored.language if stored else table.language]
        if not self._has_hand(table, seat):
            return
        key, post = PostKey(Kind.HAND, seat), self.post(seat)
        takes_dms = stored is None or stored.dms
        is_wanted = takes_dms and self._needs_dm(table, seat)
        may_send = bool(is_wanted and person and self._dms.may_try(person))
        if post.exists or may_send:
            if may_send and post.is_old(self._parts.clock.wall()) and self._is_to_play(table, seat):
                post.address.moving = True
            compose = partial(self._compose, seat, words, takes_dms, urgent)
            keep = partial(self._publisher.keep, key, compose, urgent=urgent, may_send=may_send)
            await self._dms.show(post, person, keep)
        if is_wanted and person and self._dms.are_closed(person):
            notice = partial(notices.dms_closed, seat=seat, words=words)
            await self._publisher.send_once(PostKey(Kind.DMS_CLOSED, seat), notice)

    def _is_to_play(self, table: Table, seat: int) -> bool:
        return seat in self._whole and seat in deadlines.awaited(table)

    def _has_hand(self, table: Table, seat: int) -> bool:
        post = self._publisher.by_key.get(PostKey(Kind.HAND, seat))
        return bool(post and post.exists) or self._needs_dm(table, seat)

    def _needs_dm(self, table: Table, seat: int) -> bool:
        if table.is_in_dm or not (table.is_open and table.seats[seat].is_person):
            return False
        return seat in self._whole or self._look.has_secrets(table.play.view(seat))

    def _compose(
        self, seat: int, words: Words, takes_dms: bool, urgent: bool, table: Table
    ) -> Message | None:
        post = self.post(seat)
        if not table.is_open and post.needs_sending:
            return None  # the game ended while this waited to be sent
        if not takes_dms:
            return hand.retired(self._look, words)
        if table.phase is not Phase.PLAYING:
            return self._message(table, seat, words)
        has_token = post.has_token(self._parts.clock.wall())
        message = (self._message if has_token else self._without_token)(table, seat, words)
        return self._publisher.lighten(post, message) if message and urgent else message

    def _message(self, table: Table, seat: int, words: Words) -> Message:
        look, clock = self._look, self._parts.clock
        if self._finished and table.seats[seat].is_person:
            ending = partial(hand.ending, table, self._finished, look, words, self._where(table))
            return self._parts.compose_once((table.id, words.language), table.revision, ending)
        form = self._where(table), seat in self._whole
        inputs = (table.revision, words.language, clock.timestamp(0), form)
        make = partial(hand.direct_hand, table, seat, look, words, clock, *form)
        return self._parts.compose_once((table.id, seat), inputs, make)

    def _without_token(self, table: Table, seat: int, words: Words) -> Message | None:
        """Such a DM changes only for its own player, since each edit is limited."""
        post, clock, limit = self.post(seat), self._parts.clock, deadlines.deadline(table)
        is_due = seat in deadlines.awaited(table)
        turn = is_due and (table.play.public.decision, limit and clock.timestamp(limit))
        own = table.seats[seat], table.play.secrets[seat]
        form = self._where(table), seat in self._whole
        inputs = (own, turn, words.language, deadlines.is_deserted(table), form)
        if not post.needs_sending and self._standing.get(seat) == (hash(inputs), post.shown):
            return None
        make = partial(
            hand.direct_hand, table, seat, self._look, words, clock if is_due else None, *form
        )
        message = self._parts.compose_once((table.id, seat), inputs, make)
        self._standing[seat] = hash(inputs), hash(message)
        return message

    def _where(self, table: Table) -> str:
        return self._parts.where(table.guild, self._thread.linked_channel(table))

    async def _table(self) -> Table:
        table = await self._parts.tables.get(self._table_id)
        if table.state and table.play.public.finished and not self._finished:
            self._finished = await self._parts.store.results.get(table.guild, table.id)
        return table
