"""Snails, a whole third game: roll for one to three spaces, or creep two. First to 6 wins."""

from typing import Literal

from games.engine import Event, Frozen, Game, Move, Public, State, Step, put, reader

GOAL = 6


class Nothing(Frozen):
    pass


class Race(Public):
    roller: int = 0


class Creep(Move):
    type: Literal["creep"] = "creep"


class Roll(Move):
    type: Literal["roll"] = "roll"


class Die(Step):
    type: Literal["die"] = "die"
    pips: int


class Slid(Event):
    type: Literal["slid"] = "slid"
    seat: int
    spaces: int


class Arrived(Event):
    type: Literal["arrived"] = "arrived"


class Snails(Game[Race, Nothing]):
    name = "snails"
    seats = range(2, 4)
    options_type = Nothing
    state_type = State[Race, Nothing]
    step_reader = reader(Creep | Roll | Die)
    event_reader = reader(Slid | Arrived)

    def start(self, players, options):
        race = Race(scores=(0,) * players, due=(0,))
        return self.state_type(public=race, secrets=(Nothing(),) * players)

    def chance(self, state, rng):
        return Die(pips=rng.randint(1, 3))

    def moves(self, view):
        return [Creep(seat=view.seat), Roll(seat=view.seat)]

    def resolve(self, state, step):
        race = state.public
        if isinstance(step, Roll):
            return state.but(public=race.but(due=(), roller=step.seat)), []
        seat, spaces = (race.roller, step.pips) if isinstance(step, Die) else (step.seat, 2)
        scores = put(race.scores, seat, race.scores[seat] + spaces)
        finished = scores[seat] >= GOAL
        due = () if finished else ((seat + 1) % race.players,)
        race = race.but(scores=scores, due=due, finished=finished, decision=race.decision + 1)
        return state.but(public=race), [Slid(seat=seat, spaces=spaces), *[Arrived()] * finished]

    def choose(self, view, history, level, rng):
        return rng.choice(self.moves(view))

    def spaces(self, public):
        return {str(seat): score for seat, score in enumerate(public.scores)}

    def ranking(self, public):
        return sorted(self.spaces(public), key=self.spaces(public).get, reverse=True)


SNAILS = Snails()
