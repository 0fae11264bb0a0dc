"""The gateway: one bot's session, which outlives its socket so that it can be resumed."""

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
_REPLAYABLE = 2000


@dataclass
class Session:
    intents: int
    id: str = field(default_factory=snowflake)
    sequence: int = 0
    heard: int = 0
    recent: deque = field(default_factory=lambda: deque(maxlen=_REPLAYABLE))


class Gateway:
    def __init__(self, welcome, faults):
        self.online = asyncio.Event()
        self.session = None
        self.knocks = 0
        """How many times a bot has tried to connect."""
        self._welcome, self._faults = welcome, faults
        self._socket = self._outbox = None
        self._news, self._reachable = asyncio.Event(), asyncio.Event()
        self._reachable.set()

    def wants(self, intent):
        return self.session is not None and self.session.intents & intent == intent

    def emit(self, name, data, intent=0):
        """Sends an event if the bot asked for its intent, now or when it resumes."""
        if not self.wants(intent):
            return
        self.session.sequence += 1
        frame = orjson.dumps({"op": _DISPATCH, "t": name, "s": self.session.sequence, "d": data})
        self.session.recent.append((self.session.sequence, frame))
        if self._outbox:
            self._outbox.put_nowait(frame)

    async def delivered(self):
        """Waits until a connected bot has read every event so far, as its heartbeat tells."""
        if not self._outbox or self.session.heard >= self.session.sequence:
            return
        session, outbox, sent = self.session, self._outbox, self.session.sequence
        outbox.put_nowait(orjson.dumps({"op": _HEARTBEAT, "d": None}))
        async with asyncio.timeout(10):
            while self._outbox is outbox and session.heard < sent:
                self._news.clear()
                await self._news.wait()

    async def connected(self):
        async with asyncio.timeout(20):
            await self.online.wait()
        await self.delivered()

    async def cut_off(self, resume=True):
        """Closes the bot's socket, and leaves its next one waiting."""
        await self.delivered()
        socket = self._socket
        self._reachable.clear()
        self.detach()
        if not resume:
            self.session = None
        await socket.close(code=4000)

    @asynccontextmanager
    async def disconnected(self, resume=True):
        """Keeps the bot off the gateway for the block, and then waits until it is back."""
        try:
            await self.cut_off(resume)
            yield
        finally:
            self._reachable.set()
        await self.connected()

    def detach(self):
        self._socket = self._outbox = None
        self.online.clear()
        self._news.set()

    async def serve(self, request):
        self.knocks += 1
        await self._reachable.wait()
        socket, outbox = web.WebSocketResponse(compress=False), asyncio.Queue()
        await socket.prepare(request)
        outbox.put_nowait(orjson.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41250}}))
        writer = asyncio.create_task(self._write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._read(socket, outbox, **frame.json())
        finally:
            writer.cancel()
            if self._socket is socket:
                self.detach()
        return socket

    @staticmethod
    async def _write(socket, outbox):
        with suppress(ConnectionError):
            while True:
                await socket.send_frame(await outbox.get(), WSMsgType.TEXT)

    async def _read(self, socket, outbox, op, d):
        if op == _HEARTBEAT:
            outbox.put_nowait(orjson.dumps({"op": _ACK}))
            if self._socket is socket:
                self.session.heard = d or 0
                self._news.set()
        elif op in (_IDENTIFY, _RESUME) and d["token"] != TOKEN:
            await socket.close(code=4004)
        elif op == _IDENTIFY:
            if d["intents"] & _PRIVILEGED:
                self._faults.append("asks for a privileged intent")
            self.session = Session(d["intents"])
            self._attach(socket, outbox)
            self._welcome()
        elif op == _RESUME:
            self._resume(socket, outbox, d["session_id"], d["seq"])

    def _attach(self, socket, outbox):
        self._socket, self._outbox = socket, outbox
        self.online.set()

    def _resume(self, socket, outbox, session_id, last):
        session = self.session
        if not session or session.id != session_id or session.sequence - last > _REPLAYABLE:
            outbox.put_nowait(orjson.dumps({"op": _INVALID_SESSION, "d": False}))
            return
        for sequence, frame in session.recent:
            if sequence > last:
                outbox.put_nowait(frame)
        self._attach(socket, outbox)
        self.emit("RESUMED", {})
