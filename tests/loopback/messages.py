"""The messages that exist, their files, and the events that they cause."""

import re
from collections import defaultdict

from .gateway import DIRECT_MESSAGES, GUILD_MESSAGES, MESSAGE_CONTENT
from .limits import check_message, check_request
from .payloads import (
    APP,
    COMPONENTS_V2,
    DM,
    EPHEMERAL,
    NOW,
    SILENT,
    SUPPRESS_EMBEDS,
    blank_message,
    is_thread,
    snowflake,
)
from .permissions import VIEW
from .reading import as_sent
from .refusal import Refused, unknown_channel, unknown_message

_MENTION = re.compile(r"<@!?(\d+)>")
_OLD_SECONDS = 3600
_RECIPIENT_ADD = 1


class Messages:
    def __init__(self, world, history):
        self.world = world
        self.by_id, self.by_channel, self.files = {}, defaultdict(dict), {}
        self.history = [] if history else None
        self.notifications = []
        self.changes = {}  # By channel, the event of the one task that waits for a change.

    def get(self, mid):
        if mid not in self.by_id:
            raise unknown_message()
        return self.by_id[mid]

    def create(self, cid, body, uploads, interaction=None, loading=False):
        """A message of the bot's. `loading` makes the empty placeholder of a deferral."""
        if cid not in self.world.channels:
            raise unknown_channel()
        message = blank_message(cid, self.world.me)
        message |= {"flags": body.get("flags") or 0, "loading": loading}
        if interaction:
            message["only_for"] = interaction.who["id"] if message["flags"] & EPHEMERAL else None
            message["typed"] = None if interaction.source else interaction.typed
        if not message["only_for"]:
            self._require_unlocked(cid)
        if not loading:
            self._fill(message, body, uploads)
        self._ping(message, body, by_default=["users"] if interaction else ["users", "everyone"])
        if interaction:
            interaction.replies.append(message)
        self._notify(message)
        return self.post(message, body.get("nonce"))

    def post(self, message, nonce=None):
        cid, message["posted_at"] = message["channel_id"], self.world.now()
        if not message["only_for"] and self._thread_is(cid, "archived"):
            self.world.change_thread(cid, archived=False)
        self.by_id[message["id"]] = self.by_channel[cid][message["id"]] = message
        self._publish("MESSAGE_CREATE", message, nonce)
        return message

    def edit(self, mid, body, uploads):
        message = self.get(mid)
        if message["author"]["id"] != APP:
            raise Refused(403, 50005, "Cannot edit a message authored by another user")
        if not message["only_for"]:
            if self._thread_is(message["channel_id"], "archived"):
                raise Refused(400, 50083, "Thread is archived")
            self._require_unlocked(message["channel_id"])
        self._fill(message, body, uploads)
        if "content" in body and is_thread(self.world.channels[message["channel_id"]]):
            self._add_mentioned(message, body)
        message |= {"loading": False, "edited_timestamp": NOW}
        self._publish("MESSAGE_UPDATE", message)
        return message

    def edit_later(self, mid, body, uploads):
        """An edit that is not the first answer to a press."""
        message, buckets = self.get(mid), self.world.buckets
        if buckets and self.world.now() - message["posted_at"] > _OLD_SECONDS:
            buckets.admit_old_edit(message["channel_id"])
        return self.edit(mid, body, uploads)

    def announce_member(self, thread, uid):
        """Adding someone to a thread posts a system message, which pings them."""
        message = blank_message(thread, self.world.me) | {"type": _RECIPIENT_ADD, "pinged": [uid]}
        self._notify(message)
        self.post(message)

    def _add_mentioned(self, message, body):
        """A mention that is edited in adds its owner to a thread, and pings nobody."""
        unsent = message | {"flags": SILENT}
        self._ping(unsent, body, by_default=["users"])
        self._notify(unsent)

    def suppress_embeds(self, mid):
        message = self.get(mid)
        message["flags"] |= SUPPRESS_EMBEDS
        message["hidden_embeds"], message["embeds"] = message["embeds"], []
        self._publish("MESSAGE_UPDATE", message)

    def delete(self, mid):
        message = self.get(mid)
        cid = message["channel_id"]
        del self.by_channel[cid][mid]
        self._drop(message)
        if intent := self._intent_to_hear(message):
            guild = self.world.guild_of(self.world.channels[cid])
            where = {"guild_id": guild.id} if guild else {}
            self.world.gateway.emit(
                "MESSAGE_DELETE", {"id": mid, "channel_id": cid} | where, intent
            )

    def forget(self, cid):
        for message in self.by_channel.pop(cid, {}).values():
            self._drop(message)

    def _drop(self, message):
        del self.by_id[message["id"]]
        for attachment in message["attachments"]:
            del self.files[attachment["id"]]

    def _thread_is(self, cid, state):
        return self.world.channels[cid].get("thread_metadata", {}).get(state)

    def _require_unlocked(self, cid):
        if self._thread_is(cid, "locked"):
            raise Refused(403, 160005, "Thread is locked")

    def _fill(self, message, body, uploads):
        """Applies a request to the message: all of it, or none if it is refused."""
        check_request(body, uploads)
        guild = self.world.guild_of(self.world.channels[message["channel_id"]])
        if uploads and guild and guild.uploads_limited:
            raise Refused(403, 400001, "Access to file uploads has been limited for this guild")
        flags = message["flags"]
        if body.get("flags") is not None:
            flags = flags & ~SUPPRESS_EMBEDS | body["flags"] & (SUPPRESS_EMBEDS | COMPONENTS_V2)
        new = {"flags": flags, "embeds": message["embeds"] or message["hidden_embeds"]}
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                new[key] = body[key] or empty
        listed = {str(entry["id"]): entry for entry in body.get("attachments") or []}
        before = message["attachments"]
        kept = [a for a in before if "attachments" not in body or a["id"] in listed]
        added = [
            (self._attachment(name, content, listed.get(index, {})), content)
            for index, (name, content) in uploads.items()
        ]
        new["attachments"] = kept + [attachment for attachment, _ in added]
        check_message(message | new)
        message |= new | {"hidden_embeds": []}
        if flags & SUPPRESS_EMBEDS:
            message["hidden_embeds"], message["embeds"] = message["embeds"], []
        self.files |= {attachment["id"]: content for attachment, content in added}
        for attachment in before:
            if attachment not in kept:
                del self.files[attachment["id"]]

    def _attachment(self, name, content, about):
        url = f"http://127.0.0.1:{self.world.port}/cdn/{name}"
        return {
            "id": snowflake(),
            "filename": name,
            "size": len(content),
            "url": url,
            "proxy_url": url,
            "description": about.get("description"),
        }

    def _ping(self, message, body, by_default):
        allowed = body.get("allowed_mentions")
        parsed = by_default if allowed is None else allowed.get("parse", [])
        named = [str(uid) for uid in (allowed or {}).get("users", [])]
        mentioned = _MENTION.findall(message["content"])
        message["pinged"] = [uid for uid in mentioned if "users" in parsed or uid in named]
        if "everyone" in parsed and re.search("@(everyone|here)", message["content"]):
            self.world.faults.append("pinged everyone")

    def _notify(self, message):
        """Only a new message makes a phone buzz: any in a DM, or one that mentions its owner."""
        world, cid = self.world, message["channel_id"]
        channel = world.channels[cid]
        if message["only_for"]:
            return
        if channel["type"] == DM:
            reached = [channel["recipients"][0]["id"]]
        else:
            members = (uid for uid in message["pinged"] if uid not in world.guild_of(channel).left)
            reached = [uid for uid in members if world.permissions(cid, {"id": uid}) & VIEW]
        if is_thread(channel):
            world.thread_members[cid].update(reached)
        if not message["flags"] & SILENT:
            message["notified"] = reached
            if self.history is not None:
                self.notifications += [(uid, dict(message)) for uid in reached]

    def _intent_to_hear(self, message):
        """The intent under which the bot hears of the message, or None if it does not."""
        world, cid = self.world, message["channel_id"]
        channel = world.channels[cid]
        intent = GUILD_MESSAGES if "guild_id" in channel else DIRECT_MESSAGES
        heard = not message["only_for"] and world.gateway.wants(intent) and world.is_served(channel)
        return intent if heard and world.permissions(cid, world.me) & VIEW else None

    def _publish(self, event, message, nonce=None):
        if change := self.changes.pop(message["channel_id"], None):
            change.set()
        guild = self.world.guild_of(self.world.channels[message["channel_id"]])
        if self.history is not None and guild and not message["only_for"]:
            files = [self.files[attachment["id"]] for attachment in message["attachments"]]
            self.history.append(message | {"files": files})
        intent = self._intent_to_hear(message)
        if not intent:
            return
        data = as_sent(message, nonce)
        if guild:
            data |= {"guild_id": guild.id, "member": guild.member(message["author"])}
            # A bot may always read its own messages, its DMs, and messages that mention it.
            exempt = APP in (message["author"]["id"], *_MENTION.findall(message["content"]))
            if not exempt and not self.world.gateway.wants(MESSAGE_CONTENT):
                data["content"] = ""
        self.world.gateway.emit(event, data, intent)
