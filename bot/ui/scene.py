"""A game as a spectator sees it. Every public message is built from this alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic

from bot.tables.table import ChosenOptions, Presence, Seat, Table
from bot.ui.controls import Control
from bot.ui.names import bold, seat_names
from bot.words import Words
from games.engine import Event, P


@dataclass(frozen=True)
class Scene(Generic[P]):
    table: int
    public: P
    recent: tuple[tuple[Event, ...], ...]
    names: tuple[str, ...]
    """Ready to stand in Markdown."""
    badges: tuple[str, ...]
    options: ChosenOptions
    is_solo: bool
    words: Words
    pictures: bool
    plain_names: tuple[str, ...] = ()
    """For controls, pictures and alt text, where Markdown means nothing."""
    places: tuple[int, ...] = ()
    """Each seat's place, in a result alone. Those who gave up come last, whatever they scored."""

    def control(self, verb: str, *args: str) -> Control:
        return Control(verb, self.table, self.public.decision, args)


def scene_of(table: Table, words: Words, pictures: bool = True) -> Scene[Any]:
    names = plain_names(table, words)
    return Scene(
        table=table.id,
        public=table.play.public,
        recent=table.recent,
        names=tuple(map(bold, names)),
        plain_names=names,
        badges=tuple(_badge(seat, words) for seat in table.seats),
        options=table.setup.options,
        is_solo=table.is_solo,
        words=words,
        pictures=pictures,
    )


def names_at(table: Table, words: Words) -> tuple[str, ...]:
    return tuple(map(bold, plain_names(table, words)))


def plain_names(table: Table, words: Words) -> tuple[str, ...]:
    return seat_names(table.names, words, table.erased_seats)


def addressed(table: Table, seats: Iterable[int], words: Words) -> str:
    """Names as a sentence has them. Korean adds a title to a person's, and not to a computer's."""
    names = names_at(table, words)
    return ", ".join(
        words("addressed", name=names[seat]) if table.seats[seat].person else names[seat]
        for seat in seats
    )


def _badge(seat: Seat, words: Words) -> str:
    if seat.presence is not Presence.HERE:
        return words(f"badge-{seat.presence}")
    return words("badge-missed") if seat.missed else ""
