"""Royal Turtle behind the engine's interface."""

from collections.abc import Sequence
from random import Random

from games.engine import Event, Level, Move, Step, reader
from games.evaluator import Effort, EvaluatedGame, Evaluator
from games.royalturtle import legal, rules
from games.royalturtle.run import ANIMALS
from games.royalturtle.state import Options, Public, Secret, State, View
from games.royalturtle.steps import AnyEvent, AnyStep, Draw


class RoyalTurtle(EvaluatedGame[Public, Secret]):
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

    def spaces(self, public: Public) -> dict[str, int]:
        return dict(zip(ANIMALS, public.spaces, strict=True))

    def ranking(self, public: Public) -> Sequence[str]:
        return public.podium


ROYAL_TURTLE = RoyalTurtle()
