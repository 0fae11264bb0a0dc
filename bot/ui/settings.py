"""The panel for a server's settings."""

from collections.abc import Mapping

from bot.tables.table import CLOCKS, DEFAULT_CLOCK
from bot.ui.controls import Control
from bot.ui.look import AnyLook, GameOption, Looks
from bot.ui.message import Button, Message, Option, Row, Select, Style, lines
from bot.ui.notices import confirmation
from bot.ui.options import Choice
from bot.words import Words
from storage.servers import ServerSettings

STARTERS = "auto"
"""In place of a language: that of whoever starts the table."""


def language_names(languages: Mapping[str, Words], words: Words) -> dict[str, str]:
    named = {code: language("language-name") for code, language in languages.items()}
    return {STARTERS: words("choice-language-auto"), **named}


def server_options(looks: Looks) -> list[tuple[AnyLook, GameOption]]:
    """The games' own options for which a server can set a default."""
    return [(look, o) for look in looks.values() for o in look.options({}) if o.per_server]


def panel(
    settings: ServerSettings, languages: Mapping[str, Words], looks: Looks, words: Words
) -> Message:
    names = language_names(languages, words)
    language = settings.language if settings.language in names else STARTERS
    clocks = {str(seconds): words(f"choice-clock-{seconds}") for seconds in CLOCKS}
    clock = str(settings.clock or DEFAULT_CLOCK)

    def select(setting: str, labels: Mapping[str, str], chosen: str | None) -> Select:
        options = (Option(label, value, chosen=value == chosen) for value, label in labels.items())
        return Select(words(f"settings-{setting}"), _control(setting), tuple(options))

    rows: list[Row] = [select("language", names, language), select("clock", clocks, clock)]
    said = [words("settings-body", language=names[language or STARTERS], clock=clocks[clock])]
    offered = []
    for look, (name, values, default, _) in server_options(looks):
        chosen = settings.options.get(look.game.name, {}).get(name, default)
        choices = [Choice(name, value, value == chosen) for value in values]
        said += [f"{look.name(words)}: **{c.label(words)}**" for c in choices if c.is_chosen]
        offered += [choice.option(words) for choice in choices]
    if offered:
        rows.append(Select(words("settings-options"), _control("option"), tuple(offered)))
    reset = Button(words("button-reset"), _control("reset"), style=Style.DANGER)
    body = lines(*said, words("settings-from-now"))
    return Message(title=words("settings-title"), body=body, rows=(*rows, (reset,)))


def confirm_reset(words: Words) -> Message:
    return confirmation(
        "settings", words("settings-reset-warning"), words("button-reset-confirm"), words
    )


def _control(word: str) -> Control:
    return Control("settings", words=(word,))
