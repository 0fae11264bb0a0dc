"""Starts the bot from the host's settings, and says plainly why if it cannot."""

import asyncio
import logging
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

import discord

from bot.discord import logs
from bot.discord.client import Paddock
from bot.discord.cogs.game import GameCog
from bot.discord.shards import is_token_refused
from bot.discord.transport import permissions
from bot.settings import BadSettings, Settings
from bot.words import Catalogues
from storage.errors import StoreError
from storage.store import Store

log = logging.getLogger(__name__)
OnStop: TypeAlias = Callable[[Callable[[], object]], None]
"""Sets what happens when the host tells the bot to stop."""
_WRONG_SHARD_COUNT = (4010, 4011)


def launch(cogs: Sequence[type[GameCog]], catalogues: Catalogues, on_stop: OnStop) -> None:
    try:
        settings = Settings()
        token, database = settings.discord_token.get_secret_value(), settings.database_path
    except BadSettings as error:
        sys.exit(str(error))
    logs.set_up()
    try:
        asyncio.run(_run(token, database, cogs, catalogues, on_stop))
    except StoreError as error:
        sys.exit(f"DATABASE_PATH: {error}")
    except discord.DiscordException as error:
        if is_token_refused(error):
            sys.exit(settings.why_token_is_refused())
        if not isinstance(error, discord.ConnectionClosed):
            raise
        advice = (
            "The bot needs another number of shards now. Start it again."
            if error.code in _WRONG_SHARD_COUNT
            else "It no longer takes what this version asks for. Upgrade Paddock."
        )
        sys.exit(f"Discord closed the connection for good, with code {error.code}. {advice}")
    log.info("Stopped")


async def _run(
    token: str,
    database: Path,
    cogs: Sequence[type[GameCog]],
    catalogues: Catalogues,
    on_stop: OnStop,
) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    on_stop(lambda: loop.is_closed() or loop.call_soon_threadsafe(stopping.set))
    store = await Store.open(database)
    try:
        async with Paddock(store, cogs, catalogues) as bot:
            online = asyncio.create_task(_go_online(bot, token, database, store.is_new))
            online.add_done_callback(lambda _: stopping.set())
            await stopping.wait()
            if not online.cancel():
                online.result()
    finally:
        await store.close()


async def _go_online(bot: Paddock, token: str, database: Path, is_new: bool) -> None:
    await bot.login(token)
    _name_database(database, is_new)
    print(f"Invite Paddock to a server: {permissions.invite_link(bot)}", flush=True)
    await bot.connect()


def _name_database(database: Path, is_new: bool) -> None:
    if is_new:
        log.warning(
            "Created a new, empty database at %s. If you have games already, stop the bot, and "
            "start it in their folder or set DATABASE_PATH.",
            database.resolve(),
        )
    else:
        log.info("Using the database %s", database.resolve())
