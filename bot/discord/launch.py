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
from bot.discord.transport import payloads
from bot.discord.transport.permissions import NEEDED
from bot.settings import Settings
from bot.words import Catalogues
from storage.errors import StoreError
from storage.store import Store

log = logging.getLogger(__name__)
OnStop: TypeAlias = Callable[[Callable[[], object]], None]
"""Sets what happens when the host tells the bot to stop."""
_WHERE = "Copy it from the Bot page of your application at https://discord.com/developers"


def launch(cogs: Sequence[type[GameCog]], catalogues: Catalogues, on_stop: OnStop) -> None:
    try:
        settings = Settings()
    except (UnicodeDecodeError, OSError) as error:
        sys.exit(f".env cannot be read ({type(error).__name__}). Save it as UTF-8 text.")
    token = settings.discord_token.get_secret_value()
    if not token:
        sys.exit(f"DISCORD_TOKEN is not set. {_WHERE} into .env or the environment.")
    logs.set_up()
    try:
        if not (token.isascii() and token.isprintable()):
            raise discord.LoginFailure
        asyncio.run(_run(token, settings.database_path, cogs, catalogues, on_stop))
    except StoreError as error:
        sys.exit(f"DATABASE_PATH: {error}")
    except discord.LoginFailure:
        sys.exit(f"Discord does not accept DISCORD_TOKEN. {_WHERE} (Reset Token).")
    except (*payloads.FAILURES, discord.ConnectionClosed) as error:
        sys.exit(f"Discord cannot be reached, or closed the connection: {payloads.describe(error)}")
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
            # Cancelling alone is not enough: discord.py swallows it while it reconnects.
            online = asyncio.create_task(_go_online(bot, token))
            online.add_done_callback(lambda _: stopping.set())
            await stopping.wait()
            if not online.cancel():
                online.result()
    finally:
        await store.close()


async def _go_online(bot: Paddock, token: str) -> None:
    await bot.login(token)
    invite = discord.utils.oauth_url(bot.application_id or 0, permissions=NEEDED)
    print(f"Invite Paddock to a server: {invite}", flush=True)
    await bot.connect()
