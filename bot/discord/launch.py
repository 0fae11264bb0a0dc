"""Starts the bot from the host's settings, and says plainly why if it cannot."""

import asyncio
import logging
import sys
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
from storage.errors import StoreError
from storage.store import Store

log = logging.getLogger(__name__)
OnStop: TypeAlias = Callable[[Callable[[], object]], None]
"""Sets what happens when the host tells the bot to stop."""
MakeBot: TypeAlias = Callable[[Store, RateLimits], Paddock]
_WRONG_SHARD_COUNT = (4010, 4011)
_INTENT_REFUSED = 4014
"""The one close code for which discord.py raises an error of another kind."""


def launch(make_bot: MakeBot, on_stop: OnStop) -> None:
    try:
        settings = Settings()
        token, database = settings.discord_token.get_secret_value(), settings.database_path
    except BadSettings as error:
        sys.exit(str(error))
    logs.set_up()
    try:
        asyncio.run(_run(token, database, make_bot, on_stop))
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
) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    on_stop(lambda: loop.is_closed() or loop.call_soon_threadsafe(stopping.set))
    store = await Store.open(database)
    is_greeted = False

    def greet(client: discord.Client) -> None:
        nonlocal is_greeted
        if not is_greeted:
            is_greeted = True
            _name_database(database, store.is_new)
            print(f"Invite Paddock to a server: {permissions.invite_link(client)}", flush=True)

    rate_limits = RateLimits()
    online = asyncio.create_task(supervise(lambda: make_bot(store, rate_limits), token, greet))
    online.add_done_callback(lambda _: stopping.set())
    try:
        await stopping.wait()
        online.cancel()
        with suppress(asyncio.CancelledError):
            await online
    finally:
        await store.close()


def _name_database(database: Path, is_new: bool) -> None:
    if is_new:
        log.warning(
            "Created a new, empty database at %s. If you have games already, stop the bot, and "
            "start it in their folder or set DATABASE_PATH.",
            database.resolve(),
        )
    else:
        log.info("Using the database %s", database.resolve())
