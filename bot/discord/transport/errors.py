"""The ways in which a call to Discord fails, told apart by what the caller can do about each."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from http import HTTPStatus

import aiohttp
import discord

TIMEOUT = 30
LONGEST_SLEEP = 10
longest_sleep = ContextVar[float]("longest_sleep", default=LONGEST_SLEEP)
"""The seconds for which the present call may sleep on a 429. A longer one makes it fail."""


class CallFailed(Exception):
    """Unless it is `Refused`, the call may have taken effect, with only its answer lost."""


class TimedOut(CallFailed):
    pass


class RateLimited(CallFailed):
    """A 429. It is the bot's own trouble and no refusal, so players' clocks wait for it."""

    def __init__(self) -> None:
        super().__init__("rate limited")


class Refused(CallFailed):
    """Discord said no, so the call changed nothing."""


class ChannelGone(Refused):
    pass


class MessageGone(Refused):
    pass


class UnknownMember(Refused):
    pass


class NotEditable(Refused):
    """The message is too old, or its thread is archived. Sending a new one mends both."""


class DmsClosed(Refused):
    pass


class Quarantined(DmsClosed):
    """Discord lets the bot open no DMs until its host has appealed."""


class NoAccess(Refused):
    pass


class MissingPermission(Refused):
    pass


class UploadsLimited(Refused):
    """Discord takes no files in this server for now, whatever the bot's permissions."""


class ThreadExists(Refused):
    pass


class TooLateToAnswer(Refused):
    """The interaction has expired, or has had its one first answer."""


_BY_CODE: Mapping[int, type[Refused]] = {
    10003: ChannelGone,
    10007: UnknownMember,
    10008: MessageGone,
    10013: UnknownMember,
    10062: TooLateToAnswer,
    20026: Quarantined,
    30046: NotEditable,
    40003: DmsClosed,
    40060: TooLateToAnswer,
    50001: NoAccess,
    50007: DmsClosed,
    50013: MissingPermission,
    50083: NotEditable,
    50278: DmsClosed,
    160004: ThreadExists,
    400001: UploadsLimited,
}


@asynccontextmanager
async def calling_discord(*, may_sleep: bool = True) -> AsyncIterator[None]:
    """Gives the block a time limit, and turns all that discord.py can raise into `CallFailed`.

    Without `may_sleep`, any 429 fails it at once, for a caller who has another way.
    """
    before = longest_sleep.set(LONGEST_SLEEP if may_sleep else 0)
    try:
        async with asyncio.timeout(TIMEOUT):
            yield
    except discord.HTTPException as error:
        raise _failure(error) from None
    except discord.RateLimited:
        raise RateLimited from None
    except TimeoutError:
        raise TimedOut(f"no answer in {TIMEOUT} s") from None
    except (aiohttp.ClientError, OSError) as error:
        # Only the name, because aiohttp's own text can quote an address with a token in it.
        raise CallFailed(type(error).__name__) from None
    finally:
        longest_sleep.reset(before)


def _failure(error: discord.HTTPException) -> CallFailed:
    if refusal := _BY_CODE.get(error.code):
        return refusal(error)
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return RateLimited()
    return Refused(error) if error.status < HTTPStatus.INTERNAL_SERVER_ERROR else CallFailed(error)
