"""Keeps tournaments moving: counts tables as they close, cuts stalled ones short, ends breaks."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from bot.background import Background
from bot.tables import deadlines, endings
from bot.tables.clock import Clock
from bot.tables.due_queue import DueQueue
from bot.tables.outages import Outages
from bot.tables.reasons import TableReason
from bot.tables.repository import TableReader
from bot.tables.service import TableService
from bot.tables.table import Phase, Table
from bot.tournaments import matches, rounds, scoring
from bot.tournaments.service import TournamentService
from bot.tournaments.tournament import Basis, Match, Placing, Tournament
from games.engine import AnyGame, Refusal, Step
from storage.errors import WriteFailed
from storage.results import Results

log = logging.getLogger(__name__)
RETRY_SECONDS = 5
MOST_PER_TICK = 64


@dataclass
class _Watch:
    """A table that a round is waiting for. A restart gives it its time afresh."""

    tournament: int
    guild: int
    match: Match
    steps: int = -1
    moved_at: float = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


@dataclass
class TournamentScheduler:
    service: TournamentService
    tables: TableReader
    table_service: TableService
    results: Results
    games: Mapping[str, AnyGame]
    clock: Clock
    outages: Outages
    rng: Random
    background: Background
    rest_of: Callable[[Table], Awaitable[Sequence[Step]]]
    """Gives the steps with which computers finish a game."""
    _watches: dict[int, _Watch] = field(default_factory=dict)
    _table_timers: DueQueue = field(default_factory=DueQueue)
    _timers: DueQueue = field(default_factory=DueQueue)

    def note_tournament(self, tournament: Tournament) -> None:
        if (at := rounds.due_at(tournament)) < math.inf:
            self._timers.set(tournament.id, at)
        else:
            self._timers.clear(tournament.id)
        for match in tournament.rounds[-1] if tournament.rounds else ():
            if match.placings or not tournament.is_open:
                self._watches.pop(match.table, None)
                self._table_timers.clear(match.table)
            elif match.has_opened:
                new = _Watch(tournament.id, tournament.guild, match)
                self._watches.setdefault(match.table, new).match = match
                self._table_timers.set(match.table, self.clock.now())

    def note_table(self, table_id: int) -> None:
        if table_id in self._watches:
            self.background.start(self.is_done_with(table_id))

    def tick(self) -> None:
        now = self.clock.now()
        if self.outages.servers():
            for watch in self._watches.values():
                if self.outages.affects(watch.guild):
                    watch.moved_at = now
        for table_id in self._table_timers.take_due(now, MOST_PER_TICK):
            self.note_table(table_id)
        for tournament_id in self._timers.take_due(now, MOST_PER_TICK):
            self.background.start(self._advance(tournament_id))

    async def is_done_with(self, table_id: int) -> bool:
        """Does what is due at a table. A closed one may be deleted only once this gives True."""
        if watch := self._watches.get(table_id):
            async with watch.lock:
                if table_id in self._watches:
                    self._table_timers.set(table_id, self.clock.now() + RETRY_SECONDS)
                    with suppress(Refusal, WriteFailed):
                        await self._attend(watch)
        return table_id not in self._watches

    async def _advance(self, tournament_id: int) -> None:
        if tournament := self.service.by_id.get(tournament_id):
            # Stands if this fails. A change that is saved sets the timer anew.
            self._timers.set(tournament_id, self.clock.now() + RETRY_SECONDS)
            if not self.outages.affects(tournament.guild):
                most_seats = self.games[tournament.game].seats[-1]
                with suppress(Refusal, WriteFailed):
                    await self.service.change(tournament_id, rounds.advance, most_seats, self.rng)

    async def _attend(self, watch: _Watch) -> None:
        table = await self._table(watch.match.table)
        if table and table.is_open:
            await self._cut_short_if_stalled(table, watch)
        elif not (table and table.phase is Phase.ENDING):
            placings, basis = await self._score(table, watch)
            await self.service.change(
                watch.tournament, rounds.record, watch.match.table, placings, basis
            )

    async def _cut_short_if_stalled(self, table: Table, watch: _Watch) -> None:
        now, is_held = self.clock.now(), self.outages.affects(table.guild)
        # A computer's move that is late is the bot's own trouble.
        if table.step_count != watch.steps or is_held or deadlines.overdue(table, now):
            watch.steps, watch.moved_at = table.step_count, now
        if now < (at := matches.stalls_at(table, watch.match, watch.moved_at)):
            self._table_timers.set(table.id, at)
        elif not is_held:
            await self.table_service.change(table.id, _cut_short, table.revision)

    async def _score(self, table: Table | None, watch: _Watch) -> tuple[tuple[Placing, ...], Basis]:
        """For a table that has closed."""
        if finished := await self.results.get(watch.guild, watch.match.table):
            return scoring.placings(finished.result.seats, finished.result.played_out), Basis.RESULT
        if table is None:
            log.warning("Table %d of a tournament is lost, and counts as a draw", watch.match.table)
            seats, basis = matches.unknown(watch.match), Basis.UNPLAYED
        elif table.is_contested:
            seats, basis = matches.played_out(table, await self.rest_of(table)), Basis.PLAYED_OUT
        else:
            seats, basis = matches.unplayed(table), Basis.UNPLAYED
        return scoring.placings(seats, was_cut_short=True), basis

    async def _table(self, table_id: int) -> Table | None:
        try:
            return await self.tables.get(table_id)
        except Refusal as refusal:
            if refusal.reason in (TableReason.TABLE_CLOSED, TableReason.UNREADABLE):
                return None
            raise


def _cut_short(table: Table, now: float, revision: int) -> Table:
    """Unless someone has acted in the meantime."""
    return endings.cut_short(table, now, Phase.EXPIRED) if table.revision == revision else table
