"""Everything that a host can choose for a table, the game's own options and the shared ones."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.tables.table import CLOCKS, OptionValue, Setup, TableReason
from bot.ui.look import AnyLook
from bot.ui.message import Option
from bot.words import Words
from games.engine import Level, Refusal


class Choice(NamedTuple):
    """One value of one option."""

    name: str
    value: OptionValue
    is_chosen: bool

    @property
    def arg(self) -> str:
        """As a control carries it."""
        return f"{self.name}={self.value}"

    def label(self, words: Words) -> str:
        """A shared option's values say little alone, so its name goes with them."""
        label, named = words(f"choice-{self.name}-{self.value}"), f"setting-{self.name}"
        return words(named, value=label) if words.has(named) else label

    def about(self, words: Words) -> str:
        key = f"about-{self.name}-{self.value}"
        return words(key) if words.has(key) else ""

    def option(self, words: Words) -> Option:
        """Marked in its label, since a menu can show only one of its options as chosen."""
        mark = "✅ " if self.is_chosen else ""
        return Option(mark + self.label(words), self.arg, self.about(words))


def choices(setup: Setup, look: AnyLook) -> Iterator[Choice]:
    for name, values, default, _ in look.options(setup.options):
        yield from (Choice(name, v, v == setup.options.get(name, default)) for v in values)
    yield from (Choice("clock", seconds, seconds == setup.clock) for seconds in CLOCKS)
    yield from (Choice("difficulty", level, level is setup.difficulty) for level in Level)


def with_choice(setup: Setup, look: AnyLook, arg: str) -> Setup:
    for choice in choices(setup, look):
        if choice.arg == arg:
            if choice.name in Setup.model_fields:
                return setup.but(**{choice.name: choice.value})
            return setup.but(options=setup.options | {choice.name: choice.value})
    raise Refusal(TableReason.STALE)
