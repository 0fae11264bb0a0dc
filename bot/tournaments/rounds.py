"""From one round to the next, which nobody has to ask for."""

import math
from random import Random

from bot.tournaments import pairing, scoring
from bot.tournaments.tournament import Basis, Match, Placing, Stage, Tournament

BREAK_SECONDS = 15
"""Time to read the result. It is short because 32 tables can then take a minute to open."""
SIGN_UP_LIFE = 7 * 86400


def due_at(tournament: Tournament) -> float:
    """When `advance` has something to do."""
    lengths = {Stage.SIGN_UP: SIGN_UP_LIFE, Stage.BREAK: BREAK_SECONDS}
    return tournament.since + lengths.get(tournament.stage, math.inf)


def advance(tournament: Tournament, now: float, most_seats: int, rng: Random) -> Tournament:
    """Ends a break, or a sign-up that nobody has begun, if its time is up."""
    if now < due_at(tournament):
        return tournament
    if tournament.stage is Stage.SIGN_UP:
        return tournament.at_stage(Stage.EXPIRED, now)
    return begin_round(tournament, now, most_seats, rng)


def begin_round(tournament: Tournament, now: float, most_seats: int, rng: Random) -> Tournament:
    """With nobody left to play against, the standings so far are final."""
    if len(tournament.players) < 2:
        return tournament.at_stage(Stage.FINISHED, now)
    lines = [s for s in scoring.standings(tournament) if tournament.entrants[s.entrant].is_in]
    lines = sorted(rng.sample(lines, len(lines)), key=lambda line: line.place)
    earlier = [match.entrants for matches in tournament.rounds for match in matches]
    seatings = pairing.pair({line.entrant: line.points for line in lines}, earlier, most_seats)
    return tournament.but(
        rounds=(*tournament.rounds, tuple(Match(entrants=seating) for seating in seatings)),
        # Votes lapse, so that an old one cannot end the tournament later.
        entrants=tuple(each.but(vote=None, is_back=False) for each in tournament.entrants),
    ).at_stage(Stage.ROUND, now)


def record(
    tournament: Tournament, now: float, table: int, placings: tuple[Placing, ...], basis: Basis
) -> Tournament:
    """Counts a table that has closed, unless it is counted already."""
    for index, match in enumerate(tournament.matches):
        if match.table == table and not match.placings:
            tournament = tournament.with_match(index, placings=placings, basis=basis)
            for entrant, placing in zip(match.entrants, placings, strict=True):
                if placing.drops_out and not tournament.entrants[entrant].is_back:
                    tournament = tournament.with_entrant(entrant, is_in=False)
            if all(each.placings for each in tournament.matches):
                stage = Stage.BREAK if tournament.has_round_left else Stage.FINISHED
                return tournament.at_stage(stage, now)
    return tournament


def note_lock(tournament: Tournament, now: float, thread: int, is_locked: bool) -> Tournament:
    for index, match in enumerate(tournament.matches):
        if match.thread == thread and is_locked != (match.locked_at is not None):
            return tournament.with_match(index, locked_at=now if is_locked else None)
    return tournament
