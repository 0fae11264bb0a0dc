"""From one round to the next, which nobody has to ask for."""

import math
from random import Random

from bot.features.tournaments import pairing, scoring
from bot.features.tournaments.tournament import (
    FINALISTS,
    TIME_LIMITS,
    Basis,
    Match,
    Placing,
    Stage,
    Tournament,
)
from bot.tables import lobby
from bot.tables.deadlines import CLOSED_LIFE
from bot.tables.table import Presence, Seat, Table
from games.engine import AnyGame

BREAK_SECONDS = 15
"""Time to read the result. It is short because 32 tables can then take a minute to open."""
SIGN_UP_LIFE = 7 * 86400
BLOCKED_LIFE = 86400
"""How long Discord may refuse to open a round's tables."""


def due_at(tournament: Tournament) -> float:
    """When `advance` has something to do or, once it is closed, when to delete it."""
    if tournament.awaited:  # `schedule` looks after it
        return math.inf
    if tournament.stage is Stage.ROUND:
        return (tournament.blocked_since or math.inf) + BLOCKED_LIFE
    lengths = {Stage.SIGN_UP: SIGN_UP_LIFE, Stage.BREAK: BREAK_SECONDS}
    return tournament.since + lengths.get(tournament.stage, CLOSED_LIFE)


def advance(tournament: Tournament, now: float, most_seats: int, rng: Random) -> Tournament:
    """Ends a break, or closes a tournament that has waited too long, if its time is up."""
    if now < due_at(tournament):
        return tournament
    if tournament.stage is Stage.BREAK:
        return begin_round(tournament, now, most_seats, rng)
    return tournament.at_stage(Stage.EXPIRED, now)


def begin_round(tournament: Tournament, now: float, most_seats: int, rng: Random) -> Tournament:
    """With nobody left to play against, the standings so far are final."""
    if len(tournament.players) < 2:
        return tournament.at_stage(Stage.FINISHED, now)
    lines = [s for s in scoring.standings(tournament) if tournament.entrants[s.entrant].is_in]
    lines = sorted(rng.sample(lines, len(lines)), key=lambda line: line.place)
    if not tournament.has_round_left:
        lines = lines[: min(FINALISTS, most_seats)]
    earlier = [match.entrants for matches in tournament.rounds for match in matches]
    seatings = pairing.pair({line.entrant: line.points for line in lines}, earlier, most_seats)
    return tournament.but(
        rounds=(*tournament.rounds, tuple(Match(entrants=seating) for seating in seatings)),
        # Votes lapse, so that an old one cannot end the tournament later.
        entrants=tuple(each.but(vote=None, is_back=False) for each in tournament.entrants),
    ).at_stage(Stage.ROUND, now)


def table_for(
    tournament: Tournament, match: Match, game: AnyGame, now: float, rng: Random
) -> Table:
    """A match's table, already begun."""
    entrants = [tournament.entrants[index] for index in match.entrants]
    table = Table(
        id=match.table,
        game=game,
        guild=tournament.guild,
        channel=match.thread,
        audience=tournament.channel,
        language=tournament.language,
        setup=tournament.setup,
        seats=tuple(
            Seat(person=e.person, name=e.name, moderator=e.moderator, erased=not e.person)
            for e in entrants
        ),
        moderator_has_stake=any(each.moderator for each in tournament.entrants),
        since=now,
        due_by=now + TIME_LIMITS[tournament.setup.clock],
    )
    for seat, entrant in enumerate(entrants):
        if entrant.person and not entrant.is_in:  # since the round began
            table = table.without(seat, Presence.KICKED if entrant.is_barred else Presence.LEFT)
    return lobby.deal(table, now, rng)


def record(
    tournament: Tournament, now: float, table: int, placings: tuple[Placing, ...], basis: Basis
) -> Tournament:
    """Counts a table that has closed, unless it is counted already."""
    for index, match in enumerate(tournament.matches):
        if match.table == table and not match.placings:
            staying = (i for i in tournament.players if not tournament.entrants[i].is_back)
            dropped = (i for i, own in zip(match.entrants, placings, strict=True) if own.drops_out)
            withdrew = tuple(sorted({*staying} & {*dropped}))
            tournament = tournament.with_match(
                index, placings=placings, basis=basis, withdrew=withdrew
            )
            for entrant in withdrew:
                tournament = tournament.with_entrant(entrant, is_in=False)
            if all(each.placings for each in tournament.matches):
                goes_on = tournament.has_round_left or tournament.has_final_left
                return tournament.at_stage(Stage.BREAK if goes_on else Stage.FINISHED, now)
    return tournament


def note_blocked(tournament: Tournament, now: float) -> Tournament:
    is_news = tournament.matches and tournament.blocked_since is None
    return tournament.but(blocked_since=now) if is_news else tournament


def note_lock(tournament: Tournament, now: float, thread: int, is_locked: bool) -> Tournament:
    for index, match in enumerate(tournament.matches):
        if match.thread == thread and is_locked != (match.locked_at is not None):
            return tournament.with_match(index, locked_at=now if is_locked else None)
    return tournament
