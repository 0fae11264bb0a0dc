"""Small Royal Turtle positions for the tests of the rules."""

from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.run import Animal
from games.royalturtle.state import Options, deck
from tests.games.scene import Scene

NAMES = ["turtle", "rabbit", "duck", "sheep"]
HAND = ["turtle", "turtle", "rabbit", "duck", "sheep", "sheep"]


def each(**numbers):
    return tuple(numbers.get(name, 0) for name in NAMES)


class Race(Scene):
    """A game before its deal."""

    def __init__(self, players=3, **options):
        super().__init__(ROYAL_TURTLE, ROYAL_TURTLE.start(players, Options(**options)))

    @property
    def spaces(self):
        return ROYAL_TURTLE.spaces(self.public)

    @property
    def deck(self):
        return deck(self.public, self.state.secrets)

    def deal(self, **changes):
        """Base bets go round the seats in the order turtle, rabbit, duck, sheep."""
        players = self.public.players
        bets = [NAMES[:2], NAMES[2:]] if players == 2 else [[name] for name in NAMES[:players]]
        self.step("deal", **{"meadows": [1, 2], "bets": bets, "hands": [HAND] * players} | changes)
        return self

    def begin(self, extra_bets=None, **deal):
        self.deal(**deal)
        for animal in extra_bets or ["turtle"] * self.public.players:
            self.move("bet", animal=animal)
        return self

    def at(self, **spaces):
        """Animals on 12 stand on the podium in the order given."""
        podium = tuple(Animal(name) for name, space in spaces.items() if space == 12)
        self.arrange(spaces=each(**spaces), podium=podium)
        return self

    def holding(self, *cards):
        """Gives the seat that is due a new hand."""
        secrets = list(self.state.secrets)
        hand = tuple(map(Animal, sorted(cards, key=NAMES.index)))
        secrets[self.seat] = secrets[self.seat].but(hand=hand)
        self.state = self.state.but(secrets=tuple(secrets))

    def play(self, animal, count, draws=None):
        self.move("play", animal=animal, count=count)
        self.step("draw", cards=draws or [animal] * count)

    def run(self, **table):
        """Plays the card that completes this table. Gives the spaces afterwards."""
        last = max(table, key=table.get)
        self.arrange(table=each(**table | {last: table[last] - 1}))
        self.play(last, 1)
        assert self.events[0].type == "ran"
        return self.spaces

    def finish(self):
        """Ends the race: turtle, rabbit, sheep."""
        self.at(turtle=12, rabbit=12, sheep=11).run(sheep=4)
