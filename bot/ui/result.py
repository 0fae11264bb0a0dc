"""The end of a game: who won, why, and what it did to the ratings."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.table import Setup, stored_record
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import (
    Button,
    File,
    Message,
    Picture,
    Style,
    dotted,
    height,
    lines,
    paragraphs,
    signed,
)
from bot.ui.names import bold, place_mark, seat_names
from bot.ui.scene import Scene
from bot.words import Words, key_of
from games import ratings
from games.engine import AnyGame
from games.record import Record
from storage.results import FinishedGame, Finisher, RatingChange, Result


def record_of(result: Result, game: AnyGame, words: Words) -> Record:
    setup = Setup.model_validate_json(result.setup)
    return stored_record(game, setup, names_in(result, words), result.steps)


def names_in(result: Result, words: Words) -> tuple[str, ...]:
    seats = list(enumerate(result.seats))
    return seat_names(
        (seat.name for seat in result.seats),
        words,
        taken_over=[index for index, seat in seats if seat.quit and not seat.is_person],
        erased=[index for index, seat in seats if seat.erased],
    )


def record_file(result: Result, record: Record) -> File:
    return File(f"{result.game}-{result.id:x}.json", record.to_json().encode())


def standings(
    finished: FinishedGame, look: AnyLook, words: Words, pictures: bool = True
) -> Message:
    result = finished.result
    record = record_of(result, look.game, words)
    state, history = record.replay()
    names, scores = tuple(map(bold, record.players)), state.public.scores
    options = Setup.model_validate_json(result.setup).options
    places = tuple(ratings.places(result.seats))
    scene = Scene(result.id, state.public, (), names, (), options, False, words, pictures)
    ending = look.ending(replace(scene, plain_names=record.players, places=places), state, history)
    headings = [
        dotted((f"{place_mark(place)} {name}", words(f"{result.game}-score", score=score)))
        for place, name, score in zip(places, names, scores, strict=True)
    ]
    changes = [
        None if seat.gone else change
        for seat, change in zip(result.seats, finished.ratings, strict=True)
    ]
    headings = _with_ratings(headings, changes, words)

    def entry(seat: int) -> str:
        notes = lines(ending.accounts[seat], _absence(result.seats[seat], words))
        return lines(headings[seat], *(f"-# {note}" for note in notes.splitlines()))

    winners = [
        words("addressed", name=name) if seat.person else name
        for name, seat, place in zip(names, result.seats, places, strict=True)
        if place == 1
    ]
    review = Button(words("button-review"), Control("review", result.id), "🔍")
    order = sorted(range(len(places)), key=places.__getitem__)
    return Message(
        title=look.title(words, words("standings-title")),
        body=paragraphs(
            lines(
                words("standings-winners", names=", ".join(winners), count=len(winners)),
                words("standings-played-out") if result.played_out else "",
            ),
            ending.summary,
            lines(*map(entry, order)),
        ),
        footer=_how_it_counts(finished, words),
        colour=look.colour,
        picture=ending.picture if pictures else None,
        rows=(
            (
                Button(words("button-rematch"), Control("rematch", result.id), "🔁", Style.GO),
                Button(words("button-record"), Control("record", result.id), "📜"),
                *([review] if look.coaching else []),
                *ending.buttons,
            ),
        ),
    )


def with_recap(message: Message, recap: bytes, words: Words) -> Message:
    return message._replace(animation=Picture("recap.gif", words("recap-alt"), lambda: recap))


def rating_text(rating: int, provisional: bool) -> str:
    return f"{rating}{'?' * provisional}"


def _how_it_counts(finished: FinishedGame, words: Words) -> str:
    if finished.practice:
        return words(key_of("practice", finished.practice))
    provisional = any(change and change.provisional for change in finished.ratings)
    return words("rated-provisional" if provisional else "rated")


def _absence(seat: Finisher, words: Words) -> str:
    how = ""
    if seat.gave_up:
        how = words("standings-quit" if seat.quit else "standings-played-for")
    elif seat.is_person and seat.quit:
        how = words("standings-excused")
    elif seat.quit:
        how = words("standings-no-show")
    return dotted((words("standings-gone") if seat.gone else "", how))


def _with_ratings(
    headings: Sequence[str], changes: Sequence[RatingChange | None], words: Words
) -> list[str]:
    """Ratings take a shorter form if any line would wrap on a phone."""

    def rated(key: str) -> list[str]:
        return [
            dotted((heading, _rating(key, change, words) if change else ""))
            for heading, change in zip(headings, changes, strict=True)
        ]

    full = rated("standings-rating")
    return full if height(lines(*full)) == len(full) else rated("standings-rating-short")


def _rating(key: str, change: RatingChange, words: Words) -> str:
    rating = rating_text(change.after, change.provisional)
    return words(key, rating=rating, change=signed(change.after - change.before))
