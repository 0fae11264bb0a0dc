"""A move as a few words, such as `camel=blue`: how controls, commands and the demo name one."""

from collections.abc import Sequence

from pydantic import ValidationError

from bot.tables.reasons import TableReason
from games.engine import AnyGame, Move, Refusal


def to_words(kind: str, **fields: object) -> tuple[str, ...]:
    return (kind, *(f"{name}={value}" for name, value in fields.items()))


def move_words(move: Move) -> tuple[str, ...]:
    return to_words(move.type, **move.model_dump(exclude={"type", "seat"}))


def read_fields(words: Sequence[str]) -> dict[str, str | int]:
    pairs = (word.partition("=") for word in words)
    return {name: int(value) if value.isdecimal() else value for name, _, value in pairs}


def read_move(game: AnyGame, seat: int, words: Sequence[str]) -> Move:
    """The seat always comes from who is asking. Chance has no seat, so it cannot be asked for."""
    fields = read_fields(words[1:]) | {"type": "".join(words[:1]), "seat": seat}
    try:
        move: Move = game.step_reader.validate_python(fields)
    except ValidationError:
        raise Refusal(TableReason.NO_SUCH_MOVE) from None
    return move
