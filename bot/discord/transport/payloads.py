"""A `Message` in the form that discord.py sends."""

from hashlib import blake2b
from io import BytesIO
from typing import Any

import discord

from bot.ui.message import Button, Link, Message, Picture, Row, Select, lines

SUPPRESS_EMBEDS = discord.MessageFlags.suppress_embeds.flag
_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value
_SELECT = discord.ComponentType.select.value


def for_sending(message: Message, **flags: bool) -> dict[str, Any]:
    return {**_parts(message), "files": _files(message), **flags}


def for_editing(message: Message) -> dict[str, Any]:
    return _parts(message) | {"attachments": _files(message)}


def as_json(message: Message) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The body of an edit, and its files by name."""
    uploads = _uploads(message)
    body = {
        "content": message.text,
        "embeds": [embed.to_dict() for embed in _embeds(message)],
        "components": [_row(row) for row in message.rows],
        "allowed_mentions": {"parse": []},
        "attachments": [
            {"id": number, "filename": name, **({"description": alt} if alt else {})}
            for number, (name, alt, _) in enumerate(uploads)
        ],
    }
    return body, {name: content for name, _, content in uploads}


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


class _Rows(discord.ui.View):
    """Controls that discord.py sends but does not listen to: one listener routes every press."""

    def __init__(self, rows: tuple[Row, ...]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        # By hand, as discord.ui takes 85 µs for a board's twelve buttons and this takes 18.
        return [_row(row) for row in self._rows]


def _parts(message: Message) -> dict[str, Any]:
    parts: dict[str, Any] = {
        "content": message.text or None,
        "embeds": _embeds(message),
        "view": _Rows(message.rows),
    }
    if message.mentions:
        people = [discord.Object(person) for person in message.mentions]
        parts["allowed_mentions"] = discord.AllowedMentions(users=people)
    return parts


def _embeds(message: Message) -> list[discord.Embed]:
    embeds = []
    if message.title:
        embed = discord.Embed(title=message.title, description=message.body, colour=message.colour)
        if message.footer:
            embed.set_footer(text=message.footer)
        embeds.append(_showing(embed, message.picture))
    if message.animation:
        embeds.append(_showing(discord.Embed(colour=message.colour), message.animation))
    return embeds


def _showing(embed: discord.Embed, picture: Picture | None) -> discord.Embed:
    return embed.set_image(url=f"attachment://{picture.name}") if picture else embed


def _uploads(message: Message) -> list[tuple[str, str | None, bytes]]:
    """Each file's name, alt text and content."""
    pictures = [(p.name, p.alt, p.draw()) for p in (message.picture, message.animation) if p]
    return [*pictures, *([(file.name, None, file.content)] if (file := message.file) else [])]


def _files(message: Message) -> list[discord.File]:
    uploads = _uploads(message)
    return [discord.File(BytesIO(data), name, description=alt) for name, alt, data in uploads]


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
