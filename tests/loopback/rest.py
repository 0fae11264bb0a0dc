"""The REST front: logs a call, lets trouble strike it, checks it and routes it."""

import math
import re
import socket
import struct
import time
import traceback

import orjson
from aiohttp import web

from . import interaction_routes
from .calls import Call
from .channel_routes import ChannelRoutes
from .limits import check_commands
from .payloads import APP, TOKEN, application, snowflake
from .refusal import Refused, not_taught
from .schema import check_body
from .trouble import Trouble


class Rest:
    def __init__(self, world):
        self.world = world
        self.channel_routes = ChannelRoutes(world)
        self.uplink = None
        self._dms_opened = []

    async def serve(self, request):
        call = self._log(request.method, request.match_info["path"])
        try:
            body, uploads = await _read(request)
        except ConnectionError:  # The bot died in mid-request.
            return web.Response(status=400)
        call.size = len(await request.read())
        if self.uplink:
            call.on_uplink = await self.uplink.carry(call.size)
        await self.world.travel()
        response = await self._meet_trouble(call, request, body, uploads)
        await self.world.travel()
        return response

    async def _meet_trouble(self, call, request, body, uploads):
        if (banned_for := self.world.banned_until - self.world.now()) > 0:
            call.status, headers = 429, {"Retry-After": str(math.ceil(banned_for))}
            return web.Response(status=429, text="error code: 1015", headers=headers)
        trouble = self._trouble_for(call)
        if not trouble:
            return self._answer(call, request, body, uploads)
        response = self._answer(call, request, body, uploads) if trouble.after else None
        trouble.reached.set()
        if trouble.status:
            limit = {"retry_after": trouble.retry_after, "is_global": trouble.is_global}
            return self._refuse(call, Refused(trouble.status, trouble.code, "injected", **limit))
        if trouble.reset:
            _reset(request.transport)
            return web.Response()
        await trouble.released.wait()
        return response if trouble.after else self._answer(call, request, body, uploads)

    def _log(self, method, path):
        match path.strip("/").split("/"):
            case ["channels", cid, *_]:
                kind, channel = "channel", cid
            case ["interactions", iid, *_] | ["webhooks", _, iid, *_]:
                kind = "webhook" if path.startswith("/webhooks") else "callback"
                it = self.world.interactions.get(iid)
                channel = it and it.channel
            case _:
                kind, channel = "other", None
        self.world.last_call = time.perf_counter()
        call = Call(method, path, self.world.last_call, kind, channel)
        self.world.calls.append(call)
        return call

    def _trouble_for(self, call):
        if self.world.fail_next and call.kind == "channel":
            return Trouble(status=self.world.fail_next.pop(0), retry_after=0.3)
        trouble = next((t for t in self.world.troubles if t.aims_at(call)), None)
        if trouble and trouble.skip:
            trouble.skip -= 1
            return None
        if trouble:
            trouble.hits += 1
        return trouble

    def _answer(self, call, request, body, uploads):
        try:
            if call.is_global and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refused(401, 0, "401: Unauthorized")
            if self.world.buckets:
                self.world.buckets.admit(call)
            if body is not None and self.world.check_bodies:
                check_body(call.method, call.path, body)
            answer = self._route(call, request.query, body, uploads)
        except Refused as no:
            return self._refuse(call, no)
        except Exception:
            # A bare 500 would pass for trouble, and the bot would quietly ride it out.
            why = f"the loopback broke: {traceback.format_exc()}"
            return self._refuse(call, Refused(400, 0, why, mistake=True))
        return self._respond(call, 204 if answer is None else 200, answer)

    def _refuse(self, call, no):
        if no.mistake:
            route = re.sub(r"\d{9,}", "N", call.path)
            self.world.faults.append(f"{call.method} {route}: {no.why}")
        call.code, call.headers = no.code, call.headers | no.headers()
        return self._respond(call, no.status, no.body())

    def _respond(self, call, status, answer):
        call.status, self.world.last_call = status, time.perf_counter()
        if answer is None:
            return web.Response(status=status, headers=call.headers)
        # Without Via, a 429 reads as a Cloudflare ban.
        headers = {"Via": "1.1 google", "Content-Type": "application/json"} | call.headers
        return web.Response(body=orjson.dumps(answer), status=status, headers=headers)

    def _route(self, call, query, body, uploads):
        world = self.world
        match call.method, call.path.strip("/").split("/"):
            case "POST", ["interactions", iid, _, "callback"]:
                it = world.interactions.get(iid)
                return interaction_routes.callback(world.store, it, body, uploads)
            case method, ["webhooks", _, iid, *rest]:
                it = world.interactions.get(iid)
                return interaction_routes.webhook(world.store, it, method, rest, body, uploads)
            case method, ["channels", cid, *rest]:
                return self.channel_routes.route(method, cid, rest, query, body, uploads)
            case "POST", ["users", "@me", "channels"]:
                return self._open_dm(self._user(str(body["recipient_id"])))
            case "GET", ["users", uid]:
                return self._user(uid)
            case "GET", ["guilds", gid, "members", uid]:
                return self._member(gid, uid)
            case "GET", ["guilds", gid, "threads", "active"]:
                return {"threads": world.active_threads(self._guild(gid).id), "members": []}
            case "GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]:
                return application()
            case "GET", ["gateway", *_]:
                return world.gateway.describe(world.gateway_url)
            case "PUT", ["applications", _, "commands"]:
                return self._register(body)
            case "GET", ["applications", _, "commands"]:
                whole = query.get("with_localizations", "").lower() in ("true", "1")
                return world.commands if whole else _untranslated(world.commands)
        raise not_taught("such route")

    def _user(self, uid):
        if uid in ("@me", APP):
            return self.world.me
        if uid not in self.world.users:
            raise Refused(404, 10013, "Unknown User")
        return self.world.users[uid]

    def _open_dm(self, who):
        world = self.world
        if world.is_quarantined:
            raise Refused(403, 20026, "Your bot has been flagged by our anti-spam system")
        self._dms_opened = [at for at in self._dms_opened if at > world.now() - 10] + [world.now()]
        if len(self._dms_opened) > world.most_dms_at_once:
            raise Refused(400, 40003, "You are opening direct messages too fast")
        return world.channels[world.dm_of(who)]

    def _guild(self, gid):
        guild = self.world.guilds.get(gid)
        if not guild or not guild.has_bot:
            raise Refused(404, 10004, "Unknown Guild")
        return guild

    def _member(self, gid, uid):
        """Needs no privileged intent, unlike the list of members."""
        guild = self._guild(gid)
        if uid in guild.left:
            raise Refused(404, 10007, "Unknown Member")
        return guild.member(self._user(uid))

    def _register(self, commands):
        check_commands(commands)
        ids = {command["name"]: command["id"] for command in self.world.commands}
        self.world.commands = [
            c | {"id": ids.get(c["name"]) or snowflake(), "application_id": APP, "version": "1"}
            for c in commands
        ]
        return self.world.commands


async def _read(request):
    if request.content_type != "multipart/form-data":
        return orjson.loads(await request.read() or "null"), {}
    # Split by hand, as aiohttp's reader costs more than the bot under test spends on the call.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
    body, uploads = {}, {}
    for part in (await request.read()).split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        about = dict(re.findall(r'(\w+)="([^"]*)"', head.decode()))
        if about["name"] == "payload_json":
            body = orjson.loads(content)
        else:
            uploads[re.sub(r"\D", "", about["name"]) or "0"] = (about["filename"], content)
    return body, uploads


def _reset(transport):
    """Closing with no time to linger sends a true TCP reset."""
    if transport:
        linger = struct.pack("ii", 1, 0)
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        transport.abort()


def _untranslated(value):
    if isinstance(value, list):
        return [_untranslated(item) for item in value]
    if isinstance(value, dict):
        return {k: _untranslated(v) for k, v in value.items() if not k.endswith("_localizations")}
    return value
