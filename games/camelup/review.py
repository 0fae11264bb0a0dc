"""A look back at a finished game: how the race swung, and how well one seat played."""

from dataclasses import dataclass

from games.camelup.events import LegPaid, RacePaid, Rolled
from games.camelup.odds import odds
from games.camelup.payouts import TILE_PAYS
from games.camelup.position import Position, position_of
from games.camelup.state import View
from games.camelup.steps import Restack
from games.camelup.track import Camel
from games.camelup.worth import Appraisal
from games.engine import Event, Move
from games.record import Record

NOTICEABLE = 0.05
"""The smallest difference in expected coins that is worth a player's attention."""
MOST_DECISIONS = 120
MOST_DICE = 400
"""Both are several times what a real game has. They bound the work on one dragged out for ever."""


@dataclass(frozen=True)
class Decision:
    """One turn, in expected coins, judged on what the seat could know then."""

    leg: int
    index: int
    """The move's place in the record's steps."""
    move: Move
    worth: float
    best: Move
    """The move itself, unless another was worth more."""
    best_worth: float
    margin: float
    """How much more it was worth than the best of the other moves; below 0 for a mistake."""

    @property
    def loss(self) -> float:
        return self.best_worth - self.worth


@dataclass(frozen=True)
class Review:
    swing: tuple[dict[Camel, float], ...]
    """Each camel's chance to win the race, after set-up and after each die."""
    leg_ends: tuple[int, ...]
    """Where each leg ended, as an index into `swing`."""
    decisions: tuple[Decision, ...]
    luck: float
    """The coins that the seat's moves won, less those expected when they were made."""

    def best(self, count: int) -> tuple[Decision, ...]:
        """The right moves that stood furthest above the alternatives, best first."""
        found = (decision for decision in self.decisions if decision.margin >= NOTICEABLE)
        return tuple(sorted(found, key=lambda decision: -decision.margin)[:count])

    def worst(self, count: int) -> tuple[Decision, ...]:
        """The moves that gave up most, worst first."""
        found = (decision for decision in self.decisions if decision.loss >= NOTICEABLE)
        return tuple(sorted(found, key=lambda decision: -decision.loss)[:count])


@dataclass(frozen=True)
class _Turn:
    index: int
    move: Move
    view: View
    events_before: int


def review(record: Record, seat: int) -> Review:
    positions: list[Position] = []
    leg_ends: list[int] = []
    turns: list[_Turn] = []
    history: list[Event] = []
    before = record.start()
    for index, (step, state, events) in enumerate(record.playback()):
        if isinstance(step, Restack):
            positions.pop()  # set-up is not over until the stacks are settled
        elif isinstance(step, Move):
            if step.seat == seat:
                turns.append(_Turn(index, step, before.view(seat), len(history)))
        if isinstance(step, Restack) or not isinstance(step, Move):
            positions.append(position_of(state.public))
        if any(isinstance(event, LegPaid) for event in events):
            leg_ends.append(len(positions) - 1)
        history += events
        before = state
    decisions = tuple(_judge(turn, history) for turn in turns[-MOST_DECISIONS:])
    won = sum(_winnings(event, seat) for event in history)
    return Review(
        swing=tuple(odds(position).winner for position in positions),
        leg_ends=tuple(leg_ends),
        decisions=decisions,
        luck=won - sum(decision.worth for decision in decisions),
    )


def _judge(turn: _Turn, history: list[Event]) -> Decision:
    others = Appraisal(turn.view, history[: turn.events_before]).worths
    worth = others.pop(turn.move)
    rival = max(others, key=others.__getitem__, default=turn.move)
    margin = round(worth - others.get(rival, worth), 9)
    best, best_worth = (rival, others[rival]) if margin < 0 else (turn.move, worth)
    return Decision(turn.view.public.leg, turn.index, turn.move, worth, best, best_worth, margin)


def _winnings(event: Event, seat: int) -> int:
    match event:
        case Rolled(tile=tile) if tile and tile.seat == seat:
            return TILE_PAYS
        case LegPaid() | RacePaid():
            return event.purses[seat].gain
    return 0
