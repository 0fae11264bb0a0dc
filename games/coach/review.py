"""A look back at one seat's game: its chance to win, its decisions, and its luck."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from games.coach.advice import Advice, Explain, coached, evaluator_of, explained, price
from games.coach.situation import GamePoint, Situation, points_in
from games.coach.work import Work, job
from games.engine import Event, Move, Step, View
from games.evaluator import Effort, Moment, Price
from games.record import PackedRecord

MISTAKES_SHOWN = 3
SMALLEST_MISTAKE = 0.01
"""However sure the evaluator is, a smaller loss is not worth a player's attention."""
RANDOM_ACCURACY = 0.25
"""The accuracy of someone who loses as much as moves picked at random would."""
SECOND_LOOKS = 4
"""How many of the costliest decisions are priced again, with more effort and fresh samples."""

# More than real games have. They bound the work on a game that was dragged out on purpose.
MOST_DECISIONS = 80
MOST_CHANCE_STEPS = 160
MOST_CHART_POINTS = 160

_DECISIONS_A_JOB = 4
_CHANCE_STEPS_A_JOB = 8
_EVENTS_KEPT = 200
"""How much of its history a mistake keeps. A long one would be slow to send back from a job."""


@dataclass(frozen=True)
class SeatRecord:
    """One seat's part in a finished game."""

    record: PackedRecord
    seat: int
    result: float
    """Its share of the win."""
    stand_ins: tuple[int, ...] = ()
    """The indices of the steps that a computer made in a person's place, or hinted at."""
    own_moves: int | None = None
    """How many moves the person made, if that is known."""


class JudgedMove(NamedTuple):
    """A move that the person made, beside all that they had."""

    step: int
    played: Price
    prices: tuple[Price, ...]
    """Best first."""

    @property
    def best(self) -> Price:
        return self.prices[0]

    @property
    def loss(self) -> float:
        return _clear_loss(self.played)

    @property
    def random_loss(self) -> float:
        """What a move picked at random would have lost. It is 0 if there was no real choice."""
        return fmean(map(_clear_loss, self.prices))


class Mistake(NamedTuple):
    step: int
    position: Situation
    played: Advice
    moves: tuple[Advice, ...]
    """Every legal move, best first."""

    @property
    def better(self) -> Advice:
        return self.moves[0]


class Habit(NamedTuple):
    """The kind of mistake that cost most in all."""

    name: str
    times: int
    never_made: tuple[str, ...]
    """The types of move that would have spared a mistake, and that the seat made not once."""


class Chart(NamedTuple):
    """A seat's chance to win through a game."""

    chances: tuple[float, ...]
    """Before each move of the game, and at its end."""
    payouts: tuple[int, ...]
    """Where each payout came, as an index into `chances`."""
    mistakes: tuple[int, ...]
    """Where the review's mistakes were made, worst first, likewise."""


@dataclass(frozen=True)
class Review:
    """How one seat's game went. `start`, `luck` and `skill` add up to `result`."""

    start: float
    """An even share of the win."""
    result: float
    luck: float
    decisions: tuple[JudgedMove, ...]
    """The real choices that the person made."""
    mistakes: tuple[Mistake, ...]
    """The worst decisions, worst first."""
    habit: Habit | None
    chart: Chart

    @property
    def accuracy(self) -> float | None:
        return accuracy(self.decisions)

    @property
    def skill(self) -> float:
        """All that was not luck: how the seat played, against how the others did."""
        return self.result - self.start - self.luck

    def in_percent(self) -> tuple[int, int, int, int]:
        """`start`, `luck`, `skill` and `result`, rounded so that they still add up."""
        start, luck, result = (round(100 * share) for share in (self.start, self.luck, self.result))
        return start, luck, result - start - luck, result


def accuracy(decisions: Sequence[JudgedMove]) -> float | None:
    """How well the moves were chosen: 1 if each was the best, and `RANDOM_ACCURACY` at random.

    Equal losses take equal shares of it, so it nears 0 and never passes it.
    """
    at_random = sum(decision.random_loss for decision in decisions)
    lost = sum(decision.loss for decision in decisions)
    return RANDOM_ACCURACY ** (lost / at_random) if at_random else None


def review(played: SeatRecord, explain: Explain) -> Work[Review]:
    """Reviews one seat's game, in short jobs."""
    decisions, checked = yield from _judge(played)
    mistakes = []
    for decision in _costliest([each for each in checked if each.loss])[:MISTAKES_SHOWN]:
        mistakes.append((yield from job(_mistake, played, decision, explain)))
    habit = yield from job(_habit, played, [each for each in decisions if each.loss])
    luck = 0.0
    for steps in _batches((yield from job(_chance_steps, played)), _CHANCE_STEPS_A_JOB):
        luck += yield from job(luck_of, played, steps)
    chart = yield from job(_chart, played, [mistake.step for mistake in mistakes])
    start = 1 / played.record.players
    return Review(start, played.result, luck, decisions, tuple(mistakes), habit, chart)


def measure_accuracy(played: SeatRecord) -> Work[float | None]:
    """A review's accuracy, without the rest of its work."""
    decisions, _ = yield from _judge(played)
    return accuracy(decisions)


def _judge(played: SeatRecord) -> Work[tuple[tuple[JudgedMove, ...], list[JudgedMove]]]:
    """All real choices, and those that had a second look.

    Of many noisy prices, the largest losses are the likeliest to be overstated, so a decision is
    shown as a mistake only if it is one on fresh samples too.
    """
    found: list[JudgedMove] = []
    for steps in _batches((yield from job(_own_steps, played)), _DECISIONS_A_JOB):
        found += yield from job(_decisions, played, steps, Effort.QUICK)
    checked: list[JudgedMove] = []
    for decision in _costliest(found):
        checked += yield from job(_decisions, played, [decision.step], Effort.DEEP)
    latest = {decision.step: decision for decision in (*found, *checked)}
    return tuple(decision for decision in latest.values() if decision.random_loss), checked


def _costliest(decisions: Sequence[JudgedMove]) -> list[JudgedMove]:
    """The few decisions that lost most. A good move that was missed turn after turn counts once."""
    lessons: dict[Move, JudgedMove] = {}
    for decision in sorted(decisions, key=lambda each: -each.played.loss):
        if decision.played.loss >= SMALLEST_MISTAKE:
            lessons.setdefault(decision.best.move, decision)
    return list(lessons.values())[:SECOND_LOOKS]


def _clear_loss(move: Price) -> float:
    """What a move lost, or 0 if that is too small or too uncertain to blame anyone for."""
    return move.loss if move.is_clearly_worse and move.loss >= SMALLEST_MISTAKE else 0


def _batches(steps: Sequence[int], size: int) -> list[Sequence[int]]:
    return [steps[first : first + size] for first in range(0, len(steps), size)]


class _Replay:
    """The points of a game that a review looks at. Each list holds indices of steps."""

    def __init__(self, played: SeatRecord) -> None:
        record = played.record.unpack()
        self.steps = steps = record.steps
        moves = [index for index, step in enumerate(steps) if isinstance(step, Move)]
        chance = [index for index, step in enumerate(steps) if not isinstance(step, Move)]
        self.own = _own(played, steps)
        self.chance = chance[-MOST_CHANCE_STEPS:]
        self.charted = [*_spread(moves, MOST_CHART_POINTS), len(steps)]
        self.before: dict[int, GamePoint] = dict(
            points_in(record, {*self.own, *self.chance, *self.charted})
        )


_replay = lru_cache(maxsize=2)(_Replay)  # every job of a review needs the same one


def _own(played: SeatRecord, steps: Sequence[Step]) -> list[int]:
    """The indices of the moves to judge: the person's own, up to `MOST_DECISIONS`."""
    stand_ins = set(played.stand_ins)
    own = [
        index
        for index, step in enumerate(steps)
        if isinstance(step, Move) and step.seat == played.seat and index not in stand_ins
    ]
    if played.own_moves is not None and len(own) > played.own_moves:
        return []  # an old result, which does not say which of the moves a computer made
    # A game is dragged out by repeating one kind of move, so the rarer kinds are kept whole.
    kinds = Counter(steps[index].type for index in own)
    kept: list[int] = []
    for kind, _ in reversed(kinds.most_common()):
        kept += _spread([i for i in own if steps[i].type == kind], MOST_DECISIONS - len(kept))
    return sorted(kept)


def _spread(indices: list[int], most: int) -> list[int]:
    """At most `most` of them, evenly spaced."""
    return indices[:: ceil(len(indices) / most)] if indices and most else []


def _own_steps(played: SeatRecord) -> list[int]:
    return _replay(played).own


def _chance_steps(played: SeatRecord) -> list[int]:
    return _replay(played).chance


def _decisions(played: SeatRecord, steps: Sequence[int], effort: Effort) -> list[JudgedMove]:
    replay, found = _replay(played), []
    for step in steps:
        prices = price(played.record.game, replay.before[step].position(played.seat), effort)
        [made] = (each for each in prices if each.move == replay.steps[step])
        found.append(JudgedMove(step, made, tuple(prices)))
    return found


def _mistake(played: SeatRecord, decision: JudgedMove, explain: Explain) -> Mistake:
    position = _replay(played).before[decision.step].position(played.seat)
    moves = tuple(explained(position, decision.prices, explain))
    shown = position._replace(history=position.history[-_EVENTS_KEPT:])
    return Mistake(decision.step, shown, moves[decision.prices.index(decision.played)], moves)


def _habit(played: SeatRecord, mistakes: Sequence[JudgedMove]) -> Habit | None:
    if not mistakes:
        return None
    replay, game = _replay(played), coached(played.record.game)
    losses = defaultdict[str, list[float]](list)
    for each in mistakes:
        view = replay.before[each.step].state.view(played.seat)
        losses[game.habit(view, each.played.move, each.best.move)].append(each.loss)
    name = max(losses, key=lambda name: sum(losses[name]))
    made = {s.type for s in replay.steps if isinstance(s, Move) and s.seat == played.seat}
    never_made = {each.best.move.type for each in mistakes} - made
    return Habit(name, len(losses[name]), tuple(sorted(never_made)))


def luck_of(played: SeatRecord, steps: Sequence[int]) -> float:
    """The luck of those chance steps: the seat's chance after each, less the average for it."""
    rng = Random(f"{steps} {played.record.steps}")
    terms = [term for step in steps for term in _luck_terms(played, step, rng)]
    chances = evaluator_of(played.record.game).chances([moment for moment, _ in terms])
    return sum(weight * chance for (_, weight), chance in zip(terms, chances, strict=True))


def _luck_terms(played: SeatRecord, step: int, rng: Random) -> list[tuple[Moment[Any, Any], float]]:
    """Moments with weights. The weighted sum of their chances is the luck of one chance step."""
    replay, game = _replay(played), played.record.game
    state, history, _ = replay.before[step]

    def seen_after(outcome: Step) -> tuple[View[Any, Any], tuple[Event, ...]]:
        after, events = game.apply(state, outcome)
        return after.view(played.seat), tuple(events)

    came = seen_after(replay.steps[step])
    outcomes = Counter(game.outcomes(state, rng))
    # Outcomes that look the same from this seat, such as another's draws, cancel out.
    shares = Counter({came: outcomes.total()})
    for outcome, count in outcomes.items():
        shares[seen_after(outcome)] -= count
    if any(not view.public.due for view, _ in shares):
        # The race may end here, and the others' secret cards be turned over. The average of all
        # that they could be, as far as the seat knows, is its chance just before.
        return [((came[0], history + came[1]), 1), ((state.view(played.seat), history), -1)]
    return [
        ((view, history + events), share / outcomes.total())
        for (view, events), share in shares.items()
        if share
    ]


def _chart(played: SeatRecord, mistakes: Sequence[int]) -> Chart:
    replay = _replay(played)
    charted = [replay.before[step] for step in replay.charted]
    moments = [(point.state.view(played.seat), point.history) for point in charted[:-1]]
    payouts = (
        index
        for index, (before, after) in enumerate(pairwise(charted), 1)
        if any(event.is_payout for event in after.history[len(before.history) :])
    )
    chances = evaluator_of(played.record.game).chances(moments)
    marks = (bisect_left(replay.charted, step) for step in mistakes)
    return Chart((*chances, played.result), tuple(payouts), tuple(marks))
