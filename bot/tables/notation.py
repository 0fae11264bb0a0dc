"""A move as a few arguments, such as `camel=blue`: how controls, commands and the demo name one."""

from collections.abc import Sequence

from pydantic import ValidationError

from bot.tables.table import TableReason
from games.engine import AnyGame, Move, Refusal


def to_args(kind: str, **fields: object) -> tuple[str, ...]:
    return (kind, *(f"{name}={value}" for name, value in fields.items()))


def move_args(move: Move) -> tuple[str, ...]:
    return to_args(move.type, **move.model_dump(exclude={"type", "seat"}))


def read_fields(args: Sequence[str]) -> dict[str, str | int]:
    pairs = (arg.partition("=") for arg in args)
    return {name: int(value) if value.isdecimal() else value for name, _, value in pairs}


def read_move(game: AnyGame, seat: int, args: Sequence[str]) -> Move:
    """The seat always comes from who is asking. Chance has no seat, so it cannot be asked for."""
    fields = read_fields(args[1:]) | {"type": "".join(args[:1]), "seat": seat}
    try:
        move: Move = game.step_reader.validate_python(fields)
    except ValidationError:
        raise Refusal(TableReason.NO_SUCH_MOVE) from None
    return move
