"""Who sits with whom in a round, and in which seat."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, islice, permutations, product
from typing import TypeAlias

Seating: TypeAlias = tuple[int, ...]
"""The players at one table, in seat order."""

BEST_SIZE = 4
REPEAT_COST = 100
"""Two players at one table cost the square of the gap in their points. Meeting again adds this,
which is a little more than it costs to swap two players who are one place's points apart."""
MOST_DRIFT = 6
"""A player takes another's seat only if their points are this near to those that earned it."""
_TABLES_APART = 3
"""How far up or down the standings a swap is looked for."""


def table_sizes(players: int, most_seats: int) -> list[int]:
    """As even as can be, largest first. `most_seats` is the game's own limit."""
    count = -(-players // min(BEST_SIZE, most_seats))
    if count > 1 and players < 3 * count and players <= most_seats * (count - 1):
        count -= 1  # one table of five is better than a three and a two
    size, larger = divmod(players, count)
    return [size + 1] * larger + [size] * (count - larger)


def pair(points: Mapping[int, float], earlier: Sequence[Seating], most_seats: int) -> list[Seating]:
    """Seats everyone in `points`, which lists at least two players in order of standing."""
    ranked = iter(points)
    tables = [list(islice(ranked, size)) for size in table_sizes(len(points), most_seats)]
    _avoid_repeats(tables, points, earlier)
    seats = defaultdict[int, list[float]](list)
    for seating in earlier:
        for seat, player in enumerate(seating):
            seats[player].append(seat / (len(seating) - 1))

    def claim(player: int) -> tuple[int, float]:
        """Whoever has started least often goes first, and then whoever has sat latest."""
        return seats[player].count(0), sum(0.5 - lateness for lateness in seats[player])

    for table in tables:
        table.reverse()  # where claims are equal, the lower standing gets the earlier seat
    return [tuple(sorted(table, key=claim)) for table in tables]


def _avoid_repeats(
    tables: list[list[int]], points: Mapping[int, float], earlier: Sequence[Seating]
) -> None:
    """Swaps players between tables for as long as that lowers the cost."""
    met = Counter(two for seating in earlier for two in permutations(seating, 2))
    earned = [[points[player] for player in table] for table in tables]

    def cost(player: int, table: list[int], seat: int) -> float:
        return sum(
            (points[player] - points[other]) ** 2 + REPEAT_COST * met[player, other] ** 2
            for other in table[:seat] + table[seat + 1 :]
        )

    def fits(player: int, table: int, seat: int) -> bool:
        return abs(points[player] - earned[table][seat]) <= MOST_DRIFT

    def has_repeat(table: list[int]) -> bool:
        return any(two in met for two in combinations(table, 2))

    near = [(a, b) for a, b in combinations(range(len(tables)), 2) if b - a <= _TABLES_APART]
    has_swapped = True
    while has_swapped:
        has_swapped = False
        for a, b in near:
            upper, lower = tables[a], tables[b]
            if has_repeat(upper) or has_repeat(lower):
                for i, j in product(reversed(range(len(upper))), range(len(lower))):
                    down, up = upper[i], lower[j]
                    before = cost(down, upper, i) + cost(up, lower, j)
                    after = cost(up, upper, i) + cost(down, lower, j)
                    if after < before and fits(up, a, i) and fits(down, b, j):
                        upper[i], lower[j], has_swapped = up, down, True
