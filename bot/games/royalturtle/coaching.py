"""Royal Turtle's moves and reasons, in the coach's words."""

from collections import Counter
from typing import Any

from bot.games.royalturtle.pieces import EMOJI, emoji, named, strides_text
from bot.ui.drawing.chart import percent
from bot.ui.look import Coaching
from bot.ui.message import lines
from bot.words import Words
from games.coach.advice import Why
from games.coach.situation import Situation
from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.run import ANIMALS, Animal
from games.royalturtle.state import Options, Public
from games.royalturtle.steps import Bet, Dealt, Play, Played

_OF_CHANCES = ("own_duel", "rivals_duel", "risk")
"""The reasons whose figures are chances. The others' are points or spaces."""


class RoyalTurtleCoaching(Coaching[Public]):
    def label(self, move: Bet | Play, public: Public, words: Words) -> str:
        animal = named(move.animal, words)
        if isinstance(move, Bet):
            return words("royalturtle-move-bet", animal=animal)
        return words("royalturtle-move-play", animal=animal, count=move.count)

    def why(self, why: Why, words: Words) -> str:
        details: dict[str, Any] = {
            name: EMOJI[value] if isinstance(value, Animal) else value
            for name, value in why.details.items()
        }
        if "strides" in details:
            details["strides"] = strides_text(details["strides"], words).replace("\n", " ")
        if why.figures:
            written = percent if why.name in _OF_CHANCES else "{:z.1f}".format
            details["this"], details["best"] = (written(each) for each in why.figures)
        cause = details.pop("cause", None)
        said = words(f"royalturtle-why-{why.name}", **details)
        return f"{self.why(cause, words)} {said}" if cause else said

    def knowledge(self, position: Situation, words: Words) -> str:
        secret, has_clues = position.view.secret, bool(_plays(position))
        return lines(
            words("royalturtle-known-plays") if has_clues else "",
            words("royalturtle-known-bets", bets=emoji(secret.bets)),
            words("royalturtle-known-cards", cards=emoji(secret.hand)),
        )

    def clue(self, position: Situation, seat: int) -> str:
        """The cards that a seat has played, which are all that hints at its bets."""
        cards = _plays(position)
        return " ".join(f"{EMOJI[a]}{cards[seat, a]}" for a in ANIMALS if cards[seat, a])


def _plays(position: Situation) -> Counter[tuple[int, Animal]]:
    """How many cards of each animal each rival has played in this race."""
    cards = Counter[tuple[int, Animal]]()
    for event in position.history:
        if isinstance(event, Dealt):
            cards.clear()
        elif isinstance(event, Played) and event.seat != position.view.seat:
            cards[event.seat, event.animal] += event.count
    return cards


COACHING = RoyalTurtleCoaching(ROYAL_TURTLE.explain, (Options(),))
