"""What `start` was asked for, in a form that a button can carry."""

from pydantic import Field, ValidationError

from bot.tables.notation import read_fields, to_args
from bot.tables.table import CLOCKS, DEFAULT_CLOCK, OptionValue, Setup, TableReason
from bot.ui.look import AnyLook
from games.engine import Frozen, Level, Refusal
from storage.servers import ServerSettings

_SHARED = ("game", "computers", "clock", "difficulty")
_PRACTICE_COMPUTERS = 2


class StartRequest(Frozen):
    """Whatever is left out takes the server's default, except in a rematch."""

    game: str
    computers: int = 0
    clock: int | None = None
    difficulty: Level = Level.NORMAL
    options: dict[str, OptionValue] = Field(default_factory=dict)
    is_rematch: bool = False
    is_practice: bool = False
    """The asker plays computers, so there is no lobby to wait in."""

    def check(self, look: AnyLook) -> None:
        """A button from an older version may ask for what is no longer on offer."""
        if self.computers not in range(look.game.seats[-1]):
            raise Refusal(TableReason.LOBBY_FULL, most=look.game.seats[-1])
        if self.clock not in (None, *CLOCKS):
            raise Refusal(TableReason.STALE)
        look.read_options(self.options)

    def as_practice(self, look: AnyLook) -> "StartRequest":
        """The same against computers: as many as were asked for, or else a small table's worth."""
        seats = look.game.seats
        wanted = 1 + (self.computers or _PRACTICE_COMPUTERS)
        return self.but(is_practice=True, computers=min(max(wanted, seats[0]), seats[-1]) - 1)

    def setup(self, look: AnyLook, server: ServerSettings) -> Setup:
        defaults = {} if self.is_rematch else server.options.get(self.game, {})
        return Setup(
            options=look.read_options(defaults | self.options),
            clock=self.clock or server.clock or DEFAULT_CLOCK,
            difficulty=self.difficulty,
        )

    def to_args(self) -> tuple[str, ...]:
        game, *options = to_args(self.game, **self.options)
        return (game, str(self.computers), str(self.clock or ""), self.difficulty, *options)

    @classmethod
    def from_args(cls, args: tuple[str, ...]) -> "StartRequest":
        shared = {name: arg for name, arg in zip(_SHARED, args, strict=False) if arg}
        options = read_fields([arg for arg in args[len(_SHARED) :] if arg])
        try:
            return cls.model_validate(shared | {"options": options})
        except ValidationError:
            raise Refusal(TableReason.STALE) from None
