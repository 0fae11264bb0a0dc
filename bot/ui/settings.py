"""The panel for a server's settings."""

from collections.abc import Mapping

from bot.tables.table import CLOCKS, DEFAULT_CLOCK
from bot.ui.controls import Control
from bot.ui.message import Button, Message, Option, Select, Style
from bot.ui.notices import confirmation
from bot.words import Words
from storage.servers import ServerSettings

STARTERS = "auto"
"""In place of a language: that of whoever starts the table."""


def language_names(languages: Mapping[str, Words], words: Words) -> dict[str, str]:
    named = {code: language("language-name") for code, language in languages.items()}
    return {STARTERS: words("choice-language-auto"), **named}


def panel(settings: ServerSettings, languages: Mapping[str, Words], words: Words) -> Message:
    names = language_names(languages, words)
    language = settings.language if settings.language in names else STARTERS
    clocks = {str(seconds): words(f"choice-clock-{seconds}") for seconds in CLOCKS}
    clock = str(settings.clock or DEFAULT_CLOCK)

    def select(setting: str, labels: Mapping[str, str], chosen: str | None) -> Select:
        options = (Option(label, value, chosen=value == chosen) for value, label in labels.items())
        return Select(words(f"settings-{setting}"), _control(setting), tuple(options))

    reset = Button(words("button-reset"), _control("reset"), style=Style.DANGER)
    return Message(
        title=words("settings-title"),
        body=words("settings-body", language=names[language or STARTERS], clock=clocks[clock]),
        rows=(select("language", names, language), select("clock", clocks, clock), (reset,)),
    )


def confirm_reset(words: Words) -> Message:
    return confirmation(
        "settings", words("settings-reset-warning"), words("button-reset-confirm"), words
    )


def _control(word: str) -> Control:
    return Control("settings", words=(word,))
