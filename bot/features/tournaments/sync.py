"""Brings what Discord shows of one tournament up to date, and makes its tables' threads."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.discord.client import Paddock
from bot.discord.sync.addresses import BOARD, RESULT, Kind, PostKey
from bot.discord.sync.dms import DirectMessages
from bot.discord.sync.jobs import Failures, Job, run_all
from bot.discord.sync.news import News
from bot.discord.sync.parts import ChannelAccess
from bot.discord.sync.post import OLD_AFTER
from bot.discord.sync.publisher import Owner, Publisher
from bot.discord.transport import permissions
from bot.discord.transport.errors import CallFailed, MessageGone, MissingPermission, Refused
from bot.features.tournaments import card, scoring
from bot.features.tournaments.pages import final_page, heading, name_of
from bot.features.tournaments.tournament import MOST, Stage, Tournament
from bot.service import Missing, Reader
from bot.ui.drawing.podium import Placed, podium
from bot.ui.message import Message, dotted, lines
from bot.ui.notices import permission_names
from bot.words import Words

_THE_TITLE = 0
"""The number of the news that someone has won. Those of each table follow it."""
_CALLED_OFF, _CANNOT_POST, _CHANNEL_GONE = 1, 2, 3
_FIRST_CALL = 10_000
"""Comes after that of any table. A schedule's `serial` is added to it."""


class TournamentSync:
    def __init__(self, bot: Paddock, tournaments: Reader[Tournament], tournament: Tournament):
        guild, shared = tournament.guild, bot.runtime.sync_parts
        self._parts = parts = replace(shared, clock=shared.clock.of(guild, tournament.id))
        self._bot = bot
        self._look = bot.runtime.looks[tournament.game]
        self._words = parts.catalogues[tournament.language]
        self._access = ChannelAccess(guild, parts.uploads)
        self._read = partial(tournaments.get, tournament.id)
        rows = parts.store.tournaments
        storage = partial(rows.load_posts, tournament.id), partial(rows.save_posts, tournament.id)
        owner = Owner(guild, tournament.channel, self._read, *storage)
        self._publisher = Publisher(owner, parts.channels, parts.pacer, parts.clock)
        self._news = News(self._publisher, DirectMessages(guild, parts), parts)
        work = self._keep_card, self._announce, self._post_points, self._post_final
        self._jobs = tuple(map(Job, work))
        self._report_job = Job(self._report)
        self._progress: dict[int, str] = {}
        self._save_job = Job(self._publisher.save)

    async def catch_up(self, tournament: Tournament) -> Failures:
        await self._publisher.load()
        is_gone = tournament.stage is Stage.GONE
        failures = [] if is_gone else await run_all(*(job.run() for job in self._jobs))
        if tournament.schedule and (is_gone or (tournament.is_open and self._lacks(tournament))):
            failures += await self._report_job.run()
        return failures + await self._save_job.run()

    async def make_thread(self, tournament: Tournament, index: int) -> int:
        """Gives the thread of a match's notice. A notice is sent once, and has only one thread."""
        if lacks := self._lacks(tournament):  # or clocks would run at tables that nobody can see
            raise MissingPermission(", ".join(lacks))
        await self._publisher.load()
        key = _key(Kind.NOTICE, tournament, index)
        post = self._publisher.by_key[key]
        if self._parts.tables.at(post.address.message or 0):  # someone started a game in it
            post.forget_message()
        await self._publisher.keep(key, partial(self._notice, key, index))
        if not (notice := post.address.message):
            raise CallFailed("the round is over")
        table = card.table_name(tournament, index, self._words)
        name = dotted((table, self._look.title(self._words)))
        try:
            await self._parts.pacer.wait(tournament.guild)
            await self._parts.channels.start_thread(tournament.channel, notice, name)
        except MessageGone:
            post.forget_message()
            raise CallFailed("a table's notice was deleted") from None
        return notice

    async def note_deleted(self, messages: set[int]) -> bool:
        """Whether the card was among them."""
        await self._publisher.load()
        post = self._publisher.by_key[BOARD]
        async with post.lock:
            if is_lost := post.address.message in messages:
                post.forget_message()
        return is_lost

    def _lacks(self, tournament: Tournament) -> tuple[str, ...]:
        """The permissions that a round needs and the bot does not have."""
        channel = self._bot.get_channel(tournament.channel)
        if not isinstance(channel, discord.TextChannel):
            return ()
        granted = channel.permissions_for(channel.guild.me)
        return permissions.vital(granted, channel, for_threads=True)

    async def _keep_card(self) -> None:
        tournament, address = await self._read(), self._publisher.by_key[BOARD].address
        posted = (
            post.address.message or 0 for post in self._publisher.of_kind(Kind.NOTICE).values()
        )
        is_buried = address.message and address.message < max(posted, default=0)
        if address.message and tournament.awaited and (called_at := tournament.awaited.called_at):
            is_buried = address.sent_at < called_at - OLD_AFTER  # the chat has long moved on
        if is_buried and tournament.is_open and all(m.has_opened for m in tournament.matches):
            address.moving = True
        for match in tournament.matches:
            if match.has_opened and not match.placings:
                with suppress(Missing):
                    table = await self._parts.tables.peek(match.table)
                    self._progress[table.id] = card.progress_of(table, self._look, self._words)
        await self._publisher.keep(BOARD, self._card, urgent=False, may_send=tournament.is_open)
        await self._publisher.delete_discarded()

    def _card(self, tournament: Tournament) -> Message:
        lacks = self._lacks(tournament) if tournament.blocked_since else None
        return card.card(
            tournament, self._look, self._words, self._parts.clock, self._progress, lacks
        )

    async def _announce(self) -> None:
        """Calls the entrants to check in, or tells them that the night has moved or is off."""
        tournament = await self._read()
        if not tournament.schedule or tournament.rounds:
            return
        entrants, is_call = tournament.entrants, tournament.is_checking_in
        people = {
            index: person
            for index in tournament.players
            if (person := entrants[index].person)
            and not (is_call and entrants[index].is_checked_in)
        }
        number = _FIRST_CALL + tournament.schedule.serial if tournament.is_open else _CALLED_OFF
        if number == _FIRST_CALL or not people:  # whoever joins later reads the card
            self._publisher.by_key[PostKey(Kind.NEWS, number)].address.is_spent = True
        await self._news.tell(
            number,
            people,
            partial(card.announcement, tournament, self._look),
            tournament.language,
            lambda words: (card.check_in_button(tournament, words),) * is_call,
        )

    async def _report(self) -> None:
        """Tells the organiser, once, of a channel in which the night cannot go ahead."""
        tournament = await self._read()
        is_gone, lacks = tournament.stage is Stage.GONE, self._lacks(tournament)

        def say(words: Words) -> str:
            about = {
                "channel": f"<#{tournament.channel}>",
                "permissions": permission_names(lacks, words),
            }
            key = "tournament-report-gone" if is_gone else "tournament-report-lacking"
            return lines(heading(self._look, words), words(key, **about))

        if self._bot.get_guild(tournament.guild):  # whoever removes the bot needs no telling
            number = _CHANNEL_GONE if is_gone else _CANNOT_POST
            await self._news.report(number, tournament.organiser.person, say)

    def _notice(self, key: PostKey, index: int, tournament: Tournament) -> Message | None:
        """After a refusal it has no names, in case AutoMod objects to one of them."""
        if self._publisher.by_key[key].address.message or not tournament.matches:
            return None
        return card.table_notice(tournament, index, self._words, not tournament.blocked_since)

    async def _post_points(self) -> None:
        """Posts what each table earned in its thread, and tells those who were withdrawn."""
        tournament = await self._read()
        for index, match in enumerate(tournament.latest_matches):
            key = _key(Kind.PAYOUT, tournament, index)
            if match.placings and self._publisher.is_owed(key):
                address = self._publisher.by_key[key].address
                address.channel = match.thread
                try:
                    await self._publisher.send_once(
                        key, partial(self._points, key, index), urgent=False
                    )
                except Refused:  # a thread that is deleted or locked goes without
                    address.is_spent = True
            if tournament.is_open and tournament.has_round_left:
                await self._tell(
                    tournament, key.number, match.withdrew, "tournament-news-withdrawn"
                )

    async def _tell(
        self, tournament: Tournament, number: int, entrants: Iterable[int], key: str
    ) -> None:
        people = {i: person for i in entrants if (person := tournament.entrants[i].person)}
        await self._news.tell(
            number,
            people,
            lambda words: words(key, game=self._look.name(words)),
            tournament.language,
        )

    def _points(self, key: PostKey, index: int, tournament: Tournament) -> Message | None:
        is_same_round = key == _key(Kind.PAYOUT, tournament, index)
        return card.table_points(tournament, index, self._words) if is_same_round else None

    async def _post_final(self) -> None:
        tournament = await self._read()
        if tournament.has_results and not tournament.is_open and self._publisher.is_owed(RESULT):
            if picture := self._final(tournament).picture:
                await asyncio.to_thread(picture.draw)  # it is cached for the send
            await self._access.with_or_without_pictures(
                partial(self._publisher.send_once, RESULT, self._final)
            )
        if tournament.stage is Stage.FINISHED:
            winners = (line.entrant for line in scoring.standings(tournament) if line.has_title)
            await self._tell(tournament, _THE_TITLE, winners, "tournament-news-won")

    def _final(self, tournament: Tournament) -> Message:
        result = scoring.result_of(tournament, self._parts.clock.wall())
        message = final_page(result, 0, self._look, self._words)
        has_podium = self._access.pictures and result.standings[0].has_title
        people = [Placed(s.place, name_of(s, self._words), s.points) for s in result.standings]
        return message._replace(picture=podium(people, self._words) if has_podium else None)


def _key(kind: Kind, tournament: Tournament, index: int) -> PostKey:
    """For a table of the latest round."""
    return PostKey(kind, len(tournament.rounds) * MOST + index)
