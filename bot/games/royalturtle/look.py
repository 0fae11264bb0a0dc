"""Royal Turtle's look: all that the shared screens need to show it."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.games.royalturtle import board, hand, payouts, pieces
from bot.games.royalturtle import pictures as art
from bot.games.royalturtle.coaching import COACHING
from bot.tables.table import ChosenOptions
from bot.ui.look import Ending, GameOption, Look
from bot.ui.message import Message, Picture
from bot.ui.scene import Scene
from bot.words import Words
from games.engine import Event
from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.run import ANIMALS, Animal
from games.royalturtle.state import Phase, Public, Secret, State, View
from games.royalturtle.steps import AnyEvent, RaceScored


class RoyalTurtleLook(Look[Public, Secret]):
    game = ROYAL_TURTLE
    coaching = COACHING
    recap = staticmethod(art.recap)
    emoji = "🐢"
    colour = 0x4CAF6E
    rules_pages = (*art.LESSONS, "rulings")
    plays_from_hand = True

    def options(self, chosen: ChosenOptions) -> tuple[GameOption, ...]:
        return (GameOption("rounds", (1, 3), 1),)

    def board(self, scene: Scene[Public]) -> Message:
        race = pieces.race_name(scene.public, scene.public.race, scene.words)
        return self.framed(board.board(scene), scene.words, race)

    def tell(self, scene: Scene[Public], event: AnyEvent) -> str:
        return board.tell(scene, event)

    def payout(self, scene: Scene[Public], event: RaceScored) -> Message:
        detail = scene.words("royalturtle-scored", race=event.race)
        return self.framed(payouts.payout(scene, event), scene.words, detail)

    def ending(self, scene: Scene[Public], state: State, history: Sequence[Event]) -> Ending:
        return payouts.ending(scene, state, history)

    def hand(self, scene: Scene[Public], view: View) -> Message:
        return self.framed(hand.hand(scene, view), scene.words, scene.words("royalturtle-hand"))

    def tips(self, public: Public) -> Mapping[str, bool]:
        played = dict(zip(ANIMALS, public.table, strict=True))
        return {
            "bet": public.phase is Phase.BET,
            "play": public.phase is Phase.PLAY,
            "podium": bool(public.podium),
            "rabbit": played[Animal.RABBIT] > 0,
            "sheep": played[Animal.SHEEP] > 0,
        }

    def lesson(self, page: str, words: Words) -> Picture | None:
        if page not in art.LESSONS:
            return None
        alt = words(f"royalturtle-rules-{page}-alt")
        return Picture("rules.png", alt, partial(art.lesson, page))

    def warm(self) -> None:
        art.warm()


LOOK = RoyalTurtleLook()
