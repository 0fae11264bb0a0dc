"""Royal Turtle's moves and reasons, in the coach's words."""

from collections import Counter, defaultdict

from bot.games.royalturtle.pieces import EMOJI, emoji, named, strides_text
from bot.ui.coach.coaching import Coaching
from bot.ui.message import lines
from bot.ui.names import SEAT_MARKS
from bot.words import Words
from games.coach.advice import Why
from games.coach.position import Position
from games.royalturtle.events import Dealt, Played
from games.royalturtle.explain import explain
from games.royalturtle.run import ANIMALS, Animal
from games.royalturtle.state import Options, Public
from games.royalturtle.steps import Bet, Play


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

    def knowledge(self, position: Position, words: Words) -> str:
        """The seat's cards, and the others' plays, which are its only clue to their bets."""
        view = position.view
        plays = defaultdict[int, Counter[Animal]](Counter)
        for event in position.history:
            if isinstance(event, Dealt):
                plays.clear()
            elif isinstance(event, Played) and event.seat != view.seat:
                plays[event.seat][event.animal] += event.count
        return lines(
            words("royalturtle-known-bets", bets=emoji(view.secret.bets)),
            words("royalturtle-known-cards", cards=emoji(view.secret.hand)),
            *(
                words("royalturtle-known-plays", seat=SEAT_MARKS[seat], plays=_counted(plays[seat]))
                for seat in sorted(plays)
            ),
        )


def _counted(cards: Counter[Animal]) -> str:
    return " ".join(f"{EMOJI[animal]}{cards[animal]}" for animal in ANIMALS if cards[animal])


COACHING = RoyalTurtleCoaching(explain, (Options(),))
