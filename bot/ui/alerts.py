"""Whom a table waits for, and the messages that call them or bring them news."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from bot.clock import Clock
from bot.tables import deadlines
from bot.tables.table import Phase, Table
from bot.ui.look import AnyLook
from bot.ui.message import Link, Message, from_now, lines
from bot.ui.scene import names_at
from bot.words import Words

_LOBBY, _BEGUN = -1, 0


class Subject(NamedTuple):
    """What an alert is about."""

    decision: int
    condition: bool
    """Whether the lobby has room, or the game a clock. A change in that is news of its own."""


class Stage(IntEnum):
    """A subject gets at most one alert at each stage. The values are stored."""

    AT_ONCE = 1
    AFTER_WATCHING = 2
    LAST_WARNING = 3


def subject(table: Table) -> Subject:
    if table.state is None:
        return Subject(_LOBBY, not _is_full(table))
    return Subject(_BEGUN if is_beginning(table) else table.play.public.decision, table.has_clock)


def is_beginning(table: Table) -> bool:
    """Computers' first moves belong to the beginning, or its alert would be gone in a second."""
    if table.state is None:
        return False
    has_moved = any(seat.moves for seat in table.seats if seat.was_person)
    return table.play.public.decision == _BEGUN or not has_moved


def concerned(table: Table) -> list[int]:
    """The seats that an alert would be for."""
    seats = table.seats
    if table.phase is Phase.LOBBY:
        if table.reminded and deadlines.has_enough_people(table):
            return table.willing
        has_new_guest = table.has_new_guest and len(table.willing) > 1
        return [0] if has_new_guest or _is_full(table) else []
    if table.phase is not Phase.PLAYING:
        return []
    if is_beginning(table) and not table.reminded:
        return [index for index, seat in enumerate(seats) if seat.is_here and not seat.moves]
    return deadlines.awaited(table)


def by_mention(
    table: Table, seats: Sequence[int], look: AnyLook, words: Words, clock: Clock
) -> Message:
    people = {seat: table.seats[seat].person or 0 for seat in seats}
    mentions = {seat: f"<@{person}>" for seat, person in people.items()}
    return Message(_text(table, mentions, look, words, clock), mentions=tuple(people.values()))


def by_dm(
    table: Table, seat: int, look: AnyLook, words: Words, clock: Clock, where: str, link: Link
) -> Message:
    return Message(lines(_text(table, {seat: ""}, look, words, clock), where), rows=((link,),))


def news(key: str, table: Table, look: AnyLook, words: Words) -> str:
    return words(key, game=look.name(words), host=names_at(table, words)[0])


def _is_full(table: Table) -> bool:
    """Whether guests have filled a lobby. A rematch that opens full is no news to its host."""
    is_full = len(table.seats) == table.game.seats[-1]
    return is_full and len(table.willing) == len(table.people) > 1


def _text(table: Table, mentions: dict[int, str], look: AnyLook, words: Words, clock: Clock) -> str:
    def line(key: str, seats: Sequence[int], **details: str) -> str:
        said = words(key, game=look.name(words), **details)
        return " ".join((*(mentions[seat] for seat in seats), said)).strip()

    if table.state is None:
        if table.reminded and (closes := deadlines.expiry(table)):
            return line("alert-lobby-closing", [*mentions], time=from_now(clock.timestamp(closes)))
        if _is_full(table):
            return line("alert-lobby-full", [*mentions])
        return line(
            "alert-lobby-joined", [*mentions], name=names_at(table, words)[table.willing[1]]
        )
    due = [seat for seat in deadlines.awaited(table) if seat in mentions]
    has_begun = is_beginning(table) and not table.reminded
    if limit := deadlines.deadline(table):
        key = "alert-first-turn" if has_begun else "alert-turn"
        key = "alert-last-warning" if table.reminded else key
        turn = line(key, due, time=from_now(clock.timestamp(limit)))
    else:
        turn = line("alert-turn-no-clock", due)
    begun = line("alert-begun", [seat for seat in mentions if seat not in due])
    return lines(begun if has_begun else "", turn if due else "")
