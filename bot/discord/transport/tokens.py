"""The calls that are made with an interaction's token, outside Discord's global rate limit."""

from dataclasses import dataclass, field
from typing import Any

import aiohttp
import discord
from discord import InteractionResponseType
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.discord.transport import payloads
from bot.discord.transport.payloads import Body
from bot.ui.message import Message

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_MESSAGE = _WEBHOOK + "/messages/{message_id}"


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

    async def send(self, message: Message, flags: int) -> int:
        """Answers with a new message, and gives its id."""
        kind, body = InteractionResponseType.channel_message, payloads.body(message, flags=flags)
        answer = await self._call(self._callback, body.as_answer(kind), with_response=1)
        return int(answer["interaction"].get("response_message_id") or 0)

    async def update(self, message: Message, unsuppress: bool) -> None:
        """Answers a press by editing its message. `unsuppress` brings back a removed embed."""
        body = payloads.body(message, flags=0) if unsuppress else payloads.body(message)
        await self._call(self._callback, body.as_answer(InteractionResponseType.message_update))

    async def follow_up(self, message: Message, flags: int) -> int:
        route, body = self._route("POST", _WEBHOOK), payloads.body(message, flags=flags)
        return int((await self._call(route, body, wait=1, with_components=1))["id"])

    async def edit(self, target: int | str, message: Message) -> tuple[int, bool]:
        """Gives the message's id, and whether its embed is shown."""
        edited = await self._call(self._route("PATCH", _MESSAGE, target), payloads.body(message))
        return int(edited["id"]), not edited.get("flags", 0) & payloads.SUPPRESS_EMBEDS

    async def delete(self, target: int | str) -> None:
        await async_context.get().request(self._route("DELETE", _MESSAGE, target), self.session)

    @property
    def _callback(self) -> Route:
        return Route("POST", _CALLBACK, webhook_id=self.interaction, webhook_token=self.secret)

    def _route(self, method: str, path: str, target: int | str = 0) -> Route:
        ids = {"webhook_id": self.application, "message_id": target}
        return Route(method, path, metadata=None, webhook_token=self.secret, **ids)

    async def _call(self, route: Route, body: Body, **query: int) -> Any:
        session: Any = _Sending(self.session, body.encoded(), query)
        return await async_context.get().request(route, session)


@dataclass(frozen=True, slots=True)
class _Sending:
    """Stands in for the session, as discord.py's adapter takes no body that is encoded already."""

    session: aiohttp.ClientSession
    data: aiohttp.Payload
    query: dict[str, int]

    def request(self, method: str, url: str, **_: object) -> object:
        return self.session.request(method, url, data=self.data, params=self.query)
