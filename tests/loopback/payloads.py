"""The shapes of Discord's objects."""

import itertools
import time

from .permissions import MEMBER

APP, GUILD, OWNER = "900000000000000001", "900000000000000002", "900000000000000003"
NOW, TOKEN = "2027-01-01T00:00:00+00:00", "loop.back.token"
SUPPRESS_EMBEDS, EPHEMERAL, SILENT, COMPONENTS_V2 = 1 << 2, 1 << 6, 1 << 12, 1 << 15
TEXT, DM, VOICE, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 2, 11, 12
FILE_LIMIT = 10 << 20

_EPOCH_MS = 1420070400000
_count = itertools.count()


def snowflake():
    return str((int(time.time() * 1000) - _EPOCH_MS) << 22 | next(_count) % (1 << 22))


def user(name, uid=None, bot=False):
    return {
        "id": uid or snowflake(),
        "username": name,
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": bot,
    }


def member(who, permissions=MEMBER, nick=None, roles=()):
    return {
        "user": who,
        "nick": nick,
        "roles": list(roles),
        "joined_at": NOW,
        "deaf": False,
        "mute": False,
        "flags": 0,
        "permissions": str(permissions),
    }


def role(rid, name, permissions, position):
    return {
        "id": rid,
        "name": name,
        "permissions": str(permissions),
        "position": position,
        "color": 0,
        "colors": {"primary_color": 0},
        "flags": 0,
    }


def text_channel(guild):
    cid = snowflake()
    return {
        "id": cid,
        "type": TEXT,
        "guild_id": guild,
        "name": f"games-{cid[-4:]}",
        "position": 0,
        "permission_overwrites": [],
        "nsfw": False,
        "parent_id": None,
    }


def thread(parent, name):
    return {
        "id": snowflake(),
        "type": PUBLIC_THREAD,
        "guild_id": parent["guild_id"],
        "name": name,
        "parent_id": parent["id"],
        "owner_id": OWNER,
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "locked": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": NOW,
        },
    }


def is_thread(channel):
    return channel["type"] in (PUBLIC_THREAD, PRIVATE_THREAD)


def blank_message(channel, author):
    return {
        "id": snowflake(),
        "channel_id": channel,
        "author": author,
        "type": 0,
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "flags": 0,
        "timestamp": NOW,
        "edited_timestamp": None,
        "tts": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "pinned": False,
        # The rest is for tests to read, and is never sent.
        "only_for": None,
        "typed": None,
        "loading": False,
        "pinged": [],
        "notified": [],
        "posted_at": 0,
        "hidden_embeds": [],
    }


def application():
    return {
        "id": APP,
        "name": "Bot",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user("Owner", OWNER),
        "verify_key": "0",
        "flags": 0,
    }
