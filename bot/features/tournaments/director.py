"""Keeps tournaments moving: opens each round's tables, counts them, and begins the next round."""

import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.discord.runtime import Runtime
from bot.discord.transport.errors import CallFailed, ChannelGone, Refused
from bot.features.tournaments import entries, rounds, schedule, scoring
from bot.features.tournaments.service import TournamentService
from bot.features.tournaments.tournament import Basis, Match, Stage, Tournament
from bot.service import Missing
from bot.tables import endings
from bot.tables.deadlines import GRACE
from bot.tables.table import Phase, Presence, Table, TableReason
from games.ratings import Finisher

log = logging.getLogger(__name__)
SECONDS_BETWEEN_TRIES = 15
LONGEST_SLEEP = 30
"""Timers leave out a jump of the machine's time, so a wait for a real time is made in steps."""


@dataclass(frozen=True, eq=False)
class Director:
    """Each job works from what is saved, so it is safe to repeat after a failure or a restart."""

    runtime: Runtime
    tournaments: TournamentService
    make_thread: Callable[[Tournament, int], Awaitable[int]]
    """Gives an empty thread for a match of this round, and the same one if it is asked again."""

    def note_tournament(self, tournament_id: int, is_restart: bool = False) -> None:
        timers, tournament = self.runtime.timers, self.tournaments.by_id.get(tournament_id)
        if tournament is None:
            timers.after(math.inf, self._advance, tournament_id)
            return
        clock = self.tournaments.clock_of(tournament)
        due_at = rounds.due_at(tournament)
        if tournament.awaited:
            left = schedule.due_at(tournament, tournament.awaited) - clock.wall()
            due_at = clock.now() + min(left, LONGEST_SLEEP)
        timers.at(clock, due_at, self._advance, tournament.id)
        if not all(match.has_opened for match in tournament.matches):
            timers.soon(clock, self._open_tables, tournament.id)
        for match in tournament.latest_matches:
            if match.table and (is_restart or not match.placings):
                timers.soon(clock, self._attend, match.table)

    def note_table(self, table_id: int) -> None:
        table = self.runtime.tables.in_memory(table_id)
        is_playing = table and table.is_open and not _kicked_from(table)
        if not is_playing and (table.due_by if table else self._match_at(table_id)[1]):
            self.runtime.timers.soon(self.runtime.clock, self._attend, table_id)

    def tournament_at(self, table_id: int) -> Tournament | None:
        return self._match_at(table_id)[0]

    def has_stake(self, table: Table, person: int) -> bool:
        """Whether a table belongs to a tournament in which the person has played."""
        tournament, _ = self._match_at(table.id)
        return bool(tournament and entries.has_stake(tournament, person))

    async def is_contested(self, tournament: Tournament) -> bool:
        """Whether a table has been counted, or two people have moved at one."""
        for match in (match for match in tournament.matches if match.has_opened):
            with suppress(Missing):
                if (await self.runtime.tables.get(match.table)).is_contested:
                    return True
        return self.tournaments.latest(tournament).has_results

    async def _advance(self, tournament_id: int) -> None:
        tournament = self.tournaments.by_id.get(tournament_id)
        if tournament and tournament.is_open:
            if tournament.stage is Stage.BREAK:
                await self._withdraw_those_gone(tournament)
            seats = self.runtime.looks[tournament.game].game.seats[-1]
            change, rng = self.tournaments.change, self.runtime.rng
            if tournament.awaited:
                await change(tournament.id, schedule.advance, self.runtime.clock.wall(), seats, rng)
                self.note_tournament(tournament.id)
            else:
                await change(tournament.id, rounds.advance, seats, rng)
        elif tournament and self.tournaments.clock_of(tournament).now() >= rounds.due_at(
            tournament
        ):
            await self.tournaments.retire(tournament.id)

    async def _withdraw_those_gone(self, tournament: Tournament) -> None:
        people = [tournament.entrants[index].person or 0 for index in tournament.players]
        gone = await self.runtime.membership.gone_among(tournament.guild, people)
        await self.tournaments.change(tournament.id, entries.note_gone, gone)

    async def _open_tables(self, tournament_id: int) -> None:
        """Opens one at a time, so that their calls never crowd out games that are under way."""
        try:
            while (tournament := self.tournaments.by_id.get(tournament_id)) and (
                waiting := [i for i, match in enumerate(tournament.matches) if not match.has_opened]
            ):
                await self._open_table(tournament, waiting[0])
        except ChannelGone:
            await self.tournaments.lose_channel(tournament_id)
        except CallFailed as failure:
            log.warning("Tournament %d cannot open its tables yet: %s", tournament_id, failure)
            self.runtime.timers.after(SECONDS_BETWEEN_TRIES, self._open_tables, tournament_id)
            if isinstance(failure, Refused):
                await self.tournaments.change(tournament_id, rounds.note_blocked)

    async def _open_table(self, tournament: Tournament, index: int) -> None:
        """The table's id is saved before the table, so a restart can tell whether it was opened."""
        tables, change = self.runtime.tables, self.tournaments.change
        if not await self._was_opened(tournament, tournament.matches[index]):
            place = {"thread": await self.make_thread(tournament, index), "table": tables.new_id()}
            tournament = await change(tournament.id, lambda t, _: t.with_match(index, **place))
            # The tournament's lock keeps anyone from being erased while their table is being made.
            async with self.tournaments.unchanged(tournament.id) as tournament:
                game, rng = self.runtime.looks[tournament.game].game, self.runtime.rng
                now = self.runtime.clock.of(tournament.guild).now()
                match = tournament.latest_matches[index]
                await tables.open(rounds.table_for(tournament, match, game, now, rng))
        await self.tournaments.rewrite(
            tournament.id, lambda t, _: t.with_match(index, has_opened=True).but(blocked_since=None)
        )

    async def _was_opened(self, tournament: Tournament, match: Match) -> bool:
        try:
            table = await self.runtime.tables.get(match.table)
        except Missing as missing:
            finished = await self.runtime.store.results.get(tournament.guild, match.table)
            return finished is not None or missing.reason is TableReason.UNREADABLE
        return table.channel == match.thread

    async def _attend(self, table_id: int) -> None:
        """Acts on what has happened at a table, and lets it go once the round is done with it."""
        tournament, match = self._match_at(table_id)
        table = None
        with suppress(Missing):
            table = await self.runtime.tables.get(table_id)
        if tournament and match and tournament.is_open and not match.placings:
            for person in _kicked_from(table) if table else ():
                await self.tournaments.change(tournament.id, entries.bar, person)
            if table and table.is_open and match.locked_at:
                await self._end_if_locked(tournament, table, match.locked_at + GRACE)
            if not match.has_opened or (table and (table.is_open or table.phase is Phase.ENDING)):
                return
            await self._count(tournament, match, table)
        if table and table.due_by:
            await self.runtime.tables.rewrite(table.id, _let_go)

    async def _end_if_locked(self, tournament: Tournament, table: Table, at: float) -> None:
        clock = self.tournaments.clock_of(tournament)
        if clock.now() < at:
            self.runtime.timers.at(clock, at, self._attend, table.id)
        else:
            await self.runtime.tables.change(table.id, endings.cut_short, Phase.EXPIRED)

    async def _count(self, tournament: Tournament, match: Match, table: Table | None) -> None:
        seats, basis = await self._seats_of(tournament, match, table)
        if not tournament.has_round_left:  # this table may be the one that decides the title
            await self._withdraw_those_gone(tournament)
        placings = scoring.placings(seats)
        await self.tournaments.change(tournament.id, rounds.record, match.table, placings, basis)

    async def _seats_of(
        self, tournament: Tournament, match: Match, table: Table | None
    ) -> tuple[tuple[Finisher, ...], Basis]:
        if finished := await self.runtime.store.results.get(tournament.guild, match.table):
            seats = finished.result.seats
            is_contest = sum(seat.own_moves > 0 for seat in seats) > 1
            return seats, Basis.RESULT if is_contest else Basis.UNPLAYED
        if table is None:
            log.warning("Table %d of a tournament is lost, and counts as a draw", match.table)
            return scoring.level(len(match.entrants)), Basis.UNPLAYED
        if table.is_contested:
            rest = await self.runtime.computers.rest_of(table)
            return scoring.played_out(table, rest), Basis.PLAYED_OUT
        return scoring.unplayed(table), Basis.UNPLAYED

    def _match_at(self, table_id: int) -> tuple[Tournament, Match] | tuple[None, None]:
        for tournament in self.tournaments.by_id.values():
            for match in tournament.latest_matches:
                if match.table == table_id:
                    return tournament, match
        return None, None


def _kicked_from(table: Table) -> list[int]:
    return [seat.person for seat in table.seats if seat.person and seat.presence is Presence.KICKED]


def _let_go(table: Table, now: float) -> Table:
    """Makes it an ordinary table, which may be deleted once it is closed."""
    return table.but(due_by=None)
