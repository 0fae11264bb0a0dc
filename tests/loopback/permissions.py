"""Permission bits, and how a channel's overwrites change them."""

BAN_MEMBERS = 1 << 2
MANAGE_GUILD = 1 << 5
VIEW_AUDIT_LOG = 1 << 7
VIEW = 1 << 10
SEND = 1 << 11
MANAGE_MESSAGES = 1 << 13
EMBED = 1 << 14
ATTACH = 1 << 15
READ_HISTORY = 1 << 16
CONNECT = 1 << 20
USE_COMMANDS = 1 << 31
MANAGE_THREADS = 1 << 34
CREATE_PUBLIC_THREADS = 1 << 35
CREATE_PRIVATE_THREADS = 1 << 36
SEND_IN_THREADS = 1 << 38

ORDINARY = (
    VIEW
    | SEND
    | EMBED
    | ATTACH
    | READ_HISTORY
    | CONNECT
    | USE_COMMANDS
    | CREATE_PUBLIC_THREADS
    | SEND_IN_THREADS
)
# Discord writes a set of permissions as a decimal string.
ADMIN, MEMBER = str((1 << 51) - 1), str(ORDINARY)

FOR_ROLE, FOR_MEMBER = 0, 1


def overwrite(target, kind, allow=0, deny=0):
    return {"id": target, "type": kind, "allow": str(allow), "deny": str(deny)}


def overwritten(bits, channel, uid):
    """`bits` after the channel's overwrite for @everyone, and then its overwrite for the member."""
    for target in (channel["guild_id"], uid):
        for entry in channel["permission_overwrites"]:
            if entry["id"] == target:
                bits = bits & ~int(entry["deny"]) | int(entry["allow"])
    return bits
