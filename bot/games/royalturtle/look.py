"""Royal Turtle behind the interface that messages are built through."""

from collections.abc import Sequence
from functools import partial

from bot.games.royalturtle import board, hand, pieces
from bot.games.royalturtle import pictures as art
from bot.tables.table import ChosenOptions
from bot.ui.look import Ending, GameOption, Look
from bot.ui.message import Message, Picture, dotted, lines, paragraphs, signed
from bot.ui.names import MEDALS
from bot.ui.scene import Scene
from bot.words import Words
from games.engine import Event
from games.record import Record
from games.royalturtle.events import AnyEvent, RaceScored
from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.state import Public, Secret, State, View, points


class RoyalTurtleLook(Look[Public, Secret]):
    game = ROYAL_TURTLE
    emoji = "🐢"
    colour = 0x4CAF6E
    rules_pages = tuple(art.LESSONS)
    plays_from_hand = True

    def options(self, chosen: ChosenOptions) -> tuple[GameOption, ...]:
        return (GameOption("rounds", (1, 3), 1),)

    def board(self, scene: Scene[Public]) -> Message:
        return self.framed(board.board(scene), scene.words, _race(scene, scene.public.race))

    def tell(self, scene: Scene[Public], event: AnyEvent) -> str:
        return board.tell(scene, event)

    def payout(self, scene: Scene[Public], event: RaceScored) -> Message:
        accounts = (
            dotted((name, _bets(event, seat), scene.words("royalturtle-so-far", score=score)))
            for seat, (name, score) in enumerate(zip(scene.names, event.scores, strict=True))
        )
        body = paragraphs(_podium(event, scene.words), lines(*accounts))
        return self.framed(Message(body=body), scene.words, _race(scene, event.race))

    def ending(self, scene: Scene[Public], state: State, history: Sequence[Event]) -> Ending:
        words, races = scene.words, [event for event in history if isinstance(event, RaceScored)]

        def account(seat: int) -> str:
            bets = " / ".join(_bets(race, seat) for race in races)
            cards = pieces.emoji(state.secrets[seat].hand)
            return words("royalturtle-account", bets=bets, cards=cards)

        podiums = (dotted((_race(scene, race.race), _podium(race, words))) for race in races)
        return Ending(lines(*podiums), [account(seat) for seat in range(scene.public.players)])

    def hand(self, scene: Scene[Public], view: View) -> Message:
        return self.framed(hand.hand(scene, view), scene.words, scene.words("royalturtle-hand"))

    def lesson(self, page: str, words: Words) -> Picture:
        alt = words(f"royalturtle-rules-{page}-alt")
        return Picture("rules.png", alt, partial(art.lesson, page))

    def recap(self, record: Record) -> bytes:
        return art.recap(record)

    def warm(self) -> None:
        art.warm()
        for page in self.rules_pages:
            art.lesson(page)


def _race(scene: Scene[Public], race: int) -> str:
    rounds = scene.public.options.rounds
    return scene.words("royalturtle-race", race=race, rounds=rounds) if rounds > 1 else ""


def _podium(race: RaceScored, words: Words) -> str:
    return dotted(
        f"{MEDALS[place]} {pieces.named(animal, words)} {signed(points(race.podium, animal))}"
        for place, animal in enumerate(race.podium, 1)
    )


def _bets(race: RaceScored, seat: int) -> str:
    return " ".join(
        f"{pieces.EMOJI[bet]} {signed(points(race.podium, bet))}" for bet in race.bets[seat]
    )


LOOK = RoyalTurtleLook()
