"""Whether the coach's figures mean something, and how long they take, in CPU seconds."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import sqrt
from random import Random, randrange
from statistics import fmean, median, stdev
from time import process_time

from bot.features.coach.puzzle_pages import DailyPuzzle, question
from bot.games.registry import LOOKS, locale_folders
from bot.ui.drawing.chart import chance_chart
from bot.words import ENGLISH, Catalogues
from games.coach import puzzle
from games.coach.advice import best_moves, evaluator_of, price
from games.coach.review import SMALLEST_MISTAKE, SeatRecord, review
from games.coach.situation import points_in
from games.coach.work import finish
from games.engine import Level, Move
from games.evaluator import Effort
from games.record import PackedRecord, Record
from games.win_chances import Plan

SEATS = range(4)
BANDS = ((0, 0.05), (0.05, 0.15), (0.15, 0.25), (0.25, 0.35), (0.35, 0.5), (0.5, 0.75), (0.75, 1.1))
PRICED_A_GAME = 4
PUZZLES = 10
THOROUGH = Plan(slack=1, most_moves=8, samples=400, rounds=8)


def mean_and_margin(values: Sequence[float]) -> str:
    return f"{100 * fmean(values):.1f} ±{196 * stdev(values) / sqrt(len(values)):.1f}"


def calibration(games: Sequence[Sequence[tuple[float, float]]]) -> Iterator[str]:
    """Takes each game's pairs of a chance and a result. The margin counts games, not pairs."""
    for low, high in BANDS:
        inside = [[pair for pair in pairs if low <= pair[0] < high] for pairs in games]
        if pooled := [pair for pairs in inside for pair in pairs]:
            given, won = map(fmean, zip(*pooled, strict=True))
            errors = (sum(result - won for _, result in pairs) for pairs in inside)
            margin = 1.96 * sqrt(sum(error**2 for error in errors)) / len(pooled)
            yield f"given {given:.1%}, won {won:.1%} ±{100 * margin:.1f} ({len(pooled)} positions)"


def timed(seconds: list[float], job: Callable, *args):
    start = process_time()
    result = job(*args)
    seconds.append(process_time() - start)
    return result


class Study:
    """One game with one set of options, at a table of four."""

    def __init__(self, look, options, seed: int) -> None:
        self.look, self.game, self.options, self.seed = look, look.game, options, seed
        self.explain = look.coaching.explain
        self.seconds = defaultdict(list)
        self.charted, self.priced, self.luck = [], [], []
        self.accuracy = defaultdict(list)
        self.covered, self.confirmed = [], []
        self.greedy = 0

    def among_equals(self, number: int) -> None:
        """Four normal computers: how often chances come true, and one seat's luck."""
        record = self._play([Level.NORMAL] * len(SEATS), number)
        results = [record.last_state().public.win_share(seat) for seat in SEATS]
        moves = self._moves(record)
        before = dict(points_in(record, moves))
        moments = [(p.state.view(seat), p.history) for p in before.values() for seat in SEATS]
        chances = evaluator_of(self.game).chances(moments)
        self.charted.append(list(zip(chances, results * len(before), strict=True)))
        self.priced.append([])
        for step in Random(number).sample(moves, PRICED_A_GAME):
            move = record.steps[step]
            prices = price(self.game, before[step].position(move.seat), Effort.QUICK)
            [made] = (each for each in prices if each.move == move)
            self.priced[-1].append((made.chance, results[move.seat]))
        seat = number % len(SEATS)
        unjudged = SeatRecord(PackedRecord.of(record), seat, results[seat], tuple(moves))
        self.luck.append(finish(review(unjudged, self.explain)).luck)

    def check_margins(self, number: int) -> None:
        """Holds a review's quick prices against a search that takes a hundred times as long."""
        record, thorough = self._play([Level.NORMAL] * len(SEATS), number), evaluator_of(self.game)
        thorough.plans = {Effort.DEEP: THOROUGH}
        step = Random(number).choice(self._moves(record))
        [(_, point)] = points_in(record, {step})
        position = point.position(record.steps[step].seat)
        best, *others = price(self.game, position, Effort.QUICK)
        deep = thorough.prices(position.view, position.history, Random(number), Effort.DEEP)
        losses = {each.move: each.loss for each in deep}
        for each in others[: THOROUGH.most_moves // 2]:
            gap = losses[each.move] - losses[best.move]
            self.covered.append(abs(gap - each.loss) <= each.loss_margin + 0.001)
            if each.is_clearly_worse and each.loss >= SMALLEST_MISTAKE:
                self.confirmed.append(gap > 0)

    def among_levels(self, number: int) -> None:
        """Each level at one table: their accuracy, and the time that reviews and hints take."""
        levels = [(*Level, Level.NORMAL)[(seat + number) % len(SEATS)] for seat in SEATS]
        record = self._play(levels, number)
        for level in Level:
            found = timed(self.seconds["review"], self._review, record, levels.index(level))
            if found.accuracy is not None:
                self.accuracy[level].append(found.accuracy)
        for step in Random(number).sample(self._moves(record), 2):
            so_far, seat = replace(record, steps=record.steps[:step]), record.steps[step].seat
            timed(self.seconds["hint"], best_moves, PackedRecord.of(so_far), seat, self.explain, 3)

    def puzzle(self, number: int, words) -> None:
        search = puzzle.find(self.game, self.options, f"{self.seed} {number}")
        found = timed(self.seconds["finding a puzzle"], finish, search)
        daily = DailyPuzzle(0, self.game.name, *puzzle.solve(found, self.explain))
        self.greedy += puzzle.greedy_move(self.game, daily.position) == found.prices[0].move

        def show() -> bytes:
            return question(daily, None, None, self.look, words, pictures=True).picture.draw()

        timed(self.seconds["showing a puzzle"], show)

    def _review(self, record: Record, seat: int):
        result = record.last_state().public.win_share(seat)
        found = finish(review(SeatRecord(PackedRecord.of(record), seat, result), self.explain))
        chance_chart(*found.chart, seat)
        return found

    def _play(self, levels: Sequence[Level], number: int) -> Record:
        return puzzle.computers_game(self.game, self.options, levels, f"{self.seed} {number}")

    @staticmethod
    def _moves(record: Record) -> list[int]:
        return [index for index, step in enumerate(record.steps) if isinstance(step, Move)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="a tenth as many for accuracy")
    parser.add_argument("--seed", type=int, default=randrange(10**9))
    arguments = parser.parse_args()
    words, priced = Catalogues(*locale_folders())[ENGLISH], []
    print(f"Seed {arguments.seed}. Margins are 95% intervals, in percentage points.")
    for look in LOOKS.values():
        for options in look.coaching.puzzle_options if look.coaching else ():
            study = Study(look, options, arguments.seed)
            for number in range(arguments.games):
                study.among_equals(number)
            for number in range(arguments.games // 2):
                study.check_margins(number)
            for number in range(max(2, arguments.games // 10)):
                study.among_levels(number)
            for number in range(PUZZLES):
                study.puzzle(number, words)
            priced += study.priced
            print(f"\n{look.game.name} {options}", *calibration(study.charted), sep="\n  ")
            print(f"  luck {mean_and_margin(study.luck)}")
            print(f"  gaps within their margin: {sum(study.covered)} of {len(study.covered)}")
            print(f"  mistakes confirmed: {sum(study.confirmed)} of {len(study.confirmed)}")
            for level, accuracies in study.accuracy.items():
                print(f"  accuracy of {level} {mean_and_margin(accuracies)}")
            print(f"  the greedy move solves {study.greedy} of {PUZZLES} puzzles")
            for name, seconds in study.seconds.items():
                print(f"  {name}: {median(seconds):.2f} s, at worst {max(seconds):.2f}", flush=True)
    print("\nThe prices of the moves made, in all those games", *calibration(priced), sep="\n  ")


if __name__ == "__main__":
    main()
