"""The end of a game: who won, why, and what it did to the ratings."""

from bot.tables.table import Setup, stored_record
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, File, Message, Picture, Style, dotted, lines, paragraphs, signed
from bot.ui.names import bold, place_mark, seat_names
from bot.ui.rankings import rating_text
from bot.ui.scene import Scene
from bot.words import Words, key_of
from games.engine import AnyGame
from games.record import Record
from storage.results import FinishedGame, Finisher, RatingChange, Result


def record_of(result: Result, game: AnyGame, words: Words) -> Record:
    names = (words("erased") if seat.erased else seat.name for seat in result.seats)
    setup = Setup.model_validate_json(result.setup)
    return stored_record(game, setup, seat_names(names, words), result.steps)


def record_file(result: Result, record: Record) -> File:
    return File(f"{result.game}-{result.id:x}.json", record.to_json().encode())


def standings(finished: FinishedGame, look: AnyLook, words: Words) -> Message:
    result = finished.result
    record = record_of(result, look.game, words)
    state, history = record.replay()
    names, scores = tuple(map(bold, record.players)), state.public.scores
    scene = Scene(result.id, state.public, (), names, (), {}, False, words, False)
    ending = look.ending(scene, state, history)

    def entry(seat: int) -> str:
        place = 1 + sum(score > scores[seat] for score in scores)
        heading = (
            f"{place_mark(place)} {names[seat]}",
            words(f"{result.game}-score", score=scores[seat]),
            _rating(finished.ratings[seat], words),
            _absence(result.seats[seat], words),
        )
        return lines(dotted(heading), *(f"-# {x}" for x in ending.accounts[seat].splitlines()))

    winners = [names[seat] for seat in state.public.winners]
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return Message(
        title=look.title(words, words("standings-title")),
        body=paragraphs(
            words("standings-winners", names=", ".join(winners), count=len(winners)),
            ending.summary,
            lines(*map(entry, order)),
        ),
        footer=_how_it_counts(finished, words),
        colour=look.colour,
        rows=(
            (
                Button(words("button-rematch"), Control("rematch", result.id), "🔁", Style.GO),
                Button(words("button-record"), Control("record", result.id), "📜"),
                *ending.buttons,
            ),
        ),
    )


def with_recap(message: Message, recap: bytes, words: Words) -> Message:
    return message._replace(picture=Picture("recap.gif", words("recap-alt"), lambda: recap))


def _how_it_counts(finished: FinishedGame, words: Words) -> str:
    if finished.practice:
        return words(key_of("practice", finished.practice))
    provisional = any(change and change.provisional for change in finished.ratings)
    return words("rated-provisional" if provisional else "rated")


def _absence(seat: Finisher, words: Words) -> str:
    if seat.person is None or seat.saw_it_through:
        return ""
    return words("standings-quit" if seat.quit else "standings-played-for")


def _rating(change: RatingChange | None, words: Words) -> str:
    if change is None:
        return ""
    rating = rating_text(change.after, change.provisional)
    return words("standings-rating", rating=rating, change=signed(change.after - change.before))
