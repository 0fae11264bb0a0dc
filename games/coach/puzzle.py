"""Finds a puzzle: a position from a game between computers in which one move is clearly best."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from games.coach.advice import Advice, Explain, coached, explained, price
from games.coach.situation import Situation, last_position, points_in
from games.coach.work import Work, job
from games.engine import AnyGame, Frozen, Level, Move
from games.evaluator import Effort, Price
from games.record import PackedRecord, Record

PLAYERS = 4
CLEAR_LEAD = 0.05
"""The least by which the best move's chance beats the next one's."""
NOISE_MULTIPLE = 2
"""That lead is also at least this many times its margin, in every check."""
CHECKS = 2
FEWEST_MOVES = 4
AS_GOOD_AS_WON = 0.8
"""If the second best move has this chance, the choice is too dull for a puzzle."""
TRICKY_SHARE = 0.8
"""The share of puzzles for which the greedy move has to be wrong."""
TRICKY_GAMES = 25
"""After this many games, the search settles for a puzzle that the greedy move may solve."""
MOST_GAMES = 200

_POSITIONS_A_JOB = 4


class Puzzle(NamedTuple):
    record: PackedRecord
    """The game up to the position."""
    prices: tuple[Price, ...]
    """Every legal move, best first."""


class NoPuzzle(Exception):
    """No position in `MOST_GAMES` games had a move that was clearly best."""


def find(game: AnyGame, options: Frozen, seed: str) -> Work[Puzzle]:
    """Searches games between computers for a puzzle. The same seed finds the same one."""
    wants_tricky = Random(f"tricky {seed}").random() < TRICKY_SHARE
    for number in range(MOST_GAMES):
        record, steps = yield from job(_play, game, options, f"{number} {seed}")
        must_be_tricky = wants_tricky and number < TRICKY_GAMES
        for first in range(0, len(steps), _POSITIONS_A_JOB):
            some = steps[first : first + _POSITIONS_A_JOB]
            for start, move in (yield from job(_promising, record, some, must_be_tricky)):
                if puzzle := (yield from _check(start, move)):
                    return puzzle
    raise NoPuzzle(seed)


def solve(puzzle: Puzzle, explain: Explain) -> tuple[Situation, list[Advice]]:
    """The position, and every move with its reason, best first."""
    position = last_position(puzzle.record, puzzle.prices[0].move.seat)
    return position, explained(position, puzzle.prices, explain)


def computers_game(game: AnyGame, options: Frozen, levels: Sequence[Level], seed: str) -> Record:
    """A whole game between computers of those levels."""
    unplayed = Record(game, ("",) * len(levels), options, ())
    return replace(unplayed, steps=tuple(unplayed.play_out(levels, Random(seed))))


def _play(game: AnyGame, options: Frozen, seed: str) -> tuple[PackedRecord, list[int]]:
    """A game, and the indices of the moves in its second half, in a random order.

    Clear best moves are commonest late in a game, and where easy computers have overlooked them.
    """
    record = computers_game(game, options, [Level.EASY] * PLAYERS, seed)
    moves = [index for index, step in enumerate(record.steps) if isinstance(step, Move)]
    later = moves[len(moves) // 2 :]
    return PackedRecord.of(record), Random(seed).sample(later, len(later))


def _promising(
    packed: PackedRecord, steps: Sequence[int], must_be_tricky: bool
) -> list[tuple[PackedRecord, Move]]:
    """Each of those positions that has a clear best move in a quick search, with that move."""
    record, game, found = packed.unpack(), packed.game, []
    for step, point in points_in(record, steps):
        position = point.position(point.state.public.due[0])
        if len(game.moves(position.view)) >= FEWEST_MOVES:
            best, second, *_ = price(game, position, Effort.QUICK)
            matters = second.loss >= CLEAR_LEAD and second.chance < AS_GOOD_AS_WON
            if matters and not (must_be_tricky and best.move == greedy_move(game, position)):
                start = replace(record, steps=record.steps[:step])
                found.append((PackedRecord.of(start), best.move))
    return found


def greedy_move(game: AnyGame, position: Situation) -> Move:
    """The normal computer's move, which takes the most points at once."""
    return game.choose(position.view, position.history, Level.NORMAL, Random(0))


def _check(record: PackedRecord, move: Move) -> Work[Puzzle | None]:
    """The puzzle, if its move is clearly best in each of a few deep searches, and we can say why.

    Many positions are tried, so one search could pass a position by chance.
    """
    for attempt in range(CHECKS):
        best, *others = prices = yield from job(_deep_prices, record, move.seat, attempt)
        if best.move != move or not all(map(_is_far_behind, others)):
            return None
    puzzle = Puzzle(record, tuple(prices))
    return puzzle if (yield from job(_is_explained, puzzle)) else None


def _is_explained(puzzle: Puzzle) -> bool:
    """Whether every wrong answer would be told where it falls short."""
    _, (_, *wrong) = solve(puzzle, coached(puzzle.record.game).explain)
    return all(each.why.figures for each in wrong)


def _is_far_behind(move: Price) -> bool:
    return move.loss >= max(CLEAR_LEAD, NOISE_MULTIPLE * move.loss_margin)


def _deep_prices(record: PackedRecord, seat: int, attempt: int) -> list[Price]:
    return price(record.game, last_position(record, seat), Effort.DEEP, attempt)
