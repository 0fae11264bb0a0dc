"""/settings: a server's language, time zone, club channel and defaults."""

from collections.abc import Mapping
from dataclasses import replace
from enum import auto

import discord

from bot.discord import club_channel
from bot.discord.context import CommandReason, Context
from bot.discord.slash import Seconds
from bot.features.settings import zones
from bot.tables.notation import read_fields
from bot.tables.table import CLOCKS, DEFAULT_CLOCK, ChosenOptions, OptionValue
from bot.ui.controls import Control
from bot.ui.look import AnyLook, GameOption, Looks
from bot.ui.message import Button, Message, Option, Row, Select, Style, lines, paragraphs
from bot.ui.notices import confirmation
from bot.ui.options import Choice
from bot.words import Words
from games.engine import Reason, Refusal
from storage.club_channels import ClubChannel
from storage.servers import ServerSettings

STARTERS = "auto"
"""In place of a language: that of whoever starts the table."""


class SettingsReason(Reason):
    NO_SUCH_ZONE = auto()
    NOT_A_CLUB_CHANNEL = auto()


async def settings(
    ctx: Context,
    /,
    language: str | None = None,
    clock: Seconds | None = None,
    timezone: str | None = None,
    channel: discord.TextChannel | None = None,
    **chosen: OptionValue,
) -> None:
    ctx.require_manager()
    zone = timezone and await zones.named(timezone, ctx.words)
    if timezone and not zone:
        raise Refusal(SettingsReason.NO_SUCH_ZONE)
    await _set(ctx, language, clock, chosen, zone, _club_at(ctx, channel.id) if channel else None)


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
        case "here":
            await _set(ctx, club=_club_at(ctx, ctx.channel))
        case "quiet":
            await ctx.runtime.store.club_channels.clear(ctx.guild)
            await _set(ctx)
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
    timezone: str | None = None,
    club: ClubChannel | None = None,
) -> None:
    """Sets what is given, then shows the panel."""
    store, looks = ctx.runtime.store, ctx.runtime.looks
    languages = ctx.runtime.catalogues.languages
    before = after = await store.servers.settings(ctx.guild)
    if language:
        after = replace(after, language=language if language in languages else None)
    if timezone:
        after = replace(after, timezone=timezone)
    if clock in CLOCKS:
        after = replace(after, clock=clock)
    for look, option in server_options(looks):
        if chosen and option.name in chosen:
            game, value = look.game.name, look.read_options({option.name: chosen[option.name]})
            own = after.options.get(game, {}) | value
            after = replace(after, options=after.options | {game: own})
    if after != before:
        await store.servers.configure(ctx.guild, after)
    if club:
        await store.people.enrol(ctx.who.id, ctx.words.language)
        await store.club_channels.name(club)
        await store.club_channels.forget(ctx.guild, club_channel.TROUBLE)
        ctx.interaction.client.dispatch(club_channel.NAMED, ctx.interaction.guild)
    message = panel(after, languages, looks, ctx.words)
    await ctx.reply.panel(await _with_club(ctx, message, after))


def _club_at(ctx: Context, channel: int) -> ClubChannel:
    """Raises `Refusal` unless the bot can post there."""
    if link := ctx.missing_invite:
        raise Refusal(CommandReason.NOT_INVITED, link=link)
    club = ClubChannel(ctx.guild, channel, ctx.who.id, ctx.words.language, ctx.runtime.clock.wall())
    if club_channel.obstacle(ctx.interaction.client, club):
        raise Refusal(SettingsReason.NOT_A_CLUB_CHANNEL)
    return club


async def _with_club(ctx: Context, message: Message, settings: ServerSettings) -> Message:
    """Adds the time zone and the club channel to the panel."""
    words, club = ctx.words, await ctx.runtime.store.club_channels.get(ctx.guild)
    obstacle = club and club_channel.obstacle(ctx.interaction.client, club)
    said = lines(
        words(
            "settings-timezone", zone=zones.described(settings.zone.key, ctx.runtime.clock.wall())
        ),
        words("settings-club", channel=f"<#{club.channel}>") if club else words("settings-no-club"),
        obstacle(words) if obstacle else "",
    )
    offered = {"here": not club or club.channel != ctx.channel, "quiet": bool(club)}
    row = tuple(
        Button(words(f"button-club-{a}"), _control(a)) for a, is_on in offered.items() if is_on
    )
    *selects, reset = message.rows
    return message._replace(body=paragraphs(message.body, said), rows=(*selects, row, reset))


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
