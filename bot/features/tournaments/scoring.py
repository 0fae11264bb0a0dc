"""What a table is worth to each seat, the standings that follow, and who gets the title."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from bot.features.tournaments.tournament import Basis, Placing, Stage, Tournament
from bot.tables import endings, saving
from bot.tables.table import Phase, Table
from games import ratings
from games.engine import Step
from games.ratings import Finisher
from storage.tournaments import Standing, TournamentResult

FIRST_PLACE = 12
"""Points. Last place gets none, and the places between are evenly spaced, so that a seat is worth
half of this on average at a table of any size."""
_USUAL_TABLE = 4


def placings(seats: Sequence[Finisher]) -> tuple[Placing, ...]:
    """Ties split their places' points. Someone who did not turn up gets none.

    A game may be cut short before someone's first turn, and they are then `excused`.
    """
    turned_up = [seat.own_moves > 0 or seat.excused for seat in seats]
    merits = [(up, -place) for up, place in zip(turned_up, ratings.places(seats), strict=True)]
    total = sum(max(seat.score, 0) for seat in seats)

    def placing(index: int, seat: Finisher) -> Placing:
        if not turned_up[index]:
            return Placing(points=0, is_win=False, share=0, drops_out=True)
        merit = merits[index]
        beaten = sum(other < merit for other in merits) + (merits.count(merit) - 1) / 2
        share = max(seat.score, 0) * len(seats) / total if total else 1
        return Placing(
            points=FIRST_PLACE * beaten / (len(seats) - 1),
            is_win=merit == max(merits) != min(merits),
            share=0 if seat.gave_up else share / _USUAL_TABLE,
            drops_out=seat.gone,
        )

    return tuple(placing(index, seat) for index, seat in enumerate(seats))


def played_out(table: Table, steps: Sequence[Step]) -> tuple[Finisher, ...]:
    """The seats of a stopped game once computers have finished it, so that stopping never pays."""
    ending = endings.cut_short(table, table.since, Phase.STOPPED)
    return saving.to_result(endings.with_steps(ending, steps), 0).seats


def unplayed(table: Table) -> tuple[Finisher, ...]:
    """The seats of a game in which fewer than two people moved. Those still there are level."""
    seats = zip(saving.to_result(table, 0).seats, table.seats, strict=True)
    return tuple(replace(finisher, score=0, excused=seat.is_here) for finisher, seat in seats)


def level(count: int) -> tuple[Finisher, ...]:
    """The seats of a table whose save cannot be read."""
    return (Finisher(None, "", 0, 0, 0, quit=False, excused=True),) * count


def standings(tournament: Tournament) -> list[Standing]:
    """Best first: the title's winners, any final's players in its order, and then by `_merit`."""
    earned = defaultdict[int, list[Placing]](list, {index: [] for index in tournament.players})
    in_final: dict[int, float] = {}
    contenders = set()
    for match in (match for matches in tournament.rounds for match in matches):
        for seat, index in enumerate(match.entrants):
            own = match.placings[seat : seat + 1]
            if match is not tournament.final:
                earned[index] += own
            elif own:
                in_final[index] = own[0].points
            if own and own[0].points and match.basis is not Basis.UNPLAYED:
                contenders.add(index)
    merits = {index: (in_final.get(index, -1), *_merit(each)) for index, each in earned.items()}
    winners = _winners(tournament, merits, contenders.intersection(tournament.players))
    ranks = {index: (index in winners, merit) for index, merit in merits.items()}
    order = sorted(sorted(ranks), key=ranks.__getitem__, reverse=True)
    ranked = [ranks[index] for index in order]
    return [
        Standing(
            index,
            tournament.entrants[index].person,
            tournament.entrants[index].name,
            1 + ranked.index(ranks[index]),
            *merits[index][1:],
            has_title=index in winners,
            withdrew=not tournament.entrants[index].is_in,
            in_final=index in in_final,
        )
        for index in order
    ]


def result_of(tournament: Tournament, finished_at: float) -> TournamentResult:
    return TournamentResult(
        id=tournament.id,
        guild=tournament.guild,
        channel=tournament.channel,
        game=tournament.game,
        finished_at=finished_at,
        rounds=len(tournament.rounds),
        is_complete=tournament.stage is Stage.FINISHED,
        standings=tuple(standings(tournament)),
        name=tournament.name,
        league=tournament.weekly.league if tournament.weekly else None,
    )


def _winners(
    tournament: Tournament, merits: Mapping[int, tuple[float, ...]], contenders: set[int]
) -> set[int]:
    """The best of those who are still in, and have won points in a game that two people played."""
    if tournament.stage is not Stage.FINISHED or len(set(merits.values())) < 2:
        return set()
    return {i for i in contenders if merits[i] == max(merits[other] for other in contenders)}


def _merit(earned: Sequence[Placing]) -> tuple[float, int, float]:
    """Points, wins and share. The share is rounded as it is shown, so that ties can be seen."""
    share = round(fmean(each.share for each in earned), 3) if earned else 0
    return sum(each.points for each in earned), sum(each.is_win for each in earned), share
