"""Royal Turtle in a terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from games.royalturtle.run import ANIMALS, PODIUM, Animal
from games.royalturtle.state import Phase, Public, State
from games.royalturtle.steps import Bet, Play

TITLE = "Royal Turtle"
SCORE = "Points"
HOLDINGS = "Bets"
_COLOURS = {
    Animal.TURTLE: "green3",
    Animal.RABBIT: "red1",
    Animal.DUCK: "gold1",
    Animal.SHEEP: "dodger_blue1",
}
_PLACES = ("1st", "2nd", "3rd")
_LABEL_WIDTH = 8


def stage(public: Public) -> str:
    if not public.race:
        return "before set-up"
    rounds = public.options.rounds
    race = f"race {public.race} of {rounds}" if rounds > 1 else "a single race"
    if public.phase is Phase.DEAL:
        return f"after {race}"
    return f"{race}, choosing extra bets" if public.phase is Phase.BET else race


def board(public: Public) -> list[RenderableType]:
    if not public.race:
        return []
    numbers = "".join(f"{space:>2}  " for space in range(PODIUM))
    ruler = Text(f"{'':{_LABEL_WIDTH}}{numbers}| podium", "dim", no_wrap=True, overflow="crop")
    facts = [Text("Meadows (~): {} and {}".format(*public.meadows))]
    played = [_cards(animal, n) for animal, n in zip(ANIMALS, public.table, strict=True) if n]
    if played:
        facts.append(Text.assemble("On the table: ", Text(", ").join(played)))
    return [Group(*(_lane(public, animal) for animal in ANIMALS), ruler), Group(*facts)]


def holdings(state: State, seat: int) -> Text:
    shown = state.secrets[seat].bets if state.public.phase is Phase.DEAL else ()
    return Text(", ").join(map(_named, shown))


def advice(move: Bet | Play, public: Public) -> Text:
    if isinstance(move, Bet):
        return Text.assemble("put their extra bet on the ", _named(move.animal))
    return Text.assemble("play ", _cards(move.animal, move.count))


def _lane(public: Public, animal: Animal) -> Text:
    piece = f"bold grey3 on {_COLOURS[animal]}"
    cells = [
        Text(" ~ ", "green") if space in public.meadows else Text(" . ", "dim")
        for space in range(PODIUM)
    ]
    cells.append(Text("|"))
    if animal in public.podium:
        cells.append(Text(f" {_PLACES[public.podium.index(animal)]} ", piece))
    else:
        cells[public.spaces[ANIMALS.index(animal)]] = Text(f" {animal[0].upper()} ", piece)
    label = _named(animal)
    label.align("left", _LABEL_WIDTH)
    return Text.assemble(label, Text(" ").join(cells), no_wrap=True, overflow="crop")


def _named(animal: Animal) -> Text:
    return Text(animal, f"bold {_COLOURS[animal]}")


def _cards(animal: Animal, count: int) -> Text:
    return Text.assemble(f"{count} ", _named(animal), " card" if count == 1 else " cards")
