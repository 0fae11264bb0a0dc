"""Small Camel Up positions for the tests of the rules."""

from games.camelup.game import CAMEL_UP
from games.camelup.state import Options
from games.camelup.track import Camel, in_order, stacks
from tests.games.scene import Scene

COLOURS = ["blue", "green", "orange", "yellow", "white"]
CAMELS = tuple(map(Camel, COLOURS))


class Race(Scene):
    """Stacks read bottom to top: `Race({5: "blue green"})`. Camels left out stand on space 1."""

    def __init__(self, layout=None, players=2, **options):
        super().__init__(CAMEL_UP, CAMEL_UP.start(players, Options(**options)))
        if layout is not None:
            named = [(camel, space) for space in sorted(layout) for camel in layout[space].split()]
            rest = [(camel, 1) for camel in COLOURS if camel not in dict(named)]
            self.step("place", camels=[(camel, 1) for camel in COLOURS])
            self.arrange(track=tuple((Camel(camel), space) for camel, space in rest + named))

    def on(self, space):
        return " ".join(stacks(self.public.track).get(space, []))

    def roll(self, camel, pips):
        self.move("roll")
        self.step("die", camel=camel, pips=pips)

    def bet(self, camel):
        self.move("bet", camel=camel)

    def tile(self, space, side="oasis"):
        self.move("tile", space=space, side=side)

    def predict(self, camel, pile):
        self.move("predict", camel=camel, pile=pile)

    def restack(self, camel):
        self.move("restack", camel=camel)

    def roll_last_die(self, camel, pips=1):
        """Ends the leg as if the other four dice were out, with no ticket held for them."""
        self.arrange(rolled=tuple((Camel(other), 1) for other in COLOURS if other != camel))
        self.roll(camel, pips)


class CrazyRace(Race):
    """The second edition. Crazy camels left out stand on space 16."""

    def __init__(self, layout, players=2, **options):
        super().__init__(None, players, edition=2, **options)
        edition = self.public.edition
        starts = {camel: edition.starts(camel)[0] for camel in edition.camels}
        named = [(Camel(camel), space) for space in layout for camel in layout[space].split()]
        rest = [(camel, space) for camel, space in starts.items() if camel not in dict(named)]
        self.step("place", camels=list(starts.items()))
        self.arrange(track=in_order((*rest, *named)))

    def roll_last_die(self, camel, pips=1):
        out = [other for other in self.public.edition.racers if other != camel][:4]
        self.arrange(rolled=tuple((other, 1) for other in out))
        self.roll(camel, pips)
