"""A look back at a finished game: how the race swung, and how well one seat played."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from games.camelup import cards
from games.camelup.events import LegPaid, RacePaid, Rolled
from games.camelup.odds import layouts, odds, race
from games.camelup.payouts import PYRAMID_TICKET_PAYS, TILE_PAYS
from games.camelup.position import Position, position_of
from games.camelup.state import View
from games.camelup.steps import Bet, Die, Place, PlaceTile, Predict, Restack, Roll
from games.camelup.track import CAMELS, Camel
from games.camelup.worth import Appraisal
from games.engine import Event, Move
from games.record import Record

NOTICEABLE = 0.05
"""The smallest difference in expected coins that is worth a player's attention."""

# Far more than a real game has. They bound the work on one that was dragged out on purpose.
MOST_DECISIONS = 120
MOST_EXACT_SWINGS = 400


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


def review(record: Record, seat: int, not_own: Collection[int] = ()) -> Review:
    """`not_own` holds the indices of the steps that the clock or a computer made for the seat."""
    positions: list[Position] = []
    leg_ends: list[int] = []
    turns: list[_Turn] = []
    history: list[Event] = []
    before = record.start()
    for index, (step, state, events) in enumerate(record.playback()):
        match step:
            case Place() | Restack():
                positions = [position_of(state.public)]
            case Die():
                positions.append(position_of(state.public))
                leg_ends += [len(positions) - 1 for event in events if isinstance(event, LegPaid)]
            case Move() if step.seat == seat and index not in not_own:
                turns.append(_Turn(index, step, before.view(seat)))
        history += events
        before = state

    # With too many turns, tile moves are the first to go unjudged, then rolls, oldest first.
    turns.sort(key=lambda turn: (PlaceTile, Roll, Bet, Predict).index(type(turn.move)))
    guesses = cards.guesses(history, len(record.players))
    judged = sorted(turns[-MOST_DECISIONS:], key=lambda turn: turn.index)
    decisions = tuple(_judge(turn, guesses) for turn in judged)
    expected = sum(decision.worth for decision in decisions)
    expected += PYRAMID_TICKET_PAYS * sum(isinstance(t.move, Roll) for t in turns[:-MOST_DECISIONS])
    won = sum(_winnings(event, seat) for event in history)
    return Review(_swing(positions), tuple(leg_ends), decisions, won - expected)


def _swing(positions: Sequence[Position]) -> tuple[dict[Camel, float], ...]:
    early = map(_rough_winner, positions[:-MOST_EXACT_SWINGS])
    return (*early, *(odds(position).winner for position in positions[-MOST_EXACT_SWINGS:]))


def _rough_winner(position: Position) -> dict[Camel, float]:
    """Looked up as if no tiles were down."""
    key = np.array([*layouts.encode(position.track), layouts.bits(position.dice)])
    return dict(zip(CAMELS, race.rough_race_odds(*key)[:, 0].tolist(), strict=True))


def _judge(turn: _Turn, guesses: Sequence[cards.Guess]) -> Decision:
    others = Appraisal(turn.view, guesses).worths
    worth = others.pop(turn.move)
    rival = max(others, key=others.__getitem__, default=turn.move)
    margin = worth - others.get(rival, worth)
    best, best_worth = (rival, others[rival]) if margin < 0 else (turn.move, worth)
    return Decision(turn.view.public.leg, turn.index, turn.move, worth, best, best_worth, margin)


def _winnings(event: Event, seat: int) -> int:
    match event:
        case Rolled(tile=tile) if tile and tile.seat == seat:
            return TILE_PAYS
        case LegPaid() | RacePaid():
            return event.purses[seat].gain
    return 0
