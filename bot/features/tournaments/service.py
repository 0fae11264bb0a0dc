"""The saved tournaments. There are few, so all are read at the start."""

import logging
from collections.abc import Container

from bot.clock import Clock
from bot.features.tournaments import entries, schedule, scoring
from bot.features.tournaments.tournament import Stage, Tournament, TournamentReason
from bot.service import Missing, Service
from bot.timers import Timers
from storage.tournaments import SavedTournament, Tournaments

log = logging.getLogger(__name__)


class TournamentService(Service[Tournament]):
    kind = "tournaments"
    closed = TournamentReason.TOURNAMENT_OVER
    taken = TournamentReason.TOURNAMENT_HERE

    def __init__(self, rows: Tournaments, clock: Clock, timers: Timers) -> None:
        super().__init__(clock, timers)
        self.by_id: dict[int, Tournament] = {}
        self._rows = rows

    async def restore(self, games: Container[str]) -> None:
        self._last_id = await self._rows.last_id()
        for row in await self._rows.live():
            try:
                tournament = Tournament.model_validate_json(row.snapshot)
            except ValueError:
                tournament = None
            if tournament and tournament.game in games:
                self.by_id[row.id] = tournament
                self._list(row.id, row.guild, tournament.channel, tournament.is_open)
                self.last_reading = max(self.last_reading, tournament.since)
            else:
                log.error("Tournament %d cannot be read. It is set aside in the database.", row.id)
                await self._rows.set_aside(row.id)

    def open_in(self, channel: int) -> Tournament | None:
        return self.by_id.get(self.at(channel) or 0)

    def is_kept_for_next_week(self, channel: int) -> bool:
        """Whether a weekly night has just closed there, and its next sign-up is on its way."""
        return any(
            each.channel == channel and self._owes_sequel(each) for each in self.by_id.values()
        )

    async def retire(self, id: int) -> None:
        """Deletes one that is closed, once any next week's sign-up is saved."""
        if (closed := self.by_id.get(id)) and self._owes_sequel(closed):
            now, wall = self._clock.of(closed.guild).now(), self._clock.wall()
            await self.open(schedule.sequel(closed, self.new_id(), now, wall))
        await self.delete(id)

    def _owes_sequel(self, value: Tournament) -> bool:
        return not value.is_open and schedule.has_sequel(value) and not self.at(value.channel)

    def about(self, value: Tournament, person: int) -> dict[str, object]:
        part: dict[str, object] = {"channel": str(value.channel), "game": value.game}
        if value.organiser.person == person:
            part["as_organiser"] = value.organiser.model_dump(mode="json", exclude={"person"})
        if value.deed and value.deed.by.person == person:
            part[value.deed.act] = {"name": value.deed.by.name}
        if (index := value.index_of(person)) is not None:
            part["as_entrant"] = value.entrants[index].model_dump(mode="json", exclude={"person"})
            part["rounds"] = {
                number: match.placings[match.entrants.index(index)].model_dump(mode="json")
                for number, match in value.matches_of(index).items()
                if match.placings
            }
        return part

    def _without(self, value: Tournament, now: float, person: int) -> Tournament:
        return entries.erase(value, now, person)

    def _lose_channel(self, value: Tournament, now: float) -> Tournament:
        return value if value.stage is Stage.GONE else value.at_stage(Stage.GONE, now)

    async def _find(self, person: int) -> list[int]:
        return [
            each.id
            for each in self.by_id.values()
            if each.organiser.person == person
            or each.index_of(person) is not None
            or (each.deed and each.deed.by.person == person)
        ]

    async def _read(self, id: int) -> Tournament:
        if id not in self.by_id:
            raise Missing(self.closed)
        return self.by_id[id]

    async def _write(self, value: Tournament, before: Tournament | None) -> Tournament:
        has_ended = value.has_results and not value.is_open
        result = scoring.result_of(value, self._clock.wall()) if has_ended else None
        await self._rows.save(
            SavedTournament(value.id, value.guild, value.model_dump_json()), result
        )
        self.by_id[value.id] = value
        return value

    async def _delete(self, id: int) -> None:
        await self._rows.delete(id)
        self.by_id.pop(id, None)
