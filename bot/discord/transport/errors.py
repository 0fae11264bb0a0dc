"""The ways in which a call to Discord fails, told apart by what the caller can do about each."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from http import HTTPStatus

import aiohttp
import discord

TIMEOUT = 30


class CallFailed(Exception):
    """Unless it is `Refused`, the call may have taken effect, with only its answer lost."""


class TimedOut(CallFailed):
    pass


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
    30046: NotEditable,
    40060: TooLateToAnswer,
    50007: DmsClosed,
    50013: MissingPermission,
    50083: NotEditable,
    50278: DmsClosed,
    160004: ThreadExists,
    400001: UploadsLimited,
}


@asynccontextmanager
async def calling_discord() -> AsyncIterator[None]:
    """Gives the block a time limit, and turns all that discord.py can raise into `CallFailed`."""
    try:
        async with asyncio.timeout(TIMEOUT):
            yield
    except discord.HTTPException as error:
        is_refusal = error.status < HTTPStatus.INTERNAL_SERVER_ERROR
        raise _BY_CODE.get(error.code, Refused if is_refusal else CallFailed)(error) from None
    except TimeoutError:
        raise TimedOut(f"no answer in {TIMEOUT} s") from None
    except (aiohttp.ClientError, OSError) as error:
        # Only the name, because aiohttp's own text can quote an address with a token in it.
        raise CallFailed(type(error).__name__) from None
