"""Syncs each tournament when it changes, and again after a failure."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import discord

from bot.background import Background
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.retries import RETRY_SECONDS, Retries
from bot.discord.tournaments.sync import TournamentSync
from bot.discord.transport import permissions
from bot.discord.transport.errors import ChannelGone
from bot.tables.outages import Outages
from bot.tournaments.service import TournamentService
from bot.tournaments.tournament import Stage, Tournament
from bot.ui.look import AnyLook
from games.engine import Refusal
from storage.errors import WriteFailed

log = logging.getLogger(__name__)
LONGEST_WAIT_TO_OPEN = 30
"""Seconds between tries while a round waits for its tables."""
PATIENCE = 86400
"""How long Discord may refuse a round's tables, or a closed tournament's last messages."""
MOST_PER_TICK = 4


class TournamentRunner:
    def __init__(
        self,
        client: discord.Client,
        service: TournamentService,
        parts: SyncParts,
        looks: Mapping[str, AnyLook],
        outages: Outages,
        background: Background,
    ) -> None:
        self._client = client
        self._service = service
        self._parts = parts
        self._clock = parts.clock
        self._looks = looks
        self._outages = outages
        self._background = background
        self._syncs: dict[int, TournamentSync] = {}
        self._newest_run: dict[int, object] = {}
        self._retries = Retries(parts.clock.now)

    def request(self, tournament: Tournament) -> None:
        if self._clock.is_running and not self._outages.affects(tournament.guild):
            run = self._newest_run[tournament.id] = object()
            self._retries.note_try(tournament.id)
            self._background.start(self._run(tournament, run))
        else:
            self._retries.try_in(tournament.id, 0)

    def tick(self) -> None:
        for tournament_id in self._retries.take_due(MOST_PER_TICK):
            if tournament := self._service.by_id.get(tournament_id):
                self.request(tournament)
            else:
                self._forget(tournament_id)

    async def note_deleted(self, channel: int, messages: set[int]) -> None:
        tournament = self._service.at(channel)
        if tournament and await self._sync_of(tournament).note_deleted(messages):
            self.request(tournament)

    def _sync_of(self, tournament: Tournament) -> TournamentSync:
        if tournament.id not in self._syncs:
            look = self._looks[tournament.game]
            lacks = partial(self._lacks_in, tournament.channel)
            sync = TournamentSync(tournament, look, self._service, self._parts, lacks)
            self._syncs[tournament.id] = sync
        return self._syncs[tournament.id]

    def _lacks_in(self, channel_id: int) -> tuple[str, ...]:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return ()
        granted = channel.permissions_for(channel.guild.me)
        return permissions.vital(granted, channel, for_threads=True)

    async def _run(self, tournament: Tournament, run: object) -> None:
        """Runs overlap, and only the newest says whether another is needed."""
        is_done = False
        try:
            with suppress(Refusal, WriteFailed):
                is_done = await self._catch_up(tournament, run)
        except Exception:
            log.exception("Tournament %d could not be shown", tournament.id)
        if tournament.id not in self._service.by_id:
            self._forget(tournament.id)
        elif self._newest_run.get(tournament.id) is run:
            if is_done:
                self._retries.forget(tournament.id)
            elif all(match.has_opened for match in tournament.matches):
                self._retries.note_failure(tournament.id, RETRY_SECONDS[-1])
            else:
                self._retries.note_failure(tournament.id, LONGEST_WAIT_TO_OPEN)

    async def _catch_up(self, tournament: Tournament, run: object) -> bool:
        sync = self._sync_of(tournament)
        failures = [] if tournament.stage is Stage.GONE else await sync.catch_up()
        if self._newest_run.get(tournament.id) is not run:
            return False
        if failures and tournament.id not in self._retries.failures:
            log.warning("Tournament %d is behind: %s", tournament.id, failures[0])
        now, is_gone = self._clock.now(), any(isinstance(each, ChannelGone) for each in failures)
        if not tournament.is_open:
            if not failures or is_gone or now > tournament.since + PATIENCE:
                await self._service.delete(tournament.id)
        elif is_gone:
            await self._service.close(tournament.id, Stage.GONE)
        elif now > sync.blocked_since + PATIENCE:
            await self._service.close(tournament.id, Stage.EXPIRED)
        return not failures

    def _forget(self, tournament_id: int) -> None:
        self._syncs.pop(tournament_id, None)
        self._newest_run.pop(tournament_id, None)
        self._retries.forget(tournament_id)
