"""A game that a test plays step by step."""

import pytest

from games.engine import Refusal


class Scene:
    def __init__(self, game, state):
        self.game, self.state, self.events = game, state, []

    @property
    def public(self):
        return self.state.public

    @property
    def seat(self):
        """The first seat that is due."""
        return self.public.due[0]

    def step(self, type, **fields):
        """Applies a step as a record spells it."""
        step = self.game.step_reader.validate_python({"type": type, **fields})
        self.state, self.events = self.game.apply(self.state, step)

    def move(self, type, **fields):
        self.step(type, seat=self.seat, **fields)

    def arrange(self, **changes):
        self.state = self.state.but(public=self.public.but(**changes))


def refused(reason):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason is reason)
