"""The one way to change a tournament: lock it, apply a transition, save it, and announce it."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random
from typing import TypeAlias, TypeVarTuple
from weakref import WeakValueDictionary

from bot.tables.clock import Clock
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tournaments import entries, matches, scoring
from bot.tournaments.reasons import TournamentReason
from bot.tournaments.tournament import Match, Stage, Tournament
from games.engine import AnyGame, Refusal
from storage.store import Store
from storage.tournaments import SavedTournament, TournamentResult

log = logging.getLogger(__name__)
Args = TypeVarTuple("Args")
Transition: TypeAlias = Callable[[Tournament, float, *Args], Tournament]
"""A pure function from a tournament and the time to the next. It may raise `Refusal`."""


class TournamentService:
    """Holds each tournament in memory until its last messages are out. Any write may fail."""

    def __init__(
        self,
        store: Store,
        tables: TableRepository,
        table_service: TableService,
        games: Mapping[str, AnyGame],
        clock: Clock,
        rng: Random,
        announce: Callable[[Tournament], None],
    ) -> None:
        self.by_id: dict[int, Tournament] = {}
        self._store = store
        self._tables = tables
        self._table_service = table_service
        self._games = games
        self._clock = clock
        self._rng = rng
        self._announce = announce
        self._by_channel: dict[int, int] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._last_id = 0

    async def restore(self) -> list[Tournament]:
        """Reads the stored tournaments, without announcing them."""
        self._last_id = await self._store.tournaments.last_id()
        for row in await self._store.tournaments.live():
            try:
                tournament = Tournament.model_validate_json(row.snapshot)
                self._games[tournament.game]
            except (ValueError, KeyError):
                log.error("Tournament %d cannot be read. It is set aside in the database.", row.id)
                await self._store.tournaments.set_aside(row.id)
            else:
                self._keep(tournament)
        return list(self.by_id.values())

    def new_id(self) -> int:
        """Made from the time, so that not even a restored backup gives an old card a new use."""
        self._last_id = max(self._last_id + 1, int(self._clock.wall() * 1e6))
        return self._last_id

    def at(self, channel: int) -> Tournament | None:
        """The open tournament in a channel."""
        return self.by_id.get(self._by_channel.get(channel, 0))

    def get(self, tournament_id: int) -> Tournament:
        if tournament_id not in self.by_id:
            raise Refusal(TournamentReason.TOURNAMENT_OVER)
        return self.by_id[tournament_id]

    def holding(self, person: int) -> list[Tournament]:
        return [
            tournament
            for tournament in self.by_id.values()
            if tournament.organiser.person == person or tournament.index_of(person) is not None
        ]

    def has_stake(self, thread: int, person: int) -> bool:
        """Whether a thread has a table of a tournament in which the person plays."""
        table = self._tables.at(thread)
        return any(
            entries.has_stake(tournament, person)
            for tournament in self.by_id.values()
            if any(match.table == table for match in tournament.matches)
        )

    async def is_contested(self, tournament: Tournament) -> bool:
        """Whether a table has been counted, or two people have moved at one."""
        if tournament.has_results:
            return True
        for match in (match for match in tournament.matches if match.has_opened):
            with suppress(Refusal):
                if (await self._tables.get(match.table)).is_contested:
                    return True
        return self.get(tournament.id).has_results  # one may have been counted meanwhile

    async def open(self, tournament: Tournament) -> Tournament:
        async with self._lock(tournament.channel):
            if self.at(tournament.channel):
                raise Refusal(TournamentReason.TOURNAMENT_HERE)
            return await self._commit(tournament)

    async def change(
        self, tournament_id: int, transition: Transition[*Args], *args: *Args
    ) -> Tournament:
        """Changes an open tournament. If the transition raises `Refusal`, nothing changes."""
        async with self._lock(tournament_id):
            before = self.get(tournament_id)
            if not before.is_open:
                raise Refusal(TournamentReason.TOURNAMENT_OVER)
            after = transition(before, self._clock.now(), *args)
            return before if after is before else await self._commit(after)

    async def close(self, tournament_id: int, stage: Stage) -> None:
        """Ends a tournament that cannot go on, unless it has ended already."""
        with suppress(Refusal):
            await self.change(tournament_id, lambda each, now: each.at_stage(stage, now))

    async def open_table(self, tournament_id: int, index: int, thread: int) -> None:
        """Opens the table of a match in this round. It is safe to repeat after any failure."""
        async with self._lock(tournament_id):
            tournament = self.get(tournament_id)
            if not tournament.matches:
                raise Refusal(TournamentReason.TOURNAMENT_OVER)
            if not await self.was_opened(tournament, tournament.matches[index]):
                chosen = tournament.with_match(index, thread=thread, table=self._tables.new_id())
                tournament, game = await self._commit(chosen), self._games[tournament.game]
                match, now = tournament.matches[index], self._clock.now()
                await self._table_service.open(
                    matches.table_for(tournament, match, game, now, self._rng)
                )
            await self._commit(tournament.with_match(index, has_opened=True))

    async def was_opened(self, tournament: Tournament, match: Match) -> bool:
        """Also finds a table that was saved just before the bot was killed."""
        if not match.table:
            return False
        try:
            return (await self._tables.get(match.table)).channel == match.thread
        except Refusal as refusal:
            if refusal.reason is TableReason.UNREADABLE:
                return True
        finished = await self._store.results.get(tournament.guild, match.table)
        return finished is not None and finished.result.channel == match.thread

    async def erase(self, person: int) -> None:
        """Call it before they are erased from tables, or a round could seat them again."""
        for tournament_id in [tournament.id for tournament in self.holding(person)]:
            async with self._lock(tournament_id):
                if tournament := self.by_id.get(tournament_id):
                    await self._commit(entries.erase(tournament, self._clock.now(), person))

    async def delete(self, tournament_id: int) -> None:
        """Deletes a closed tournament. Its final standings stay."""
        async with self._lock(tournament_id):
            await self._store.tournaments.delete(tournament_id)
            self.by_id.pop(tournament_id, None)

    async def delete_in_server(self, guild: int) -> None:
        for tournament in [each for each in self.by_id.values() if each.guild == guild]:
            await self.close(tournament.id, Stage.GONE)
            await self.delete(tournament.id)

    async def _commit(self, tournament: Tournament) -> Tournament:
        row = SavedTournament(tournament.id, tournament.guild, tournament.model_dump_json())
        has_ended = tournament.has_results and not tournament.is_open
        result = result_of(tournament, self._clock.wall()) if has_ended else None
        await self._store.tournaments.save(row, result)
        self._keep(tournament)
        self._announce(tournament)
        return tournament

    def _keep(self, tournament: Tournament) -> None:
        self.by_id[tournament.id] = tournament
        if tournament.is_open:
            self._by_channel[tournament.channel] = tournament.id
        elif self._by_channel.get(tournament.channel) == tournament.id:
            del self._by_channel[tournament.channel]

    def _lock(self, tournament_or_channel: int) -> asyncio.Lock:
        return self._locks.setdefault(tournament_or_channel, asyncio.Lock())


def result_of(tournament: Tournament, finished_at: float) -> TournamentResult:
    return TournamentResult(
        id=tournament.id,
        guild=tournament.guild,
        channel=tournament.channel,
        game=tournament.game,
        finished_at=finished_at,
        rounds=len(tournament.rounds),
        is_complete=tournament.stage is Stage.FINISHED,
        standings=tuple(scoring.standings(tournament)),
    )
