"""What `start` was asked for, in a form that a button can carry."""

from pydantic import Field, ValidationError

from bot.tables.notation import read_fields, to_words
from bot.tables.reasons import Declined
from bot.tables.table import CLOCKS, Setup
from games.engine import AnyGame, Frozen, Level, Refusal


class Request(Frozen):
    """A clock left out is the server's default."""

    game: str
    computers: int = 0
    clock: int | None = None
    difficulty: Level = Level.NORMAL
    odds: bool | None = None
    options: dict[str, str | int] = Field(default_factory=dict)

    def check(self, game: AnyGame) -> None:
        """A button from an older version may ask for what is no longer on offer."""
        if self.computers not in range(game.seats[-1]):
            raise Refusal(Declined.LOBBY_FULL, most=game.seats[-1])
        if self.clock not in (None, *CLOCKS):
            raise Refusal(Declined.STALE)
        try:
            game.options_type.model_validate(self.options)
        except ValidationError:
            raise Refusal(Declined.STALE) from None

    def setup(self, default_clock: int) -> Setup:
        clock = self.clock or default_clock
        return Setup(options=self.options, clock=clock, difficulty=self.difficulty, odds=self.odds)

    def to_words(self) -> tuple[str, ...]:
        shared = (self.computers, self.clock, self.difficulty, self.odds)
        game, *options = to_words(self.game, **self.options)
        return (game, *("" if value is None else str(value) for value in shared), *options)

    @classmethod
    def from_words(cls, words: tuple[str, ...]) -> "Request":
        fields = {
            name: word for name, word in zip(cls.model_fields, words[:5], strict=False) if word
        }
        try:
            return cls.model_validate(fields | {"options": read_fields(words[5:])})
        except ValidationError:
            raise Refusal(Declined.STALE) from None
