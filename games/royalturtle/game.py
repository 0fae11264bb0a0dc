"""Royal Turtle behind the engine's interface."""

from collections.abc import Sequence
from random import Random

from games.coach.advice import CoachedGame, Why
from games.coach.situation import Situation
from games.engine import Event, Level, Move, Step, reader
from games.evaluator import Effort, Evaluator
from games.royalturtle import legal, rules
from games.royalturtle.run import ANIMALS, starts_run, with_cards
from games.royalturtle.state import Options, Public, Secret, State, View
from games.royalturtle.steps import AnyEvent, AnyStep, Draw, Play


class RoyalTurtle(CoachedGame[Public, Secret]):
    name = "royalturtle"
    seats = range(2, 5)
    options_type = Options
    state_type = State
    step_reader = reader(AnyStep)
    event_reader = reader(AnyEvent)

    def start(self, players: int, options: Options) -> State:
        public = Public(options=options, scores=(0,) * players)
        return State(public=public, secrets=(Secret(),) * players)

    def chance(self, state: State, rng: Random) -> Step:
        if state.public.drawing is None:
            return rules.random_deal(state.public.players, rng)
        _, count = state.public.drawing
        drawn, _ = rules.take_cards(state, count, lambda deck: rng.choice(list(deck.elements())))
        return Draw(cards=drawn)

    def moves(self, view: View) -> Sequence[Move]:
        return legal.moves(view)

    def resolve(self, state: State, step: AnyStep) -> rules.Resolved:
        return rules.resolve(state, step)

    def choose(self, view: View, history: Sequence[Event], level: Level, rng: Random) -> Move:
        # Imported here, so that NumPy loads only in a process where a computer plays.
        from games.royalturtle.computer import levels

        if level is Level.HARD:
            return self.evaluator().prices(view, history, rng, Effort.NORMAL)[0].move
        return levels.easy(view, rng) if level is Level.EASY else levels.normal(view, rng)

    def evaluator(self) -> Evaluator[Public, Secret]:
        from games.royalturtle.evaluator import RoyalTurtleEvaluator  # as late, for the same reason

        return RoyalTurtleEvaluator()

    def explain(self, position: Situation, moves: Sequence[Move]) -> list[Why]:
        from games.royalturtle.explain import explain  # as late, for the same reason

        return explain(position.view, position.history, moves)

    def habit(self, view: View, played: Move, best: Move) -> str:
        if not (isinstance(played, Play) and isinstance(best, Play)):
            return "bet"
        moves, table = (played, best), view.public.table
        ran, should_run = (starts_run(with_cards(table, m.animal, m.count)) for m in moves)
        if ran != should_run:
            return "wait" if ran else "start"
        was_own, should_be_own = (move.animal in view.secret.bets for move in moves)
        if was_own != should_be_own:
            return "save" if was_own else "push"
        return "own" if was_own else "shed"

    def spaces(self, public: Public) -> dict[str, int]:
        return dict(zip(ANIMALS, public.spaces, strict=True))

    def ranking(self, public: Public) -> Sequence[str]:
        return public.podium


ROYAL_TURTLE = RoyalTurtle()
