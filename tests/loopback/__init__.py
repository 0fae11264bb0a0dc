"""A Discord on 127.0.0.1, REST and gateway, for an unmodified discord.py. See README.md."""

from .payloads import APP, EPHEMERAL, GUILD, OWNER, SILENT, TOKEN, member, snowflake, user
from .people import Interaction
from .permissions import (
    ADMIN,
    ATTACH,
    BAN_MEMBERS,
    CONNECT,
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
from .reading import as_sent, controls, embedded, links, text_of, walk
from .refusal import Refused
from .server import Discord

__all__ = [
    "ADMIN",
    "APP",
    "ATTACH",
    "BAN_MEMBERS",
    "CONNECT",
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
    "SILENT",
    "TOKEN",
    "VIEW",
    "Discord",
    "Interaction",
    "Refused",
    "as_sent",
    "controls",
    "embedded",
    "links",
    "member",
    "snowflake",
    "text_of",
    "user",
    "walk",
]
