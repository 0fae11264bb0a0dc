"""An evaluator whose answers a test can work out, and which takes no time."""

from bot.games.registry import GAMES
from games.coach.advice import Why
from games.evaluator import Price

MARGIN = 0.02


class LastIsBest:
    """The last legal move wins half the time. The first loses 0.3 to it, and the others 0.1."""

    def __init__(self, game):
        self.game = game
        self.priced = []

    def losses(self, moves, effort):
        return [0.3, *[0.1] * (len(moves) - 2), 0][-len(moves) :]

    def prices(self, view, history, rng, effort):
        self.priced.append((view, history, effort))
        # As with the real evaluator, restacking never comes out first.
        moves = sorted(self.game.moves(view), key=lambda move: move.type != "restack")
        losses = zip(moves, self.losses(moves, effort), strict=True)
        found = (Price(move, 0.5 - loss, 0.05, loss, loss and MARGIN) for move, loss in losses)
        return sorted(found, key=lambda price: price.loss)

    def chances(self, moments):
        return [self.chance(view) for view, _ in moments]

    def chance(self, view):
        return 0.25

    def explain(self, position, moves):
        """Stands in for the game's in the search for a puzzle."""
        return [Why("", figures=(0, 1))] * len(moves)


def install(monkeypatch, kind=LastIsBest):
    """Gives each game's evaluator, by the game's name."""
    evaluators = {name: kind(game) for name, game in GAMES.items()}
    for game in GAMES.values():
        monkeypatch.setattr(type(game), "evaluator", lambda game: evaluators[game.name])
    monkeypatch.setattr("games.coach.puzzle.coached", lambda game: evaluators[game.name])
    return evaluators


def no_reasons(position, moves):
    return [Why("")] * len(moves)
