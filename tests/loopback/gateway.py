"""The gateway: a session for each shard, which outlives its socket so that it can be resumed."""

import asyncio
from collections import deque
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

import orjson
from aiohttp import WSMsgType, web

from .payloads import TOKEN, snowflake

GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES, MESSAGE_CONTENT = 1 << 0, 1 << 9, 1 << 12, 1 << 15
_PRIVILEGED = 1 << 1 | 1 << 8 | MESSAGE_CONTENT
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_REQUEST_MEMBERS, _MOST_MEMBERS_ASKED = 8, 100
_ENDS_SESSION = (4007, 4009)
"""A resume after one of these close codes is closed with it again."""
_REPLAYABLE = 2000
_DAILY_IDENTIFIES = 1000


@dataclass
class Session:
    intents: int
    id: str = field(default_factory=snowflake)
    sequence: int = 0
    heard: int = 0
    closed_with: int = 0
    recent: deque = field(default_factory=lambda: deque(maxlen=_REPLAYABLE))


class _Link:
    """One socket. While `flowing` is clear, frames wait in both directions, as TCP's would."""

    def __init__(self, socket):
        self.socket, self.outbox, self.flowing = socket, asyncio.Queue(), asyncio.Event()
        self.flowing.set()

    def send(self, op, data=None):
        self.outbox.put_nowait(orjson.dumps({"op": op, "d": data}))

    async def write(self):
        with suppress(ConnectionError):
            while True:
                frame = await self.outbox.get()
                await self.flowing.wait()
                await self.socket.send_frame(frame, WSMsgType.TEXT)


class _Shard:
    def __init__(self):
        self.session = self.link = None
        self.reachable = asyncio.Event()
        self.reachable.set()


class Gateway:
    """Where a method takes `shard`, None means every shard."""

    def __init__(self, welcome, find_members, faults):
        self.online = asyncio.Event()
        """Set while every shard is connected."""
        self.shards = [_Shard()]
        self.knocks = self.identifies = 0
        """How many times a bot has tried to connect, and has begun a new session."""
        self.identifies_left, self.reset_after = _DAILY_IDENTIFIES, 86400.0
        self.fail_next = []
        """What befalls the coming connections: an HTTP status refuses the handshake, "no hello"
        closes before Hello, "mute" never speaks, and a close code answers Identify or Resume."""
        self.ready_gate = asyncio.Event()
        """While it is clear, READY is held back and heartbeats are still answered."""
        self.ready_gate.set()
        self._late = set()
        self.muted = set()
        """The names of events that are not sent."""
        self.member_requests = []
        """The ids in each request for members."""
        self._welcome, self._find_members, self._faults = welcome, find_members, faults
        self._news = asyncio.Event()

    def set_shards(self, count):
        """For a bot that has yet to connect, or that is about to be closed with 4011."""
        self.shards = (self.shards + [_Shard() for _ in range(count)])[:count]

    def shard_of(self, guild):
        """Direct messages, which have no server, go to shard 0."""
        return (int(guild or 0) >> 22) % len(self.shards)

    def describe(self, url):
        """The answer to `GET /gateway/bot`."""
        limit = {
            "total": _DAILY_IDENTIFIES,
            "remaining": self.identifies_left,
            "reset_after": int(self.reset_after * 1000),
            "max_concurrency": 1,
        }
        return {"url": url, "shards": len(self.shards), "session_start_limit": limit}

    # Events

    def wants(self, intent):
        return any(s.session and s.session.intents & intent == intent for s in self.shards)

    def emit(self, name, data, intent=0, shard=None):
        """Sends an event to its server's shard if the bot asked for it, now or when it resumes."""
        if shard is None:
            is_guild = name in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
            shard = self.shard_of(data.get("id" if is_guild else "guild_id"))
        session, link = self.shards[shard].session, self.shards[shard].link
        if not session or session.intents & intent != intent or name in self.muted:
            return
        session.sequence += 1
        frame = orjson.dumps({"op": _DISPATCH, "t": name, "s": session.sequence, "d": data})
        session.recent.append((session.sequence, frame))
        if link:
            link.outbox.put_nowait(frame)

    async def delivered(self):
        """Waits until each connected shard has read every event so far, as its heartbeat tells."""
        for shard in self.shards:
            session, link = shard.session, shard.link
            if not link or session.heard >= (sent := session.sequence):
                continue
            link.send(_HEARTBEAT)
            async with asyncio.timeout(10):
                while shard.link is link and link.flowing.is_set() and session.heard < sent:
                    self._news.clear()
                    await self._news.wait()

    async def connected(self):
        async with asyncio.timeout(20):
            await self.online.wait()
        await self.delivered()

    # Failures

    async def close(self, code=4000, resume=True, shard=None):
        """Closes the bot's socket. Without `resume`, Discord forgets the session as well."""
        await self.delivered()
        for each in self._chosen(shard):
            link = each.link
            self._attach(each, None)
            if not resume:
                each.session = None
            elif each.session:
                each.session.closed_with = code
            if link:
                await link.socket.close(code=code)

    async def cut_off(self, resume=True, shard=None):
        """Closes the bot's socket, and leaves its next one waiting."""
        for each in self._chosen(shard):
            each.reachable.clear()
        await self.close(resume=resume, shard=shard)

    @asynccontextmanager
    async def disconnected(self, resume=True, shard=None):
        """Keeps the bot off the gateway for the block, and then waits until it is back."""
        try:
            await self.cut_off(resume, shard)
            yield
        finally:
            for each in self._chosen(shard):
                each.reachable.set()
        await self.connected()

    @asynccontextmanager
    async def silent(self, shard=None):
        """For the block the socket stays open, but nothing passes and no new one is answered."""
        await self.delivered()
        shards = self._chosen(shard)
        gates = [gate for each in shards for gate in (each.reachable, each.link.flowing)]
        for gate in gates:
            gate.clear()
        try:
            yield
        finally:
            for gate in gates:
                gate.set()
        await self.connected()

    def detach(self):
        for shard in self.shards:
            self._attach(shard, None)

    def _chosen(self, shard):
        return list(self.shards) if shard is None else [self.shards[shard]]

    # The socket

    async def serve(self, request):
        self.knocks += 1
        failure = self.fail_next.pop(0) if self.fail_next else None
        if failure in range(400, 600):
            return web.Response(status=failure)
        # A socket names its shard only after Hello, so until then any reachable shard will do.
        if not any(shard.reachable.is_set() for shard in self.shards):
            await self.shards[0].reachable.wait()
        link = _Link(web.WebSocketResponse(compress=False))
        with suppress(ConnectionError):  # The bot may have tired of waiting.
            await link.socket.prepare(request)
            if failure == "no hello":
                await link.socket.close(code=1001)
            else:
                await self._converse(link, failure)
            return link.socket
        return web.Response()

    async def _converse(self, link, failure):
        if failure != "mute":
            link.send(_HELLO, {"heartbeat_interval": 41250})
        writer = asyncio.create_task(link.write())
        try:
            async for frame in link.socket:
                await link.flowing.wait()
                if frame.type is WSMsgType.TEXT:
                    await self._read(link, failure, **frame.json())
        finally:
            writer.cancel()
            if shard := self._shard_on(link):
                self._attach(shard, None)

    async def _read(self, link, failure, op, d):
        if op == _HEARTBEAT:
            link.send(_ACK)
            if shard := self._shard_on(link):
                shard.session.heard = d or 0
                self._news.set()
        elif op == _REQUEST_MEMBERS:
            await self._send_members(link, d)
        elif op in (_IDENTIFY, _RESUME):
            if op == _IDENTIFY:
                self._count_identify(d["intents"])
            if code := failure or (d["token"] != TOKEN and 4004):
                await link.socket.close(code=code)
            elif op == _IDENTIFY:
                await self._identify(link, d["intents"], *d.get("shard", (0, 1)))
            else:
                await self._resume(link, d["session_id"], d["seq"])

    async def _send_members(self, link, request):
        """A server that is down, or is not this shard's, gets no answer."""
        guild, ids = str(request["guild_id"]), [str(uid) for uid in request.get("user_ids", ())]
        if not 1 <= len(ids) <= _MOST_MEMBERS_ASKED:
            self._faults.append("asks for members, but not by 1 to 100 ids")
        elif not (shard := self._shard_on(link)):
            await link.socket.close(code=4003)
        elif shard is self.shards[self.shard_of(guild)]:
            self.member_requests.append(ids)
            if found := self._find_members(guild, ids):
                chunk = {"guild_id": guild, "chunk_index": 0, "chunk_count": 1}
                self.emit("GUILD_MEMBERS_CHUNK", chunk | found | {"nonce": request.get("nonce")})

    def _count_identify(self, intents):
        self.identifies += 1
        self.identifies_left -= 1
        if self.identifies_left <= 0:
            self._faults.append("identifies up to the daily limit, which resets the token")
        if intents & _PRIVILEGED:
            self._faults.append("asks for a privileged intent")

    async def _identify(self, link, intents, number, count):
        if count != len(self.shards):
            await link.socket.close(code=4011 if count < len(self.shards) else 4010)
            return
        shard = self.shards[number]
        await shard.reachable.wait()
        if self.ready_gate.is_set():
            self._begin_session(link, intents, number)
        else:
            self._late.add(asyncio.create_task(self._begin_late(link, intents, number)))

    async def _begin_late(self, link, *identity):
        await self.ready_gate.wait()
        if not link.socket.closed:
            self._begin_session(link, *identity)

    def _begin_session(self, link, intents, number):
        shard = self.shards[number]
        shard.session = Session(intents)
        self._attach(shard, link)
        self._welcome(number)

    async def _resume(self, link, session_id, last):
        shard = next((s for s in self.shards if s.session and s.session.id == session_id), None)
        if shard and shard.session.closed_with in _ENDS_SESSION:
            await link.socket.close(code=shard.session.closed_with)
            return
        if not shard or shard.session.sequence - last > _REPLAYABLE:
            link.send(_INVALID_SESSION, False)
            return
        await shard.reachable.wait()
        for sequence, frame in shard.session.recent:
            if sequence > last:
                link.outbox.put_nowait(frame)
        self._attach(shard, link)
        self.emit("RESUMED", {}, shard=self.shards.index(shard))

    def _shard_on(self, link):
        return next((shard for shard in self.shards if shard.link is link), None)

    def _attach(self, shard, link):
        shard.link = link
        if all(each.link for each in self.shards):
            self.online.set()
        else:
            self.online.clear()
        self._news.set()
