"""What a person sees and does."""

import asyncio
import time
from dataclasses import dataclass, field

from .options import command_data, find_command
from .payloads import APP, DM, FILE_LIMIT, blank_message, snowflake
from .permissions import ADMIN, VIEW
from .reading import as_sent, text_of
from .world import World

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
SECONDS_TO_ANSWER = 3


@dataclass
class Interaction:
    who: dict
    channel: str
    source: dict | None
    typed: str
    kind: int = COMMAND
    id: str = field(default_factory=snowflake)
    sent: float = field(default_factory=time.perf_counter)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    made_at: float = 0.0
    seconds: float = 0.0
    callback: int = 0
    expired: bool = False
    original: dict | None = None
    replies: list = field(default_factory=list)
    choices: list | None = None


class People(World):
    def __init__(self, history):
        super().__init__(history)
        self.interactions = {}

    def visible(self, channel, who=None):
        """The channel's messages as `who` sees them; public ones alone without `who`."""
        messages = self.store.by_channel.get(channel, {}).values()
        return [m for m in messages if m["only_for"] in (None, who and who["id"])]

    async def changed(self, *channels):
        """Waits until a message in any of the channels is next posted or edited."""
        change = asyncio.Event()
        for channel in channels:
            self.store.changes[channel] = change
        await change.wait()

    def screen(self, channel):
        return [
            (m["id"], text_of(m), [self.store.files[a["id"]] for a in m["attachments"]])
            for m in self.visible(channel)
        ]

    async def say(self, who, channel, text="hello"):
        self._assert_present(who, channel)
        assert not self._thread_state(channel).get("locked"), "that thread is locked"
        message = self.store.post(blank_message(channel, who) | {"content": text})
        await self.gateway.delivered()
        return message

    async def delete_message(self, message):
        """Deletes a message in a channel, a thread or a DM."""
        self.store.delete(message["id"])
        await self.gateway.delivered()

    async def suppress_embeds(self, message):
        """A moderator removes a message's embeds."""
        self.store.suppress_embeds(message["id"])
        await self.gateway.delivered()

    def notifications(self, who):
        """The messages that made a person's phone buzz, as they were then. Needs `history`."""
        return [message for uid, message in self.store.notifications if uid == who["id"]]

    async def slash(self, who, channel, line, wait=True, **extra):
        """Types `line`, such as 'camelup bet orange' or 'camelup start computers:2'.

        Keywords other than `locale`, `admin` and `permissions` are options too: `member=ann`.
        """
        return await self._type(COMMAND, who, channel, line, wait, extra)

    async def autocomplete(self, who, channel, line, **extra):
        """The choices offered while the last option of `line` is being typed."""
        interaction = await self._type(AUTOCOMPLETE, who, channel, line, True, extra)
        return interaction.choices

    async def press(self, who, message, control, value=None, wait=True, **extra):
        """Presses `control`. To press as if before the last edit, pass a copy of the message."""
        assert message["only_for"] in (None, who["id"]), "that message is private to someone else"
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if value is not None:
            data["values"] = value if isinstance(value, list) else [value]
        it = Interaction(who, message["channel_id"], message, control["custom_id"], COMPONENT)
        return await self._interact(it, data, wait, **extra)

    async def _type(self, kind, who, channel, line, wait, options):
        sender = {k: options.pop(k) for k in ("locale", "admin", "permissions") if k in options}
        command = find_command(self.commands, line)
        context = int(self.channels[channel]["type"] == DM)
        assert context in (command.get("contexts") or [context]), f"/{line} is not offered here"
        assert not any(map(self._thread_state(channel).get, ("archived", "locked"))), (
            "an archived or locked thread takes no commands"
        )
        data, named = command_data(command, line, options, unfinished=kind == AUTOCOMPLETE)
        if named:
            data["resolved"] = self._resolve(named, channel)
        typed = " ".join([line, *(f"{name}:{value}" for name, value in options.items())])
        return await self._interact(
            Interaction(who, channel, None, typed, kind), data, wait, **sender
        )

    def _resolve(self, ids, channel):
        places = {i: self.channels[i] | {"permissions": "0"} for i in ids if i in self.channels}
        users = {uid: self.me if uid == APP else self.users[uid] for uid in {*ids} - {*places}}
        guild = self.guild_of(self.channels[channel])
        members = {}
        for uid in users.keys() - guild.left if guild else ():
            whole = guild.member(users[uid], self.permissions(channel, users[uid]))
            members[uid] = {k: v for k, v in whole.items() if k not in ("user", "deaf", "mute")}
        return {"users": users, "members": members, "channels": places}

    async def _interact(self, it, data, wait, locale="en-US", admin=False, permissions=None):
        self._assert_present(it.who, it.channel, admin)
        channel = self.channels[it.channel]
        guild = self.guild_of(channel)
        assert not guild or guild.available, "that server is down"
        payload = {
            "id": it.id,
            "application_id": APP,
            "type": it.kind,
            "token": it.id,
            "version": 1,
            "data": data,
            "channel_id": it.channel,
            "channel": channel,
            "locale": locale,
            "app_permissions": str(self.permissions(it.channel, self.me)),
            "entitlements": [],
            "attachment_size_limit": FILE_LIMIT,
            "authorizing_integration_owners": {"0": channel.get("guild_id", "0")},
        }
        if guild:
            if permissions is None:
                permissions = ADMIN if admin else self.permissions(it.channel, it.who)
            payload |= {
                "member": guild.member(it.who, permissions, admin),
                "context": 0,
                "guild_id": guild.id,
                "guild_locale": guild.locale,
                "guild": {"id": guild.id, "locale": guild.locale, "features": []},
            }
        else:
            payload |= {"user": it.who, "context": 1}
        if it.source:
            payload["message"] = as_sent(it.source)
        self.interactions[it.id], it.made_at = it, self.now()
        await self.travel()
        self.gateway.emit("INTERACTION_CREATE", payload)
        if wait:
            try:
                async with asyncio.timeout(SECONDS_TO_ANSWER):
                    await it.answered.wait()
            except TimeoutError:
                self.faults.append(f"no answer in 3 s to {it.typed!r}")
        return it

    def _thread_state(self, channel):
        return self.channels[channel].get("thread_metadata", {})

    def _assert_present(self, who, channel, admin=False):
        guild = self.guild_of(self.channels[channel])
        assert not guild or who["id"] not in guild.left, "that person has left the server"
        assert admin or self.permissions(channel, who) & VIEW, "that person cannot see the channel"
