"""Posts in the channel that a server has named with `/settings channel`, and nowhere else."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

import discord

from bot.discord.client import Paddock
from bot.discord.sync.addresses import BOARD
from bot.discord.sync.dms import DirectMessages
from bot.discord.sync.news import News
from bot.discord.sync.publisher import Owner, Publisher
from bot.discord.transport import payloads, permissions
from bot.discord.transport.errors import CallFailed, Refused
from bot.ui.message import Message
from bot.ui.notices import permission_names
from bot.words import Words
from storage.club_channels import ClubChannel, Issue

log = logging.getLogger(__name__)
SECONDS_BETWEEN_LOOKS = 60
NAMED = "club_channel_named"
"""The event that says that a server has just named one."""
TROUBLE = "trouble"
"""The topic of the report that the bot cannot post. It is forgotten once the bot can again."""
Say: TypeAlias = Callable[[Words], str]


class Bulletin(NamedTuple):
    """A silent post, and any people who are then told something."""

    message: Message
    people: Sequence[int] = ()
    say: Say = lambda words: ""


def look_after(bot: Paddock, post_what_is_due: Callable[[ClubChannel], Awaitable[None]]) -> None:
    """Runs a job for each club channel: when it is named or comes in reach, and again and again."""
    runtime, rows = bot.runtime, bot.runtime.store.club_channels

    async def attend(guild: int) -> None:
        club, server = await rows.get(guild), bot.get_guild(guild)
        if club and server and not server.unavailable:
            try:
                await post_what_is_due(club)
            except CallFailed as failure:
                log.warning("Club channel %d is behind: %s", club.channel, failure)

    async def look_at(server: discord.Guild) -> None:
        runtime.timers.soon(runtime.clock.of(server.id), attend, server.id)

    async def look_at_all() -> None:
        for club in await rows.all():
            runtime.timers.soon(runtime.clock.of(club.guild), attend, club.guild)

    bot.add_listener(look_at, "on_guild_available")
    bot.add_listener(look_at, f"on_{NAMED}")
    runtime.timers.every(SECONDS_BETWEEN_LOOKS, look_at_all)


async def post_once(
    bot: Paddock, club: ClubChannel, issue: Issue, compose: Callable[[Words], Awaitable[Bulletin]]
) -> None:
    """Posts an issue that is not yet done. If the bot may not post, it only reports that."""
    runtime, rows = bot.runtime, bot.runtime.store.club_channels
    # As a timer's job, so that two topics cannot both report it at once.
    report = partial(runtime.timers.soon, runtime.clock, _report, bot, club)
    if obstacle(bot, club):
        report()
        return
    language = (await runtime.store.servers.settings(club.guild)).language or club.language
    message, people, say = await compose(runtime.catalogues[language])
    channel = bot.get_channel(club.channel)
    if not (isinstance(channel, discord.TextChannel) and _granted(channel).attach_files):
        message = payloads.without_picture(message)
    publisher, news = await _open(bot, club, issue)
    send = partial(publisher.send_once, BOARD, lambda _: runtime.uploads.fit(club.guild, message))
    try:
        await runtime.uploads.attempt(club.guild, send)
        await news.tell(0, dict(enumerate(people)), say, language)
    except Refused:  # for no cause that can be watched, so asking again could go on for ever
        report()
    else:
        await rows.forget(club.guild, TROUBLE)
    await rows.finish(issue)


def obstacle(client: discord.Client, club: ClubChannel) -> Say | None:
    """What keeps the bot from posting there, if anything."""
    channel = client.get_channel(club.channel)
    if not isinstance(channel, discord.TextChannel):
        return lambda words: words("club-gone")
    if lacks := permissions.vital(_granted(channel), channel, for_threads=False):
        return lambda words: words(
            "club-lacking", channel=channel.mention, permissions=permission_names(lacks, words)
        )
    return None


def _granted(channel: discord.TextChannel) -> discord.Permissions:
    return channel.permissions_for(channel.guild.me)


async def _report(bot: Paddock, club: ClubChannel) -> None:
    rows, issue = bot.runtime.store.club_channels, Issue(club.guild, TROUBLE, 0)
    if not await rows.is_done(issue):
        log.warning("Nothing can be posted in club channel %d", club.channel)
        say = obstacle(bot, club) or (lambda w: w("club-refused", channel=f"<#{club.channel}>"))
        _, news = await _open(bot, club, issue)
        with suppress(Refused):
            await news.report(0, club.person, say)
        await rows.finish(issue)


async def _open(
    bot: Paddock, club: ClubChannel, issue: Issue
) -> tuple[Publisher[None], News[None]]:
    async def nothing() -> None:
        """An issue has no state that could change while it waits to be sent."""

    parts, rows = bot.runtime.sync_parts, bot.runtime.store.club_channels
    storage = partial(rows.load_posts, issue), partial(rows.save_posts, issue)
    owner = Owner(club.guild, club.channel, nothing, *storage)
    publisher = Publisher(owner, parts.channels, parts.pacer, parts.clock)
    await publisher.load()
    return publisher, News(publisher, DirectMessages(club.guild, parts), parts)
