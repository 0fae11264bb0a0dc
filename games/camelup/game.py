"""Camel Up behind the engine's interface."""

from collections.abc import Sequence
from random import Random

from games.camelup import legal, rules, track
from games.camelup.edition import EDITIONS, Grey
from games.camelup.events import AnyEvent
from games.camelup.state import STARTING_COINS, Options, Public, Secret, State, View
from games.camelup.steps import AnyStep, Die, Place, PlaceTile, Predict, Restack
from games.coach.advice import CoachedGame, Why
from games.coach.situation import Situation
from games.engine import Event, Level, Move, Step, reader
from games.evaluator import Effort, Evaluator


class CamelUp(CoachedGame[Public, Secret]):
    name = "camelup"
    seats = range(2, 9)
    options_type = Options
    state_type = State
    step_reader = reader(AnyStep)
    event_reader = reader(AnyEvent)

    def start(self, players: int, options: Options) -> State:
        lifted = () if EDITIONS[options.edition].restacking else None
        public = Public(options=options, scores=(STARTING_COINS,) * players, lifted=lifted)
        return State(public=public, secrets=(Secret(),) * players)

    def chance(self, state: State, rng: Random) -> Step:
        edition = state.public.edition
        if state.public.track:
            die = rng.choice(state.public.dice)
            face = rng.choice(edition.crazy) if isinstance(die, Grey) else die
            return Die(camel=face, pips=rng.choice(track.PIPS))
        camels = [
            c for kind in (edition.racers, edition.crazy) for c in rng.sample(kind, len(kind))
        ]
        return Place(camels=tuple((camel, rng.choice(edition.starts(camel))) for camel in camels))

    def outcomes(self, state: State, rng: Random) -> Sequence[Step]:
        public = state.public
        if not public.track:
            return super().outcomes(state, rng)
        # Each die has six faces: the grey one has two colours, and the others have one twice.
        colours = (public.edition.crazy if isinstance(d, Grey) else (d, d) for d in public.dice)
        return [Die(camel=c, pips=pips) for pair in colours for c in pair for pips in track.PIPS]

    def moves(self, view: View) -> Sequence[Move]:
        return legal.moves(view)

    def resolve(self, state: State, step: AnyStep) -> rules.Resolved:
        return rules.resolve(state, step)

    def choose(self, view: View, history: Sequence[Event], level: Level, rng: Random) -> Move:
        # Imported here, so that NumPy loads only in a process where a computer plays.
        from games.camelup.computer import levels

        if level is Level.HARD:
            prices = self.evaluator().prices(view, history, rng, Effort.NORMAL)
            turns = (price.move for price in prices if not isinstance(price.move, Restack))
            return levels.first_allowed(turns, history)
        return levels.easy(view, rng) if level is Level.EASY else levels.normal(view, history)

    def evaluator(self) -> Evaluator[Public, Secret]:
        from games.camelup.evaluator import CamelUpEvaluator  # as late, for the same reason

        return CamelUpEvaluator()

    def explain(self, position: Situation, moves: Sequence[Move]) -> list[Why]:
        from games.camelup.explain import explain  # as late, for the same reason

        return explain(position.view, position.history, moves)

    def habit(self, view: View, played: Move, best: Move) -> str:
        if played.type == best.type:
            return f"wrong_{best.type}"
        if isinstance(played, Predict | PlaceTile) and not isinstance(best, Predict):
            return f"needless_{played.type}"
        return f"missed_{best.type}"

    def spaces(self, public: Public) -> dict[str, int]:
        return dict(public.track)

    def ranking(self, public: Public) -> Sequence[str]:
        return public.ranking


CAMEL_UP = CamelUp()
