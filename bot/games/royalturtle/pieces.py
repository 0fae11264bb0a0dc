"""Royal Turtle's pieces in text."""

from collections.abc import Iterable

from bot.ui.message import dotted, lines
from bot.ui.names import MEDALS, spoken
from bot.words import Words
from games.royalturtle.run import ANIMALS, PODIUM, TABLE_LIMIT, Animal, PerAnimal, Stride
from games.royalturtle.state import Public

EMOJI = {Animal.TURTLE: "🐢", Animal.RABBIT: "🐰", Animal.DUCK: "🦆", Animal.SHEEP: "🐑"}


def named(animal: Animal, words: Words) -> str:
    return f"{EMOJI[animal]} {words(f'piece-{animal}')}"


def emoji(animals: Iterable[Animal]) -> str:
    return "".join(EMOJI[animal] for animal in animals)


def cards(counts: PerAnimal) -> list[Animal]:
    return [animal for animal, count in zip(ANIMALS, counts, strict=True) for _ in range(count)]


def table_line(public: Public, words: Words) -> str:
    played = cards(public.table)
    slots = emoji(played) + "▫️" * (TABLE_LIMIT - len(played))
    return words("royalturtle-table", cards=slots, count=len(played))


def podium_line(podium: tuple[Animal, ...]) -> str:
    return " ".join(f"{MEDALS[place]}{EMOJI[animal]}" for place, animal in enumerate(podium, 1))


def places(public: Public, words: Words) -> str:
    """The whole position in two short lines."""
    racing = sorted(_racing(public).items(), key=lambda placed: -placed[1])
    spaces = " ".join(f"{EMOJI[animal]}{space}" for animal, space in racing)
    return lines(
        dotted((podium_line(public.podium), words("royalturtle-places", spaces=spaces))),
        words("royalturtle-road", meadows=", ".join(map(str, public.meadows))),
    )


def emoji_track(public: Public, words: Words) -> str:
    """One line for each space in use, the podium first: a long row would wrap on a phone."""
    spaces = dict.fromkeys(public.meadows, "🌿")
    for animal, space in _racing(public).items():
        spaces[space] = spaces.get(space, "") + EMOJI[animal]
    rows = (f"`{space:2}` {spaces[space]}" for space in sorted(spaces, reverse=True))
    podium = f"`{PODIUM}` 🏁 {podium_line(public.podium)}"
    return lines(podium, *rows, words("royalturtle-track-key"))


def strides_line(strides: Iterable[Stride], words: Words) -> str:
    def told(stride: Stride) -> str:
        end = "🏁" if stride.end == PODIUM else stride.end
        way = "" if stride.start == stride.end else f"{stride.start}→{end}"
        why = words(f"royalturtle-{stride.hitch}") if stride.hitch else ""
        return " ".join(filter(None, (EMOJI[stride.animal], way, why))) if way or why else ""

    return dotted(map(told, strides)) or words("royalturtle-nobody-moves")


def described(public: Public, words: Words) -> str:
    """The position in plain words, for someone who cannot see the picture."""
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
        )
    )


def _racing(public: Public) -> dict[Animal, int]:
    return {a: space for a, space in zip(ANIMALS, public.spaces, strict=True) if space < PODIUM}
