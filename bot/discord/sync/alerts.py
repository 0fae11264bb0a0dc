"""Tells people that a table waits for them. It takes a new message, as an edit notifies nobody."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.discord.limits import CALLS, MOST_RESUMES_TOLD, WARNINGS, Limit
from bot.discord.sync.addresses import ALERT, Kind, PostKey
from bot.discord.sync.dms import DirectMessages
from bot.discord.sync.jobs import each
from bot.discord.sync.news import News
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.publisher import Publisher
from bot.discord.sync.threads import ThreadSync
from bot.tables.table import Phase, Presence, Table
from bot.ui import alerts
from bot.ui.alerts import Stage
from bot.ui.look import AnyLook
from bot.ui.message import Link, Message, channel_url
from storage.people import Alerts

WATCHERS_WAIT = 10
_THE_END, _A_RESUMPTION, _THE_CALL = 0, 100_000, 1_000_000
"""Numbers of news. Those of absences follow the first, and each resumption adds the second."""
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


class _Item(NamedTuple):
    """A piece of news."""

    key: str
    people: dict[int, int]


def _absence(table: Table, index: int, person: int) -> tuple[int, _Item]:
    """That someone is away, or that a rival has resumed without them, with that news's number.

    Only an absence that follows a move of their own is news again.
    """
    seat = table.seats[index]
    resumes = min(seat.resumes_missed, MOST_RESUMES_TOLD)
    number = 1 + index + len(table.seats) * seat.own_moves + resumes * _A_RESUMPTION
    return number, _Item("news-resumed" if resumes else "news-away", {index: person})


class AlertSync:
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
        self._news = News(publisher, dms, parts)
        self._parts = parts
        self._activity = activity
        self._thread = thread
        self.called: Sequence[int] = ()
        """Those whom the host has called to the lobby. They have no seat, so they are not saved."""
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
        """Calls people to the lobby, or tells those who are not looking what has happened."""
        table = await self._parts.tables.get(self._table_id)
        for number, (key, people) in self._news_of(table).items():
            say = partial(alerts.news, key, table, self._look)
            await self._news.tell(number, people, say, table.language)

    def _news_of(self, table: Table) -> dict[int, _Item]:
        """Each piece of news, by its number. Nobody who was only invited is told any."""
        if table.phase is Phase.LOBBY and self.called:
            return {_THE_CALL: _Item("news-lobby", dict(enumerate(self.called)))}
        if table.state is None or table.is_in_dm or table.phase is Phase.GONE:
            return {}
        people = {
            index: seat.person
            for index, seat in enumerate(table.seats)
            if seat.person and seat.is_person and (seat.own_moves or not seat.invited)
        }
        if table.is_open:
            away = (index for index in people if table.seats[index].presence is Presence.AWAY)
            return dict(_absence(table, index, people[index]) for index in away)
        unaware = {i: p for i, p in people.items() if not self._activity.is_watching(p)}
        key = "news-result" if table.phase is Phase.FINISHED else "news-no-result"
        return {_THE_END: _Item(key, unaware)} if unaware else {}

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
                    no_dm = stored.way is Alerts.DM and (recipient.has_closed_dms or table.is_in_dm)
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
            own_language = told[seats[0]].language if len(seats) == 1 else ""
            words = self._parts.catalogues[own_language or table.language]
            if key != ALERT:
                channel = self._thread.linked_channel(table)
                where = self._parts.where(table.guild, channel)
                link = Link(words("button-to-table"), channel_url(table.guild, channel))
                return alerts.by_dm(table, seats[0], self._look, words, clock, where, link)
            message = alerts.by_mention(table, seats, self._look, words, clock)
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
