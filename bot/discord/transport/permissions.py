"""The permissions that the bot needs, and no others."""

import discord

from bot.ui.notices import PICTURES

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,  # to look for a message that was being sent during a crash
    connect=True,  # without which a voice channel's chat is out of reach
    create_public_threads=True,
    send_messages_in_threads=True,
)
_TO_OPEN_A_THREAD = ("create_public_threads", "send_messages_in_threads")


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=NEEDED)


def lacking(granted: discord.Permissions, channel: object) -> tuple[str, ...]:
    """Those that a table in the channel uses and the bot does not have."""
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    used = ["view_channel", send, "embed_links", "attach_files"]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        used.append("connect")
    return tuple(name for name in used if not getattr(granted, name))


def vital(granted: discord.Permissions, channel: object, for_threads: bool) -> tuple[str, ...]:
    """Those lacking without which no table can open there. It can do without pictures."""
    names = (*lacking(granted, channel), *(_TO_OPEN_A_THREAD if for_threads else ()))
    return tuple(name for name in names if name != PICTURES and not getattr(granted, name))


def still(lacks: tuple[str, ...], guild: discord.Guild, channel_id: int) -> tuple[str, ...]:
    """`lacks`, without those that the gateway says have been given back."""
    channel = guild.get_channel_or_thread(channel_id)
    if not (lacks and channel):
        return lacks
    granted = channel.permissions_for(guild.me)
    return tuple(name for name in lacks if not getattr(granted, name))
