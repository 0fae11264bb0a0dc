"""What a table is worth to each seat, and the standings that follow."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from bot.tournaments.tournament import Placing, Stage, Tournament
from games import ratings
from games.ratings import Finisher
from storage.tournaments import Standing

FIRST_PLACE = 12
"""Points. Last place gets none, and the places between are evenly spaced, so that a seat is worth
half of this on average at a table of any size."""
_USUAL_TABLE = 4


def placings(seats: Sequence[Finisher], was_cut_short: bool = False) -> tuple[Placing, ...]:
    """Ties split their places' points. Someone who gave up without a move gets none."""
    showed_up = [seat.own_moves > 0 or not seat.gave_up for seat in seats]
    merits = [(up, -place) for up, place in zip(showed_up, ratings.places(seats), strict=True)]
    total = sum(max(seat.score, 0) for seat in seats)

    def placing(index: int, seat: Finisher) -> Placing:
        merit = merits[index]
        beaten = sum(other < merit for other in merits) + (merits.count(merit) - 1) / 2
        share = max(seat.score, 0) * len(seats) / total if total else 1
        # A game that was cut short may have ended before their first turn.
        never_moved = not seat.own_moves and (seat.gave_up or not was_cut_short)
        return Placing(
            points=FIRST_PLACE * beaten / (len(seats) - 1) if showed_up[index] else 0,
            is_win=showed_up[index] and merit == max(merits) != min(merits),
            share=0 if seat.gave_up else share / _USUAL_TABLE,
            drops_out=never_moved or seat.gone,
        )

    return tuple(placing(index, seat) for index, seat in enumerate(seats))


def standings(tournament: Tournament) -> list[Standing]:
    """Best first: by points, then wins, then the average share of the tables' scores."""
    earned = defaultdict[int, list[Placing]](list, {index: [] for index in tournament.players})
    for matches in tournament.rounds:
        for match in matches:
            for seat, index in enumerate(match.entrants):
                earned[index] += match.placings[seat : seat + 1]
    merits = {index: _merit(each) for index, each in earned.items()}
    order = sorted(sorted(merits), key=merits.__getitem__, reverse=True)
    ranked = [merits[index] for index in order]
    has_winner = tournament.stage is Stage.FINISHED and len(set(ranked)) > 1
    return [
        Standing(
            index,
            tournament.entrants[index].person,
            tournament.entrants[index].name,
            1 + ranked.index(merits[index]),
            *merits[index],
            has_title=has_winner and merits[index] == ranked[0],
        )
        for index in order
    ]


def _merit(earned: Sequence[Placing]) -> tuple[float, int, float]:
    """The share is rounded as it is shown, so that no tie is broken by what nobody can see."""
    share = round(fmean(each.share for each in earned), 3) if earned else 0
    return sum(each.points for each in earned), sum(each.is_win for each in earned), share
