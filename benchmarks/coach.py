"""Whether the coach's figures mean something, and how long they take, in CPU seconds."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from math import sqrt
from random import Random, randrange
from statistics import fmean, median, stdev
from time import process_time

from bot.features.coach.puzzle_pages import DailyPuzzle, question
from bot.games.registry import LOOKS, locale_folders
from bot.ui.drawing.chart import chance_chart
from bot.words import ENGLISH, Catalogues
from games.coach import puzzle
from games.coach.advice import Why, best_moves, evaluator_of, price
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
RANDOM = "random"
FALLIBLE = (Level.EASY, Level.NORMAL)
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


def with_figures(whys: Sequence[Why]) -> str:
    kinds = ", ".join(f"{name} {n}" for name, n in Counter(w.name for w in whys).most_common())
    return f"{sum(bool(why.figures) for why in whys)} of {len(whys)} ({kinds})"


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
        self.mistakes, self.wrong_answers = [], []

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
        """Each level and a random player at one table: their accuracy, and the coach's time."""
        levels = [(*Level, RANDOM)[(seat + number) % len(SEATS)] for seat in SEATS]
        record = self._play(levels, number)
        for seat, level in enumerate(levels):
            found = timed(self.seconds["review"], self._review, record, seat)
            if found.accuracy is not None:
                self.accuracy[level].append(found.accuracy)
            if level in FALLIBLE:
                self.mistakes += [mistake.played.why for mistake in found.mistakes]
        for step in Random(number).sample(self._moves(record), 2):
            so_far, seat = replace(record, steps=record.steps[:step]), record.steps[step].seat
            timed(self.seconds["hint"], best_moves, PackedRecord.of(so_far), seat, self.explain, 3)

    def more_mistakes(self, number: int) -> None:
        """The mistakes that reviews show to easy and normal computers."""
        record = self._play(FALLIBLE * 2, -1 - number)
        for seat in SEATS:
            self.mistakes += [mistake.played.why for mistake in self._review(record, seat).mistakes]

    def puzzle(self, number: int, words) -> None:
        search = puzzle.find(self.game, self.options, f"{self.seed} {number}")
        found = timed(self.seconds["finding a puzzle"], finish, search)
        daily = DailyPuzzle(0, self.game.name, *puzzle.solve(found, self.explain))
        self.greedy += puzzle.greedy_move(self.game, daily.position) == found.prices[0].move
        self.wrong_answers += [advice.why for advice in daily.moves[1:]]

        def show() -> bytes:
            return question(daily, None, None, self.look, words, pictures=True).picture.draw()

        timed(self.seconds["showing a puzzle"], show)

    def _review(self, record: Record, seat: int):
        result = record.last_state().public.win_share(seat)
        found = finish(review(SeatRecord(PackedRecord.of(record), seat, result), self.explain))
        chance_chart(*found.chart, seat)
        return found

    def _play(self, levels: Sequence[Level], number: int) -> Record:
        game, rng = self.game, Random(f"{self.seed} {number}")

        def choose(view, history) -> Move:
            if levels[view.seat] == RANDOM:
                return rng.choice(game.moves(view))
            return game.choose(view, history, levels[view.seat], rng)

        _, steps = game.play_out(game.start(len(levels), self.options), (), choose, rng)
        return Record(game, ("",) * len(levels), self.options, tuple(steps))

    @staticmethod
    def _moves(record: Record) -> list[int]:
        return [index for index, step in enumerate(record.steps) if isinstance(step, Move)]


def check_chances(study: Study, games: int) -> None:
    for number in range(games):
        study.among_equals(number)
    for number in range(games // 2):
        study.check_margins(number)
    print(*(f"  {band}" for band in calibration(study.charted)), sep="\n")
    print(f"  luck {mean_and_margin(study.luck)}")
    print(f"  gaps within their margin: {sum(study.covered)} of {len(study.covered)}")
    print(f"  mistakes confirmed: {sum(study.confirmed)} of {len(study.confirmed)}")


def check_reviews(study: Study, games: int, mistakes: int) -> None:
    for number in range(games):
        study.among_levels(number)
    for number in count():
        if len(study.mistakes) >= mistakes:
            break
        study.more_mistakes(number)
    for level, accuracies in study.accuracy.items():
        print(f"  accuracy of {level} {mean_and_margin(accuracies)}")
    print(f"  mistakes whose reason has figures: {with_figures(study.mistakes)}", flush=True)


def check_puzzles(study: Study, puzzles: int) -> None:
    words = Catalogues(*locale_folders())[ENGLISH]
    for number in range(puzzles):
        study.puzzle(number, words)
    print(f"  the greedy move solves {study.greedy} of {puzzles} puzzles")
    print(f"  wrong answers whose reason has figures: {with_figures(study.wrong_answers)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for the chances; 0 skips them")
    parser.add_argument("--reviews", type=int, default=10, help="games for accuracy")
    parser.add_argument("--mistakes", type=int, default=200, help="the fewest for each game")
    parser.add_argument("--puzzles", type=int, default=10, help="for each edition of each game")
    parser.add_argument("--seed", type=int, default=randrange(10**9))
    arguments, priced = parser.parse_args(), []
    print(f"Seed {arguments.seed}. Margins are 95% intervals, in percentage points.")
    for look in LOOKS.values():
        editions = look.coaching.puzzle_options if look.coaching else ()
        for options in editions:
            print(f"\n{look.game.name} {options}")
            study = Study(look, options, arguments.seed)
            if arguments.games:
                check_chances(study, arguments.games)
            check_reviews(study, arguments.reviews, arguments.mistakes // len(editions))
            check_puzzles(study, arguments.puzzles)
            priced += study.priced
            for name, seconds in study.seconds.items():
                print(f"  {name}: {median(seconds):.2f} s, at worst {max(seconds):.2f}", flush=True)
    if priced:
        print(
            "\nThe prices of the moves made, in all those games", *calibration(priced), sep="\n  "
        )


if __name__ == "__main__":
    main()
