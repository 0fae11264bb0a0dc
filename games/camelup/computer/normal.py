"""The normal player: the move that adds most to its expected coins at once."""

from collections.abc import Sequence

from games.camelup import face_down
from games.camelup.computer.tile_limit import first_allowed
from games.camelup.state import View
from games.camelup.worth import Appraisal
from games.engine import Event, Move


def choose(view: View, history: Sequence[Event]) -> Move:
    worths = Appraisal(view, face_down.guesses(history, view.public)).worths
    return first_allowed(sorted(worths, key=lambda move: -worths[move]), history)
