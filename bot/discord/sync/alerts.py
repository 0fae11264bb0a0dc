"""Tells people that a table waits for them. It takes a new message, as an edit notifies nobody."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.discord.limits import CALLS, WARNINGS, Limit
from bot.discord.sync.addresses import ALERT, Kind, PostKey
from bot.discord.sync.dms import DirectMessages
from bot.discord.sync.jobs import each
from bot.discord.sync.news import News
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.publisher import Publisher
from bot.tables.table import Phase, Presence, Table
from bot.ui import alerts
from bot.ui.alerts import Stage
from bot.ui.look import AnyLook
from bot.ui.message import Message
from storage.people import Alerts

WATCHERS_WAIT = 10
_THE_END = 0
"""The number of the news that a game is over. Those of absences follow it."""
WATCHING_FOR = 20
"""Seconds after using a table for which someone is taken to be looking at it."""


class Activity:
    """When and where each person last used a table, which says who is looking at what."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._used_at: dict[int, float] = {}
        self._in_dm: dict[int | None, bool] = {}

    def note(self, person: int, in_dm: bool = False) -> None:
        self._used_at[person], self._in_dm[person] = self._now(), in_dm

    def is_watching(self, person: int) -> bool:
        return self._now() - self._used_at.get(person, -math.inf) <= WATCHING_FOR

    def is_in_dm(self, person: int | None) -> bool | None:
        """None if they have not been seen since the table was loaded."""
        return self._in_dm.get(person)


@dataclass(slots=True)
class _Recipient:
    person: int
    at: float
    """When, in steady time, to tell them, which is never if it is infinite."""
    stage: Stage
    way: Alerts = Alerts.MENTION
    language: str = ""
    has_closed_dms: bool = False
    was_mentioned: bool = False


class AlertSync:
    def __init__(
        self,
        table: Table,
        look: AnyLook,
        publisher: Publisher[Table],
        dms: DirectMessages,
        activity: Activity,
        parts: SyncParts,
    ) -> None:
        self._table_id = table.id
        self._look = look
        self._words = parts.catalogues[table.language]
        self._publisher = publisher
        self._dms = dms
        self._news = News(publisher, dms, parts)
        self._parts = parts
        self._activity = activity
        self.are_wanted = False
        """Whether any alert should be live, as last planned."""
        self._subject = alerts.subject(table)
        self._planned_at = -math.inf
        self._recipients: dict[int, _Recipient] = {}
        """By seat, those whom the table waits for. When to tell each is settled once."""

    @property
    def seconds_left(self) -> float:
        """Until someone who was watching, and has not moved, is to be alerted after all."""
        unsent = (r for r in self._recipients.values() if r.at > self._planned_at)
        at = min((r.at for r in unsent if r.way is not Alerts.NONE), default=math.inf)
        return at - self._parts.clock.steady()

    def has_news(self, table: Table) -> bool:
        return any(self._publisher.is_owed(PostKey(Kind.NEWS, n)) for n in self._news_of(table))

    async def tell_news(self) -> None:
        """Tells those who are not looking that the game is over, or that they are now away."""
        table = await self._parts.tables.get(self._table_id)
        for number, people in self._news_of(table).items():
            say = partial(alerts.news, table, self._look)
            await self._news.tell(number, people, say, table.language)

    def _news_of(self, table: Table) -> dict[int, dict[int, int]]:
        """By the number of each piece of news, whom it is for. Nobody who was only invited is."""
        seats = {
            index: seat
            for index, seat in enumerate(table.seats)
            if table.state and seat.is_person and (seat.own_moves or not seat.invited)
        }
        if table.is_open:
            away = {i: seat for i, seat in seats.items() if seat.presence is Presence.AWAY}
            # Only an absence that follows a move of their own is news again.
            size = len(table.seats)
            return {1 + i + size * s.own_moves: {i: s.person or 0} for i, s in away.items()}
        unaware = {i: s.person or 0 for i, s in seats.items()}
        unaware = {i: p for i, p in unaware.items() if not self._activity.is_watching(p)}
        return {_THE_END: unaware} if unaware and table.phase is not Phase.GONE else {}

    async def keep(self) -> None:
        """DMs go first, so that someone whose DMs turn out to be closed is mentioned instead."""
        try:
            wanted = await self.plan()
            await each(*(self._keep_dm(key, wanted[key]) for key in wanted if key != ALERT))
        finally:
            await self._keep_mention()

    async def _keep_mention(self) -> None:
        try:
            if stage := (await self.plan()).get(ALERT):
                await self._keep(ALERT, stage)
        finally:
            await self.plan()  # discards it if it was answered while it was being sent

    async def plan(self) -> dict[PostKey, Stage]:
        """Gives the alerts that should be live, and discards the others."""
        await self._find_recipients()
        self._planned_at = self._parts.clock.steady()
        wanted: dict[PostKey, Stage] = {}
        for seat, recipient in self._recipients.items():
            if key := self._key_of(seat, recipient):
                wanted[key] = max(recipient.stage, wanted.get(key, recipient.stage))
        for key, post in self._publisher.of_kind(Kind.ALERT, Kind.DM_ALERT).items():
            # One that is being sent is left for `keep` to discard.
            if not (post.lock.locked() or (key in wanted and self._has_said(key, wanted[key]))):
                self._publisher.discard(post)
                post.address.occasion = None
        self.are_wanted = bool(wanted)
        return wanted

    async def _find_recipients(self) -> None:
        table = await self._parts.tables.get(self._table_id)
        subject = alerts.subject(table)
        known = self._recipients if subject == self._subject else {}
        recipients = {}
        for seat in alerts.concerned(table):
            if person := table.seats[seat].person:
                recipient = recipients[seat] = known.get(seat) or self._first_see(table, person)
                if table.reminded and self._may_call(WARNINGS, subject, person):
                    recipient.at, recipient.stage = -math.inf, Stage.LAST_WARNING
                # Read each time, as a turn can last a day and they may change their mind.
                if stored := await self._parts.store.people.get(person):
                    no_dm = stored.way is Alerts.DM and recipient.has_closed_dms
                    recipient.way = Alerts.MENTION if no_dm else stored.way
                    recipient.language = stored.language
        self._subject, self._recipients = subject, recipients

    def _first_see(self, table: Table, person: int) -> _Recipient:
        clock, is_watching = self._parts.clock, self._activity.is_watching(person)
        at, stage = -math.inf, Stage.AT_ONCE
        if not self._may_call(CALLS, alerts.subject(table), person):
            at = math.inf
        elif not table.has_clock:
            # Only computers are waiting, so just a turn that comes unseen is worth an alert.
            if is_watching or clock.now() - table.since > WATCHING_FOR:
                at = math.inf
        elif is_watching and not alerts.is_beginning(table):
            at, stage = clock.steady() + WATCHERS_WAIT, Stage.AFTER_WATCHING
        return _Recipient(person, at, stage, has_closed_dms=not self._dms.may_try(person))

    def _may_call(self, limit: Limit, subject: alerts.Subject, person: int) -> bool:
        return self._parts.limiter.allows(limit, (self._table_id, subject.decision, person))

    def _key_of(self, seat: int, recipient: _Recipient) -> PostKey | None:
        """The post that tells a recipient, if it is time to."""
        if recipient.way is Alerts.NONE or recipient.at > self._planned_at:
            return None
        return ALERT if recipient.way is Alerts.MENTION else PostKey(Kind.DM_ALERT, seat)

    def _has_said(self, key: PostKey, stage: Stage) -> bool:
        occasion = self._publisher.by_key[key].address.occasion
        return occasion is not None and occasion[0] == self._subject and occasion[1] >= stage

    async def _keep_dm(self, key: PostKey, stage: Stage) -> None:
        recipient, post = self._recipients[key.number], self._publisher.by_key[key]
        await self._dms.show(post, recipient.person, partial(self._keep, key, stage))
        recipient.has_closed_dms = self._dms.were_refused(recipient.person)

    async def _keep(self, key: PostKey, stage: Stage) -> None:
        post, subject = self._publisher.by_key[key], self._subject
        if not self._has_said(key, stage):
            self._publisher.discard(post)
            post.address.occasion, post.address.is_spent = (subject, stage), False
        told = {s: r for s, r in self._recipients.items() if self._key_of(s, r) == key}

        def compose(table: Table) -> Message | None:
            """None if it was answered while it waited to be sent."""
            is_current = alerts.subject(table) == subject
            seats = [seat for seat in alerts.concerned(table) if is_current and seat in told]
            if not seats:
                return None
            if key != ALERT:
                words = self._parts.catalogues[told[seats[0]].language]
                return alerts.by_dm(table, seats[0], self._look, words, clock)
            message = alerts.by_mention(table, seats, self._look, self._words, clock)
            if stage is Stage.AFTER_WATCHING:  # which is no reason to notify the others again
                fresh = (told[seat].person for seat in seats if not told[seat].was_mentioned)
                return message._replace(mentions=tuple(fresh))
            return message

        clock = self._parts.clock
        is_new = self._publisher.is_owed(key)
        await self._publisher.send_once(key, compose)
        for recipient in told.values():
            if is_new and post.address.message:
                limit = WARNINGS if stage is Stage.LAST_WARNING else CALLS
                self._parts.limiter.take(
                    limit, (self._table_id, subject.decision, recipient.person)
                )
            recipient.was_mentioned |= stage is Stage.AT_ONCE
        if self._parts.pacer.has_room_to_spare:  # to drop those who have moved, or mend the time
            await self._publisher.keep(key, compose, urgent=False, may_send=False)
