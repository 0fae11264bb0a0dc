"""A match as a table: how it is set, when it has stalled, and how it counts with no result."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.tables import deadlines, endings, lobby, saving
from bot.tables.table import Phase, Seat, Table
from bot.tournaments.tournament import Match, Tournament
from games.engine import AnyGame, Step
from games.ratings import Finisher

GRACE = 60
"""Seconds for which a round waits for a table that is deserted or locked."""


def table_for(
    tournament: Tournament, match: Match, game: AnyGame, now: float, rng: Random
) -> Table:
    """An ordinary table, already begun."""
    entrants = (tournament.entrants[index] for index in match.entrants)
    table = Table(
        id=match.table,
        game=game,
        guild=tournament.guild,
        channel=match.thread,
        audience=tournament.channel,
        language=tournament.language,
        setup=tournament.setup,
        seats=tuple(
            Seat(
                person=each.person, name=each.name, moderator=each.moderator, erased=not each.person
            )
            for each in entrants
        ),
        moderator_has_stake=any(each.moderator for each in tournament.entrants),
        since=now,
    )
    return lobby.deal(table, now, rng)


def stalls_at(table: Table, match: Match, moved_at: float) -> float:
    """When a table is to be cut short, unless there is a move first.

    A running clock brings a move sooner than this. But the clock stops for someone whose rivals
    have all left, and a rival who leaves and comes back restarts it.
    """
    latest = moved_at + 2 * table.setup.clock + GRACE
    if match.locked_at is not None:
        latest = min(latest, max(moved_at, match.locked_at) + GRACE)
    return min(latest, table.since + GRACE) if deadlines.is_deserted(table) else latest


def played_out(table: Table, steps: Sequence[Step]) -> tuple[Finisher, ...]:
    """The seats of a stopped game once computers have finished it, so that stopping never pays."""
    ending = endings.cut_short(table, table.since, Phase.STOPPED)
    return saving.to_result(endings.finish(ending, table.since, steps), 0).seats


def unplayed(table: Table) -> tuple[Finisher, ...]:
    """The seats of a game in which fewer than two people moved. Those still there are level."""
    seats = saving.to_result(table, 0).seats
    return tuple(replace(seat, score=0, excused=not seat.quit) for seat in seats)


def unknown(match: Match) -> tuple[Finisher, ...]:
    """Level seats, for a table whose save cannot be read."""
    return (Finisher(None, "", 0, 0, 0, quit=False),) * len(match.entrants)
