"""Royal Turtle's pieces in text."""

from collections.abc import Iterable, Iterator, Sequence

from bot.games.royalturtle import pictures as art
from bot.ui.message import lines
from bot.ui.names import MEDALS, spoken
from bot.words import Words
from games.engine import Event
from games.royalturtle.run import ANIMALS, PODIUM, TABLE_LIMIT, Animal, PerAnimal, Stride
from games.royalturtle.state import Public
from games.royalturtle.steps import Played, Ran

EMOJI = {Animal.TURTLE: "🐢", Animal.RABBIT: "🐰", Animal.DUCK: "🦆", Animal.SHEEP: "🐑"}


def named(animal: Animal, words: Words) -> str:
    return f"{EMOJI[animal]} {words(f'piece-{animal}')}"


def emoji(animals: Iterable[Animal]) -> str:
    return "".join(EMOJI[animal] for animal in animals)


def cards(counts: PerAnimal) -> list[Animal]:
    return [animal for animal, count in zip(ANIMALS, counts, strict=True) for _ in range(count)]


def race_name(public: Public, race: int, words: Words) -> str:
    """Which race of a match this is. A single race has no name."""
    rounds = public.options.rounds
    return words("royalturtle-race", race=race, rounds=rounds) if rounds > 1 else ""


def podium_line(podium: tuple[Animal, ...]) -> str:
    return " ".join(f"{MEDALS[place]}{EMOJI[animal]}" for place, animal in enumerate(podium, 1))


def board_text(public: Public, words: Words) -> str:
    """All that the board's picture shows, for where there can be none."""
    spaces = dict.fromkeys(public.meadows, "🌿")
    for animal, space in _racing(public).items():
        spaces[space] = spaces.get(space, "") + EMOJI[animal]
    for space in public.meadows:
        spaces[space] += f" {words('royalturtle-track-meadow')}"
    played = cards(public.table)
    slots = emoji(played) + "▫️" * (TABLE_LIMIT - len(played))
    # One line for each space in use, since the whole road in a row would wrap on a phone.
    return lines(
        f"`{PODIUM}` 🏁 {podium_line(public.podium)}".rstrip(),
        *(f"`{space:2}` {spaces[space]}" for space in sorted(spaces, reverse=True)),
        words("royalturtle-table", cards=slots, count=len(played)),
    )


def strides_text(strides: Sequence[Stride], words: Words) -> str:
    """A line of who moves where, and a line more for each animal that falls short."""

    def way(stride: Stride) -> str:
        end = "🏁" if stride.end == PODIUM else stride.end
        return "" if stride.start == stride.end else f"{stride.start}→{end}"

    moves = (EMOJI[s.animal] + way(s) for s in strides if way(s) and not s.hitch)
    hitches = (
        " ".join(filter(None, (EMOJI[s.animal], way(s), words(f"royalturtle-{s.hitch}"))))
        for s in strides
        if s.hitch
    )
    return lines(" ".join(moves), *hitches) or words("royalturtle-nobody-moves")


def described(public: Public, events: Sequence[Event], words: Words) -> str:
    """The board's picture in plain words, for someone who cannot see it."""
    racing = (
        words("royalturtle-alt-animal", animal=words(f"piece-{animal}"), space=space)
        for animal, space in _racing(public).items()
    )
    return " ".join(
        (
            words("royalturtle-alt", meadows=", ".join(map(str, public.meadows))),
            *racing,
            words("royalturtle-alt-podium", animals=spoken(public.podium, words)),
            words("royalturtle-alt-table", cards=spoken(cards(public.table), words)),
            *_last_move(events, words),
        )
    )


def _last_move(events: Sequence[Event], words: Words) -> Iterator[str]:
    for event in art.marked(events):
        if isinstance(event, Played):
            animal = words(f"piece-{event.animal}")
            yield words("royalturtle-alt-played", animal=animal, count=event.count)
        for kind, count, start, end, _ in event.strides if isinstance(event, Ran) else ():
            animal = words(f"piece-{kind}")
            yield words("royalturtle-alt-ran", animal=animal, count=count, spaces=end - start)


def _racing(public: Public) -> dict[Animal, int]:
    return {a: space for a, space in zip(ANIMALS, public.spaces, strict=True) if space < PODIUM}
