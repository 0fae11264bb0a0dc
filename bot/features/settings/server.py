"""/settings: a server's language and defaults, for members who can Manage Server."""

from collections.abc import Mapping
from dataclasses import replace

from bot.discord.context import Context
from bot.discord.slash import Seconds
from bot.tables.notation import read_fields
from bot.tables.table import CLOCKS, DEFAULT_CLOCK, ChosenOptions, OptionValue
from bot.ui.controls import Control
from bot.ui.look import AnyLook, GameOption, Looks
from bot.ui.message import Button, Message, Option, Row, Select, Style, lines
from bot.ui.notices import confirmation
from bot.ui.options import Choice
from bot.words import Words
from storage.servers import ServerSettings

STARTERS = "auto"
"""In place of a language: that of whoever starts the table."""


async def settings(
    ctx: Context,
    /,
    language: str | None = None,
    clock: Seconds | None = None,
    **chosen: OptionValue,
) -> None:
    await _set(ctx, language, clock, chosen)


async def pressed(ctx: Context) -> None:
    ctx.require_manager()
    control, words = ctx.control, ctx.words
    match control.arg(0):
        case "language":
            await _set(ctx, language=control.arg(1))
        case "clock":
            await _set(ctx, clock=control.number(1))
        case "option":
            await _set(ctx, chosen=read_fields(control.args[1:]))
        case "reset":
            warning, label = words("settings-reset-warning"), words("button-reset-confirm")
            await ctx.reply.panel(confirmation("settings", warning, label, words))
        case "confirmed":
            await ctx.runtime.store.rankings.reset(ctx.guild, ctx.runtime.clock.wall())
            await ctx.reply.panel(Message(words("settings-reset-done")))
        case _:
            await _set(ctx)


async def _set(
    ctx: Context,
    language: str | None = None,
    clock: int | None = None,
    chosen: ChosenOptions | None = None,
) -> None:
    """Sets what is given, then shows the panel."""
    ctx.require_manager()
    servers, looks = ctx.runtime.store.servers, ctx.runtime.looks
    languages = ctx.runtime.catalogues.languages
    before = after = await servers.settings(ctx.guild)
    if language:
        after = replace(after, language=language if language in languages else None)
    if clock in CLOCKS:
        after = replace(after, clock=clock)
    for look, option in server_options(looks):
        if chosen and option.name in chosen:
            game, value = look.game.name, look.read_options({option.name: chosen[option.name]})
            own = after.options.get(game, {}) | value
            after = replace(after, options=after.options | {game: own})
    if after != before:
        await servers.configure(ctx.guild, after)
    await ctx.reply.panel(panel(after, languages, looks, ctx.words))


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


def _control(word: str) -> Control:
    return Control("settings", args=(word,))
