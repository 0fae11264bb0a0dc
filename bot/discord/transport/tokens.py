"""Edits made with an interaction's token. They are most of the bot's calls, so they are kept lean.

discord.py's own methods parse each answer into a `Message`, and send a form in seven writes. That
is 0.5 ms of CPU, where a whole bare press is 1.3. Its adapter still does the retries and limits.
"""

import secrets
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.discord.transport import payloads
from bot.ui.message import Message

_BOUNDARY = secrets.token_hex(16)
_FORM = {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_MESSAGE = "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
_UPDATE = discord.InteractionResponseType.message_update.value


@dataclass(frozen=True, slots=True)
class Token:
    session: aiohttp.ClientSession
    application: int
    interaction: int
    secret: str = field(repr=False)

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Token":
        ids = interaction.application_id, interaction.id
        return cls(interaction._session, *ids, interaction.token)

    async def update(self, message: Message, unsuppress: bool) -> None:
        """Answers a press by editing its message. `unsuppress` brings back a removed embed."""
        route = Route("POST", _CALLBACK, webhook_id=self.interaction, webhook_token=self.secret)
        data, files = payloads.as_json(message)
        if unsuppress:
            data["flags"] = 0
        await self._call(route, {"type": _UPDATE, "data": data}, files)

    async def edit(self, target: int | str, message: Message) -> tuple[int, bool]:
        """Gives the message's id, and whether its embed is shown."""
        edited = await self._call(self._route("PATCH", target), *payloads.as_json(message))
        return int(edited["id"]), not edited.get("flags", 0) & payloads.SUPPRESS_EMBEDS

    async def delete(self, target: int | str) -> None:
        await async_context.get().request(self._route("DELETE", target), self.session)

    def _route(self, method: str, target: int | str) -> Route:
        ids = {"webhook_id": self.application, "message_id": target}
        return Route(method, _MESSAGE, metadata=None, webhook_token=self.secret, **ids)

    async def _call(self, route: Route, body: dict[str, Any], files: dict[str, bytes]) -> Any:
        if not files:
            return await async_context.get().request(route, self.session, payload=body)
        session: Any = _SendingForm(self.session, _form(body, files))
        return await async_context.get().request(route, session)


@dataclass(frozen=True, slots=True)
class _SendingForm:
    """Stands in for the session, as the adapter takes no form that is encoded already."""

    session: aiohttp.ClientSession
    form: bytes

    def request(self, method: str, url: str, **_: object) -> object:
        return self.session.request(method, url, data=self.form, headers=_FORM)


def _form(body: dict[str, Any], files: dict[str, bytes]) -> bytes:
    fields = [('name="payload_json"', "application/json", orjson.dumps(body))]
    for number, (name, content) in enumerate(files.items()):
        fields += [
            (f'name="files[{number}]"; filename="{name}"', "application/octet-stream", content)
        ]
    parts: list[bytes] = []
    for about, kind, content in fields:
        head = f"--{_BOUNDARY}\r\nContent-Disposition: form-data; {about}\r\nContent-Type: {kind}"
        parts += (head.encode(), b"", content)
    return b"\r\n".join((*parts, f"--{_BOUNDARY}--\r\n".encode()))
