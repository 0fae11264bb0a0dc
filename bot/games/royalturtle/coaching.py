"""Royal Turtle's moves and reasons, in the coach's words."""

from collections import Counter

from bot.games.royalturtle.pieces import EMOJI, emoji, named, strides_text
from bot.ui.look import Coaching
from bot.ui.message import lines
from bot.words import Words
from games.coach.advice import Why
from games.coach.situation import Situation
from games.royalturtle.explain import explain
from games.royalturtle.run import ANIMALS, Animal
from games.royalturtle.state import Options, Public
from games.royalturtle.steps import Bet, Dealt, Play, Played


class RoyalTurtleCoaching(Coaching[Public]):
    def label(self, move: Bet | Play, public: Public, words: Words) -> str:
        animal = named(move.animal, words)
        if isinstance(move, Bet):
            return words("royalturtle-move-bet", animal=animal)
        return words("royalturtle-move-play", animal=animal, count=move.count)

    def why(self, why: Why, words: Words) -> str:
        details = dict(why.details)
        if "animal" in details:
            details["animal"] = EMOJI[details["animal"]]
        if "strides" in details:
            details["strides"] = strides_text(details["strides"], words).replace("\n", " ")
        return words(f"royalturtle-why-{why.name}", **details)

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


COACHING = RoyalTurtleCoaching(explain, (Options(),))
