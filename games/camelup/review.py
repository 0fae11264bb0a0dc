"""A look back at a finished game: how the race swung, and how well one seat played."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, repeat

from games.camelup import face_down
from games.camelup.events import LegPaid, RacePaid, Rolled
from games.camelup.odds import odds, rough_race_odds
from games.camelup.payouts import PYRAMID_TICKET_PAYS, TILE_PAYS
from games.camelup.position import Position, position_of
from games.camelup.state import View
from games.camelup.steps import Bet, Die, Partner, Place, PlaceTile, Predict, Restack, Roll
from games.camelup.track import Camel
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
    """The coins that the person's own moves won, less those expected when they were made."""
    margin: float
    """The widest `Odds.margin` in the swing. Above 0, cards' and tiles' worths are sampled too."""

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
    winnings = _Winnings(seat)
    before = record.start()
    for index, (step, state, events) in enumerate(record.playback()):
        match step:
            case Place() | Restack():
                positions = [position_of(state.public)]
            case Die():
                positions.append(position_of(state.public))
                leg_ends += [len(positions) - 1 for event in events if isinstance(event, LegPaid)]
            case Move() if step.seat == seat:
                winnings.note(step, is_own=index not in not_own)
                if index not in not_own:
                    turns.append(_Turn(index, step, before.view(seat)))
        for event in events:
            winnings.collect(event)
        history += events
        before = state

    # With too many turns, tile moves are the first to go unjudged, then rolls, oldest first.
    turns.sort(key=lambda turn: (PlaceTile, Roll, Partner, Bet, Predict).index(type(turn.move)))
    guesses = face_down.guesses(history, before.public)
    judged = sorted(turns[-MOST_DECISIONS:], key=lambda turn: turn.index)
    decisions = tuple(_judge(turn, guesses) for turn in judged)
    expected = sum(decision.worth for decision in decisions)
    expected += PYRAMID_TICKET_PAYS * sum(isinstance(t.move, Roll) for t in turns[:-MOST_DECISIONS])
    solved = [odds(position) for position in positions[-MOST_EXACT_SWINGS:]]
    swing = (*map(_rough_winner, positions[:-MOST_EXACT_SWINGS]), *(o.winner for o in solved))
    margin = max((found.margin for found in solved), default=0)
    return Review(swing, tuple(leg_ends), decisions, winnings.coins - expected, margin)


def _rough_winner(position: Position) -> dict[Camel, float]:
    chances = rough_race_odds(position)[:, 0].tolist()
    return dict(zip(position.edition.racers, chances, strict=True))


def _judge(turn: _Turn, guesses: Sequence[face_down.Guess]) -> Decision:
    others = Appraisal(turn.view, guesses).worths
    worth = others.pop(turn.move)
    rival = max(others, key=others.__getitem__, default=turn.move)
    margin = worth - others.get(rival, worth)
    best, best_worth = (rival, others[rival]) if margin < 0 else (turn.move, worth)
    return Decision(turn.view.public.leg, turn.index, turn.move, worth, best, best_worth, margin)


class _Winnings:
    """Adds up what the person's own moves paid.

    That leaves out moves made for them, and a partnership that the other partner chose.
    """

    def __init__(self, seat: int) -> None:
        self.seat, self.coins = seat, 0
        self._is_own: defaultdict[type[Move], list[bool]] = defaultdict(list)
        """For each kind, whether each of the seat's moves that has yet to pay was its own."""

    def note(self, move: Move, is_own: bool) -> None:
        self._is_own[type(move)].append(is_own)

    def collect(self, event: Event) -> None:
        seat = self.seat
        match event:
            case Rolled(tile=tile) if tile and tile.seat == seat:
                self.coins += TILE_PAYS * self._is_own[PlaceTile][-1]
            case LegPaid():
                self._settle(Bet, (pays for ticket, pays in event.tickets if ticket.seat == seat))
                self._settle(Roll, repeat(PYRAMID_TICKET_PAYS))
                self._settle(Partner, (share.pays for share in event.shares if share.seat == seat))
            case RacePaid():
                self._settle(Predict, (card.pays for card in event.cards if card.seat == seat))

    def _settle(self, kind: type[Move], payouts: Iterable[int]) -> None:
        self.coins += sum(compress(payouts, self._is_own.pop(kind, [])))
