"""A `Message` in the form that Discord takes.

discord.py's own methods build each part as an object, and parse every answer into a message. That
is 0.5 ms of CPU a call, where a whole bare press takes 0.8. It still does the retries and limits.
"""

import secrets
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import aiohttp
import discord
import orjson

from bot.ui.message import Button, Link, Message, Picture, Row, Select, lines

SUPPRESS_EMBEDS = discord.MessageFlags.suppress_embeds.flag
EPHEMERAL = discord.MessageFlags.ephemeral.flag
SILENT = discord.MessageFlags.suppress_notifications.flag
_BOUNDARY = secrets.token_hex(16)
_JSON, _BINARY = "application/json", "application/octet-stream"
_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value
_SELECT = discord.ComponentType.select.value


@dataclass(frozen=True, slots=True)
class Body:
    json: dict[str, Any]
    files: dict[str, bytes]

    def encoded(self) -> aiohttp.Payload:
        """In one piece. discord.py would send a form in seven writes."""
        if not self.files:
            return aiohttp.BytesPayload(orjson.dumps(self.json), content_type=_JSON)
        fields = [('name="payload_json"', _JSON, orjson.dumps(self.json))]
        for number, (name, content) in enumerate(self.files.items()):
            fields += [(f'name="files[{number}]"; filename="{name}"', _BINARY, content)]
        parts: list[bytes] = []
        for about, kind, content in fields:
            head = f"Content-Disposition: form-data; {about}\r\nContent-Type: {kind}"
            parts += (f"--{_BOUNDARY}\r\n{head}".encode(), b"", content)
        form = b"\r\n".join((*parts, f"--{_BOUNDARY}--\r\n".encode()))
        return aiohttp.BytesPayload(form, content_type=f"multipart/form-data; boundary={_BOUNDARY}")

    def as_answer(self, kind: discord.InteractionResponseType) -> "Body":
        return Body({"type": kind.value, "data": self.json}, self.files)


def body(message: Message, **more: object) -> Body:
    """For a send or an edit. An edit replaces all of a message, its files too."""
    uploads = _uploads(message)
    people = {"users": list(map(str, message.mentions))} if message.mentions else {}
    json = {
        "content": message.text or None,
        "embeds": _embeds(message),
        "components": [_row(row) for row in message.rows],
        "allowed_mentions": {"parse": [], **people},
        "attachments": [
            {"id": number, "filename": name, **({"description": alt} if alt else {})}
            for number, (name, alt, _) in enumerate(uploads)
        ],
        **more,
    }
    return Body(json, {name: content for name, _, content in uploads})


def without_picture(message: Message) -> Message:
    """For where no file can be sent. The picture's alt text stands in for it."""
    alt = f"-# {message.picture.alt}" if message.picture else ""
    return message._replace(body=lines(message.body, alt), picture=None, animation=None)


def fingerprint(message: Message) -> str:
    """Enough of a message to know it again among the bot's others in a channel."""
    parts = (part for row in message.rows for part in ((row,) if isinstance(row, Select) else row))
    ids = [part.control.custom_id for part in parts if not isinstance(part, Link)]
    return _digest(message.text, message.title, ids)


def matches(sent: discord.Message, wanted_fingerprint: str) -> bool:
    rows = (row for row in sent.components if isinstance(row, discord.ActionRow))
    ids = [part.custom_id for row in rows for part in row.children if part.custom_id]
    title = "".join(embed.title or "" for embed in sent.embeds)
    return _digest(sent.content, title, ids) == wanted_fingerprint


def _digest(text: str, title: str, ids: list[str]) -> str:
    return blake2b(repr((text.strip(), title.strip(), ids)).encode(), digest_size=8).hexdigest()


def _embeds(message: Message) -> list[dict[str, Any]]:
    embeds = []
    if message.title:
        footer = {"footer": {"text": message.footer}} if message.footer else {}
        described = {"description": message.body} if message.body else {}
        embeds.append({"title": message.title, **described, **footer, **_image(message.picture)})
    if message.animation:
        embeds.append(_image(message.animation))
    return [embed | {"color": message.colour} for embed in embeds]


def _image(picture: Picture | None) -> dict[str, Any]:
    return {"image": {"url": f"attachment://{picture.name}"}} if picture else {}


def _uploads(message: Message) -> list[tuple[str, str | None, bytes]]:
    """Each file's name, alt text and content."""
    pictures = [(p.name, p.alt, p.draw()) for p in (message.picture, message.animation) if p]
    return [*pictures, *([(file.name, None, file.content)] if (file := message.file) else [])]


def _row(row: Row) -> dict[str, Any]:
    parts = [_select(row)] if isinstance(row, Select) else [_button(button) for button in row]
    return {"type": _ROW, "components": parts}


def _button(button: Button | Link) -> dict[str, Any]:
    payload: dict[str, Any] = {"type": _BUTTON, "label": button.label}
    if button.emoji:
        payload["emoji"] = {"name": button.emoji}
    if isinstance(button, Link):
        return payload | {"style": discord.ButtonStyle.link.value, "url": button.url}
    payload |= {"style": button.style.value, "custom_id": button.control.custom_id}
    return payload | {"disabled": True} if button.disabled else payload


def _select(select: Select) -> dict[str, Any]:
    options = [
        {
            "label": option.label,
            "value": option.value,
            "default": option.chosen,
            **({"description": option.description} if option.description else {}),
        }
        for option in select.options
    ]
    return {
        "type": _SELECT,
        "custom_id": select.control.custom_id,
        "placeholder": select.placeholder,
        "options": options,
    }
