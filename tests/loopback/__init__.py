"""A Discord on 127.0.0.1, REST and gateway, for an unmodified discord.py. See README.md."""

from .payloads import APP, EPHEMERAL, GUILD, OWNER, TOKEN, member, snowflake, user
from .people import Interaction
from .permissions import (
    ADMIN,
    ATTACH,
    CREATE_PUBLIC_THREADS,
    EMBED,
    MANAGE_GUILD,
    MANAGE_MESSAGES,
    MEMBER,
    READ_HISTORY,
    SEND,
    SEND_IN_THREADS,
    VIEW,
)
from .reading import as_sent, controls, embedded, text_of, walk
from .refusal import Refused
from .server import Discord

__all__ = [
    "ADMIN",
    "APP",
    "ATTACH",
    "CREATE_PUBLIC_THREADS",
    "EMBED",
    "EPHEMERAL",
    "GUILD",
    "MANAGE_GUILD",
    "MANAGE_MESSAGES",
    "MEMBER",
    "OWNER",
    "READ_HISTORY",
    "SEND",
    "SEND_IN_THREADS",
    "TOKEN",
    "VIEW",
    "Discord",
    "Interaction",
    "Refused",
    "as_sent",
    "controls",
    "embedded",
    "member",
    "snowflake",
    "text_of",
    "user",
    "walk",
]
