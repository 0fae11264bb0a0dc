"""Servers, channels and users, and what can befall them.

A coroutine here returns once a connected bot has read the events that it caused.
"""

import asyncio
import time
from collections import defaultdict

from . import payloads
from .buckets import Buckets
from .gateway import GUILDS, Gateway
from .guild import Guild
from .messages import Messages
from .payloads import APP, DM, GUILD, VOICE, is_thread, snowflake
from .permissions import (
    ATTACH,
    BAN_MEMBERS,
    EMBED,
    FOR_MEMBER,
    FOR_ROLE,
    ORDINARY,
    VIEW,
    VIEW_AUDIT_LOG,
    overwrite,
    overwritten,
)

_GUILD_MODERATION = 1 << 2


class World:
    def __init__(self, history):
        self.me = payloads.user("Bot", APP, bot=True)
        self.guilds = {GUILD: Guild(GUILD, "Club")}
        self.channels, self.users, self.closed_dms = {}, {}, set()
        self.commands, self.faults = [], []
        self.denied = self.granted = 0
        self.thread_members = defaultdict(set)
        self.latency, self.buckets, self._skipped = 0, None, 0
        self.is_quarantined, self.most_dms_at_once = False, 24
        self.banned_until = self.no_threads_until = 0
        self.enforces_nonces = True
        self.port = None
        self.gateway = Gateway(self._welcome, self._find_members, self.faults)
        self.store = Messages(self, history)
        self._dms = {}

    # Time

    def now(self):
        return time.perf_counter() + self._skipped

    def pass_time(self, seconds):
        """Ages nonces, tokens and messages at once."""
        self._skipped += seconds

    def slow_down(self, latency=0.2, speed=1):
        """Gives each call a round trip of `latency` seconds, and turns the rate limits on."""
        self.latency, self.buckets = latency, Buckets(speed)

    def ban_address(self, seconds):
        """Cloudflare answers every call with a bare 429. The gateway still works."""
        self.banned_until = self.now() + seconds

    def delay_threads(self, seconds):
        """Starting threads has a limit of its own, which no header announces."""
        self.no_threads_until = self.now() + seconds

    async def travel(self):
        """One way between Discord and the bot."""
        if self.latency:
            await asyncio.sleep(self.latency / 2)

    # People

    def add_user(self, name, nick=None):
        who = payloads.user(name)
        self.users[who["id"]] = who
        if nick:
            self.set_nick(who, nick)
        return who

    def set_nick(self, who, nick, guild=GUILD):
        self.guilds[guild].nicks[who["id"]] = nick

    def leave(self, who, guild=None):
        """Leaves one server, or all. Only a privileged intent would tell the bot."""
        for gid in [guild] if guild else self.guilds:
            self.guilds[gid].left.add(who["id"])

    async def ban(self, who, guild=GUILD):
        """Only a bot that was `granted` Ban Members or View Audit Log is told."""
        self.leave(who, guild)
        if self.granted & (BAN_MEMBERS | VIEW_AUDIT_LOG):
            event = {"guild_id": guild, "user": who}
            await self.dispatch("GUILD_BAN_ADD", event, _GUILD_MODERATION)

    def time_out(self, who, until="2100-01-01T00:00:00+00:00", guild=GUILD):
        """Only a look-up of the member shows it. `until=None` ends it."""
        self.guilds[guild].timed_out[who["id"]] = until

    def rejoin(self, who, guild=GUILD):
        self.guilds[guild].left.discard(who["id"])

    # Channels

    def add_channel(self, guild=GUILD, private_to=None, **extra):
        """With `private_to`, a list of people, only they and the bot can see it."""
        channel = payloads.text_channel(guild)
        if private_to is not None:
            channel["permission_overwrites"] = [
                overwrite(guild, FOR_ROLE, deny=VIEW),
                *(overwrite(who["id"], FOR_MEMBER, allow=VIEW) for who in [*private_to, self.me]),
            ]
        return self._open(channel | extra)

    def add_voice_channel(self, guild=GUILD):
        return self.add_channel(guild, type=VOICE, bitrate=64000, user_limit=0)

    def active_threads(self, guild=GUILD):
        threads = (c for c in self.channels.values() if is_thread(c) and c["guild_id"] == guild)
        return [thread for thread in threads if not thread["thread_metadata"]["archived"]]

    def add_thread(self, parent, name="thread", **extra):
        return self._open(payloads.thread(self.channels[parent], name) | extra)

    def dm_of(self, who):
        if self._dms.get(who["id"]) not in self.channels:
            cid = self._dms[who["id"]] = snowflake()
            self.channels[cid] = {"id": cid, "type": DM, "recipients": [who]}
        return self._dms[who["id"]]

    def _open(self, channel):
        self.channels[channel["id"]] = channel
        self._announce(
            "CREATE", channel | {"newly_created": True} if is_thread(channel) else channel
        )
        return channel["id"]

    async def delete_channel(self, cid):
        """Deletes a channel with its threads, a thread or a DM channel."""
        threads = [c["id"] for c in self.channels.values() if c.get("parent_id") == cid]
        self._announce("DELETE", self.channels[cid])
        for gone in (cid, *threads):
            del self.channels[gone]
            self.store.forget(gone)
        await self.gateway.delivered()

    async def archive_thread(self, cid, archived=True):
        self.change_thread(cid, archived=archived)
        await self.gateway.delivered()

    async def lock_thread(self, cid, locked=True):
        self.change_thread(cid, locked=locked)
        await self.gateway.delivered()

    def change_thread(self, cid, **metadata):
        self.channels[cid]["thread_metadata"] |= metadata
        self._announce("UPDATE", self.channels[cid])

    def _announce(self, change, channel):
        if channel["type"] != DM and self.is_served(channel):
            kind = "THREAD" if is_thread(channel) else "CHANNEL"
            self.gateway.emit(f"{kind}_{change}", channel, GUILDS)

    # Permissions

    def permissions(self, cid, who):
        channel = self.channels[cid]
        if channel["type"] == DM:
            return ORDINARY
        if is_thread(channel):
            channel = self.channels[channel["parent_id"]]
        if who["id"] == APP and not self.guild_of(channel).has_bot:
            return EMBED | ATTACH  # What any answer to an interaction may do.
        bits = (ORDINARY | self.granted) & ~self.denied if who["id"] == APP else ORDINARY
        return overwritten(bits, channel, who["id"])

    async def deny(self, bits, channel=None):
        """Sets what the bot lacks, everywhere or in one channel, and tells it. 0 gives all back."""
        if channel:
            entries = self.channels[channel]["permission_overwrites"]
            allowed = sum(int(entry["allow"]) for entry in entries if entry["id"] == APP)
            entries[:] = [entry for entry in entries if entry["id"] != APP]
            # An allowance beats a denial in one overwrite, so a private channel's must go.
            if any(int(entry["deny"]) & VIEW for entry in entries):
                allowed |= VIEW
            entries.append(overwrite(APP, FOR_MEMBER, allowed & ~bits, bits))
            self._announce("UPDATE", self.channels[channel])
        else:
            self.denied = bits
            for guild in self.guilds.values():
                if guild.has_bot and guild.available:
                    update = {"guild_id": guild.id, "role": guild.everyone_role(bits)}
                    self.gateway.emit("GUILD_ROLE_UPDATE", update, GUILDS)
        await self.gateway.delivered()

    # Servers

    def add_guild(self, name="Another club", locale="en-US", has_bot=True):
        """Without the bot, it has installed only the commands."""
        guild = Guild(snowflake(), name, locale, has_bot)
        self.guilds[guild.id] = guild
        if has_bot:
            self._send_guild(guild)
        return guild.id

    def limit_uploads(self, limited=True, guild=GUILD):
        """Discord does this to a server, and tells nobody."""
        self.guilds[guild].uploads_limited = limited

    def guild_of(self, channel):
        return self.guilds.get(channel.get("guild_id"))

    def is_served(self, channel):
        """Whether what happens in the channel can reach the bot."""
        guild = self.guild_of(channel)
        return guild is None or (guild.has_bot and guild.available)

    async def remove_bot(self, guild=GUILD):
        self.guilds[guild].has_bot = False
        await self.dispatch("GUILD_DELETE", {"id": guild}, GUILDS)

    async def invite_bot(self, guild=GUILD):
        self.guilds[guild].has_bot = True
        self._send_guild(self.guilds[guild])
        await self.gateway.delivered()

    async def begin_outage(self, guild=GUILD):
        self.guilds[guild].available = False
        await self.dispatch("GUILD_DELETE", {"id": guild, "unavailable": True}, GUILDS)

    async def end_outage(self, guild=GUILD):
        self.guilds[guild].available = True
        self._send_guild(self.guilds[guild], unavailable=False)
        await self.gateway.delivered()

    # The gateway

    async def dispatch(self, name, data, intent=0):
        self.gateway.emit(name, data, intent)
        await self.gateway.delivered()

    @property
    def gateway_url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    def _find_members(self, gid, ids):
        guild = self.guilds.get(gid)
        if not (guild and guild.has_bot and guild.available):
            return None
        users = self.users | {APP: self.me}
        present = [uid for uid in ids if uid in users and uid not in guild.left]
        return {
            "members": [guild.member(users[uid]) for uid in present],
            "not_found": [uid for uid in ids if uid not in present],
        }

    def _send_guild(self, guild, **state):
        """Discord leaves `unavailable` out when the bot has just joined."""
        own = [c for c in self.channels.values() if c.get("guild_id") == guild.id]
        state["channels"] = [c for c in own if not is_thread(c)]
        state["threads"] = [c for c in own if is_thread(c) and not c["thread_metadata"]["archived"]]
        self.gateway.emit("GUILD_CREATE", guild.payload(self.me, self.denied) | state, GUILDS)
