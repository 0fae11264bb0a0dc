"""What `start` was asked for, in a form that a button can carry."""

from pydantic import Field, ValidationError

from bot.tables.notation import read_fields, to_words
from bot.tables.reasons import TableReason
from bot.tables.table import CLOCKS, DEFAULT_CLOCK, OptionValue, Setup
from bot.ui.look import AnyLook
from games.engine import Frozen, Level, Refusal
from storage.servers import ServerSettings

_SHARED = ("game", "computers", "clock", "difficulty")


class StartRequest(Frozen):
    """Whatever is left out takes the server's default, except in a rematch."""

    game: str
    computers: int = 0
    clock: int | None = None
    difficulty: Level = Level.NORMAL
    options: dict[str, OptionValue] = Field(default_factory=dict)
    is_rematch: bool = False

    def check(self, look: AnyLook) -> None:
        """A button from an older version may ask for what is no longer on offer."""
        if self.computers not in range(look.game.seats[-1]):
            raise Refusal(TableReason.LOBBY_FULL, most=look.game.seats[-1])
        if self.clock not in (None, *CLOCKS):
            raise Refusal(TableReason.STALE)
        look.read_options(self.options)

    def setup(self, look: AnyLook, server: ServerSettings) -> Setup:
        defaults = {} if self.is_rematch else server.options.get(self.game, {})
        return Setup(
            options=look.read_options(defaults | self.options),
            clock=self.clock or server.clock or DEFAULT_CLOCK,
            difficulty=self.difficulty,
        )

    def to_words(self) -> tuple[str, ...]:
        game, *options = to_words(self.game, **self.options)
        return (game, str(self.computers), str(self.clock or ""), self.difficulty, *options)

    @classmethod
    def from_words(cls, words: tuple[str, ...]) -> "StartRequest":
        shared = {name: word for name, word in zip(_SHARED, words, strict=False) if word}
        options = read_fields([word for word in words[len(_SHARED) :] if word])
        try:
            return cls.model_validate(shared | {"options": options})
        except ValidationError:
            raise Refusal(TableReason.STALE) from None
