"""The routes under /channels, where the bot's permissions count."""

from cachetools import TTLCache

from . import permissions as may
from .payloads import APP, DM, PRIVATE_THREAD, PUBLIC_THREAD, TEXT, VOICE, is_thread
from .reading import as_sent
from .refusal import Refused, not_taught, require, unknown_channel, unknown_message

_NONCE_SECONDS = 180
_MOST_ACTIVE_THREADS = 1000


class ChannelRoutes:
    def __init__(self, world):
        self.world, self.store = world, world.store
        self.nonces = TTLCache(10_000, _NONCE_SECONDS, timer=world.now)

    def route(self, method, cid, rest, query, body, uploads):
        channel = self._reach(cid)
        match method, rest:
            case "GET", []:
                return channel
            case "PATCH", [] if is_thread(channel):
                return self._edit_thread(channel, body)
            case "POST", ["messages"]:
                return as_sent(self._send(channel, body, uploads), body.get("nonce"))
            case "GET", ["messages"]:
                return self._history(cid, query)
            case "GET", ["messages", mid]:
                self._need(cid, may.READ_HISTORY)
                return as_sent(self._find(cid, mid))
            case "PATCH", ["messages", mid]:
                self._find(cid, mid)
                self._need(cid, _to_show(body, uploads))
                return as_sent(self.store.edit_later(mid, body, uploads))
            case "DELETE", ["messages", mid]:
                if self._find(cid, mid)["author"]["id"] != APP:
                    self._need(cid, may.MANAGE_MESSAGES)
                return self.store.delete(mid)
            case "POST", ["threads"]:
                return self._start_thread(channel, body, type=body.get("type") or PRIVATE_THREAD)
            case "POST", ["messages", mid, "threads"]:
                self._find(cid, mid)
                if mid in self.world.channels:
                    raise Refused(400, 160004, "A thread has already been created for this message")
                return self._start_thread(channel, body, type=PUBLIC_THREAD, id=mid)
            case "PUT", ["thread-members", uid] if is_thread(channel):
                return self._add_to_thread(channel, APP if uid == "@me" else uid)
            case "POST", ["typing"]:
                return None
        raise not_taught("such route")

    def _reach(self, cid):
        if cid not in self.world.channels:
            raise unknown_channel()
        channel = self.world.channels[cid]
        guild = self.world.guild_of(channel)
        if guild and not guild.available:
            raise Refused(503, 0, "Service Unavailable")
        to_enter = may.VIEW | (may.CONNECT if channel["type"] == VOICE else 0)
        if not self.world.is_served(channel) or self._lacks(cid, to_enter):
            raise Refused(403, 50001, "Missing Access")
        return channel

    def _lacks(self, cid, bits):
        return bits & ~self.world.permissions(cid, self.world.me)

    def _need(self, cid, bits):
        if self._lacks(cid, bits):
            raise Refused(403, 50013, "Missing Permissions")

    def _find(self, cid, mid):
        message = self.store.get(mid)
        if message["channel_id"] != cid or message["only_for"]:
            raise unknown_message()
        return message

    def _history(self, cid, query):
        """Newest first. Without Read Message History there is no error, only an empty list."""
        limit = int(query.get("limit", 50))
        require(1 <= limit <= 100, "limit outside 1 to 100")
        after, before = int(query.get("after", 0)), int(query.get("before", 1 << 63))
        found = [m for m in self.world.visible(cid) if after < int(m["id"]) < before]
        page = found[:limit] if "after" in query else found[-limit:]
        return [] if self._lacks(cid, may.READ_HISTORY) else [as_sent(m) for m in reversed(page)]

    def _add_to_thread(self, thread, uid):
        if thread["thread_metadata"]["archived"]:
            raise Refused(400, 50083, "Thread is archived")
        self._need(thread["id"], may.SEND_IN_THREADS)
        if uid in self.world.guild_of(thread).left:
            raise Refused(404, 10007, "Unknown Member")
        if not self.world.permissions(thread["id"], {"id": uid}) & may.VIEW:
            raise Refused(403, 50001, "Missing Access")
        self.store.announce_member(thread["id"], uid)

    def _send(self, channel, body, uploads):
        cid = channel["id"]
        if channel["type"] == DM:
            self._require_open_dms(channel["recipients"][0]["id"])
        to_send = may.SEND_IN_THREADS if is_thread(channel) else may.SEND
        to_reply = may.READ_HISTORY if body.get("message_reference") else 0
        self._need(cid, to_send | to_reply | _to_show(body, uploads))
        nonce = str(body["nonce"]) if "nonce" in body else None
        is_enforced = body.get("enforce_nonce") and self.world.enforces_nonces
        if is_enforced and (earlier := self.nonces.get(nonce)):
            return self.store.get(earlier)
        message = self.store.create(cid, body, uploads)
        if nonce:
            self.nonces[nonce] = message["id"]
        return message

    def _require_open_dms(self, uid):
        if not any(g.has_bot and uid not in g.left for g in self.world.guilds.values()):
            raise Refused(403, 50278, "Cannot send messages to this user: no mutual guilds")
        if uid in self.world.closed_dms:
            raise Refused(403, 50007, "Cannot send messages to this user")

    def _start_thread(self, parent, body, **fields):
        if parent["type"] != TEXT:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        public = fields["type"] == PUBLIC_THREAD
        self._need(
            parent["id"], may.CREATE_PUBLIC_THREADS if public else may.CREATE_PRIVATE_THREADS
        )
        _check_thread(body)
        if (wait := self.world.no_threads_until - self.world.now()) > 0:
            raise Refused(429, 0, "You are being rate limited.", retry_after=wait)
        if len(self.world.active_threads(parent["guild_id"])) >= _MOST_ACTIVE_THREADS:
            raise Refused(400, 160006, "Maximum number of active threads reached")
        cid = self.world.add_thread(parent["id"], body["name"], owner_id=APP, **fields)
        return self.world.channels[cid]

    def _edit_thread(self, thread, body):
        _check_thread(body)
        state = thread["thread_metadata"]
        if state["archived"] and body.get("archived") is not False:
            raise Refused(400, 50083, "Thread is archived")
        only_reopens = body == {"archived": False}
        if state["locked"] or body.get("locked") or not (only_reopens or thread["owner_id"] == APP):
            self._need(thread["id"], may.MANAGE_THREADS)
        thread["name"] = body.get("name", thread["name"])
        self.world.change_thread(thread["id"], **{key: body[key] for key in state if key in body})
        return thread


def _to_show(body, uploads):
    return (may.EMBED if body.get("embeds") else 0) | (may.ATTACH if uploads else 0)


def _check_thread(body):
    require("name" not in body or 1 <= len(body["name"]) <= 100, "thread name outside 1 to 100")
    minutes = body.get("auto_archive_duration")
    require(minutes in (None, 60, 1440, 4320, 10080), f"auto_archive_duration of {minutes}")
