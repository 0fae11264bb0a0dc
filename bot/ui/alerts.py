"""Whom a table waits for, and the messages that call them or bring them news."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from bot.clock import Clock
from bot.tables import deadlines
from bot.tables.table import Phase, Table
from bot.ui.look import AnyLook
from bot.ui.message import Link, Message, channel_url, from_now, lines
from bot.words import Words

_LOBBY_FULL, _BEGUN = -1, 0


class Subject(NamedTuple):
    """What an alert is about."""

    decision: int
    has_clock: bool
    """A clock that starts again, because a rival has come back, is news of its own."""


class Stage(IntEnum):
    """A subject gets at most one alert at each stage. The values are stored."""

    AT_ONCE = 1
    AFTER_WATCHING = 2
    LAST_WARNING = 3


def subject(table: Table) -> Subject:
    if table.state is None:
        return Subject(_LOBBY_FULL, False)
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
        is_full = len(seats) == table.game.seats[-1] and len(table.people) > 1
        # A rematch that opens full is no news to the host who asked for it.
        return [0] if is_full and not any(seat.invited for seat in seats) else []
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


def by_dm(table: Table, seat: int, look: AnyLook, words: Words, clock: Clock) -> Message:
    link = Link(words("button-to-table"), channel_url(table.guild, table.channel))
    return Message(_text(table, {seat: ""}, look, words, clock), rows=((link,),))


def news(table: Table, look: AnyLook, words: Words) -> str:
    """That the reader is away or, at a closed table, how the game ended."""
    ending = "news-result" if table.phase is Phase.FINISHED else "news-no-result"
    return words("news-away" if table.is_open else ending, game=look.name(words))


def _text(table: Table, mentions: dict[int, str], look: AnyLook, words: Words, clock: Clock) -> str:
    def line(key: str, seats: Sequence[int], **details: str) -> str:
        said = words(key, game=look.name(words), **details)
        return " ".join((*(mentions[seat] for seat in seats), said)).strip()

    if table.state is None:
        return line("alert-lobby-full", list(mentions))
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
