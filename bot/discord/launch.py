"""Starts the bot from the host's settings, and says plainly why if it cannot."""

import asyncio
import gc
import logging
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

import discord

from bot.discord import logs
from bot.discord.client import Paddock
from bot.discord.supervisor import is_token_refused, supervise
from bot.discord.transport import permissions
from bot.discord.transport.rate_limits import RateLimits
from bot.settings import BadSettings, Settings
from storage import daily_backups, status
from storage.errors import StoreError
from storage.store import Store

log = logging.getLogger(__name__)
OnStop: TypeAlias = Callable[[Callable[[], object]], None]
"""Sets what happens when the host tells the bot to stop."""
MakeBot: TypeAlias = Callable[[Store, RateLimits], Paddock]
SECONDS_UNTIL_FIRST_BACKUP = 60
SECONDS_BETWEEN_BACKUP_CHECKS = 3600
OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""At Python's own 700, a busy bot stops every few seconds to search all its memory for garbage."""
_WRONG_SHARD_COUNT = (4010, 4011)
_INTENT_REFUSED = 4014
"""The one close code for which discord.py raises an error of another kind."""


def launch(make_bot: MakeBot, on_stop: OnStop) -> None:
    try:
        settings = Settings()
        token, database = settings.discord_token.get_secret_value(), settings.database_path
    except BadSettings as error:
        sys.exit(str(error))
    logs.set_up(errors := logs.RecentErrors())
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        asyncio.run(_run(token, database, make_bot, on_stop, errors))
    except StoreError as error:
        sys.exit(f"DATABASE_PATH: {error}")
    except discord.DiscordException as error:
        if is_token_refused(error):
            sys.exit(settings.why_token_is_refused())
        code = error.code if isinstance(error, discord.ConnectionClosed) else _INTENT_REFUSED
        advice = (
            "The bot needs another number of shards now. Start it again."
            if code in _WRONG_SHARD_COUNT
            else "It no longer takes what this version asks for. Upgrade Paddock."
        )
        sys.exit(f"Discord closed the connection for good, with code {code}. {advice}")
    log.info("Stopped")


async def _run(
    token: str,
    database: Path,
    make_bot: MakeBot,
    on_stop: OnStop,
    errors: logs.RecentErrors,
) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    on_stop(lambda: loop.is_closed() or loop.call_soon_threadsafe(stopping.set))
    with suppress(OSError, sqlite3.Error):  # opening it then says what is wrong
        daily_backups.before_migration(database, time.time())
    store = await Store.open(database)
    is_greeted = False

    def greet(client: discord.Client) -> None:
        nonlocal is_greeted
        if not is_greeted:
            is_greeted = True
            _name_database(database, store.is_new)
            print(f"Invite Paddock to a server: {permissions.invite_link(client)}", flush=True)

    def new_bot() -> Paddock:
        bot = make_bot(store, rate_limits)
        _look_after(bot, database, errors)
        return bot

    rate_limits = RateLimits()
    online = asyncio.create_task(supervise(new_bot, token, greet))
    online.add_done_callback(lambda _: stopping.set())
    try:
        await stopping.wait()
        online.cancel()
        with suppress(asyncio.CancelledError):
            await online
    finally:
        status.write_note(database, status.Note(errors=tuple(errors.lines)))
        await store.close()


def _look_after(bot: Paddock, database: Path, errors: logs.RecentErrors) -> None:
    """Has a bot tell its host how it is doing, and keep its own backups."""
    timers, clock = bot.runtime.timers, bot.runtime.clock

    async def note_status() -> None:
        online_as = str(bot.user) if bot.is_ready() and clock.is_running else ""
        note = status.Note(online_as, tuple(errors.lines))
        await asyncio.to_thread(status.write_note, database, note)

    async def on_ready() -> None:
        log.info("Online as %s. Servers: %d", bot.user, len(bot.guilds))
        await note_status()

    async def back_up() -> None:
        timers.after(SECONDS_BETWEEN_BACKUP_CHECKS, back_up)
        await bot.runtime.store.keep_backups(clock.wall())

    bot.add_listener(on_ready)
    timers.every(status.SECONDS_BETWEEN_NOTES, note_status)
    timers.after(SECONDS_UNTIL_FIRST_BACKUP, back_up)


def _name_database(database: Path, is_new: bool) -> None:
    if is_new:
        log.warning(
            "Created a new, empty database at %s. If you have games already, stop the bot, and "
            "start it in their folder or set DATABASE_PATH.",
            database.resolve(),
        )
    else:
        log.info("Using the database %s", database.resolve())
