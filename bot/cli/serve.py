"""`paddock`: runs the bot until it is told to stop."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress
from pathlib import Path

import discord

from bot import logs
from bot.app import Paddock
from bot.delivery import wire
from bot.delivery.permissions import NEEDED
from bot.settings import Settings
from storage.errors import StoreError
from storage.store import Store

log = logging.getLogger(__name__)
_WHERE = "Copy it from the Bot page of your application at https://discord.com/developers"


def serve() -> None:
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
        asyncio.run(_run(token, settings.database_path))
    except StoreError as error:
        sys.exit(f"DATABASE_PATH: {error}")
    except discord.LoginFailure:
        sys.exit(f"Discord does not accept DISCORD_TOKEN. {_WHERE} (Reset Token).")
    except (*wire.FAILURES, discord.ConnectionClosed) as error:
        sys.exit(f"Discord cannot be reached, or closed the connection: {wire.describe(error)}")
    except (KeyboardInterrupt, asyncio.CancelledError):
        log.info("Stopped")


async def _run(token: str, database: Path) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    store = await Store.open(database)
    try:
        async with Paddock(store) as bot:
            await bot.login(token)
            invite = discord.utils.oauth_url(bot.application_id or 0, permissions=NEEDED)
            print(f"Invite Paddock to a server: {invite}", flush=True)
            await bot.connect()
    finally:
        await store.close()
