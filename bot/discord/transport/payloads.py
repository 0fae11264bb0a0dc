"""A `Message` as the arguments that discord.py's methods take."""

from hashlib import blake2b
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.ui.message import Button, Link, Message, Picture, Select, lines

_ALT = 1024
"""Discord refuses a whole message whose alt text is longer, as long names could make it."""


class _Upload(BytesIO):
    """Freed as soon as it is sent.

    discord.py stores a file's `close` on the file itself. A bound method there would make a
    cycle, and the bytes would stay until the next full garbage collection.
    """

    close = staticmethod(lambda: None)


def to_send(message: Message) -> dict[str, Any]:
    return {**_shared(message), "files": _files(message)}


def to_edit(message: Message) -> dict[str, Any]:
    """An edit replaces all of a message, its files too."""
    return {**_shared(message), "attachments": _files(message)}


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


def _shared(message: Message) -> dict[str, Any]:
    people = [discord.Object(person) for person in message.mentions]
    return {
        "content": message.text or None,
        "embeds": _embeds(message),
        "view": _view(message),
        "allowed_mentions": discord.AllowedMentions(users=people or False),
    }


def _embeds(message: Message) -> list[discord.Embed]:
    embeds = []
    if message.title:
        embed = discord.Embed(title=message.title, description=message.body, colour=message.colour)
        if message.footer:
            embed.set_footer(text=message.footer)
        embeds.append(_with_image(embed, message.picture))
    if message.animation:
        embeds.append(_with_image(discord.Embed(colour=message.colour), message.animation))
    return embeds


def _with_image(embed: discord.Embed, picture: Picture | None) -> discord.Embed:
    return embed.set_image(url=f"attachment://{picture.name}") if picture else embed


def _files(message: Message) -> list[discord.File]:
    pictures = filter(None, (message.picture, message.animation))
    files = [discord.File(_Upload(p.draw()), p.name, description=p.alt[:_ALT]) for p in pictures]
    if message.file:
        files.append(discord.File(_Upload(message.file.content), message.file.name))
    return files


def _view(message: Message) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(message.rows):
        if isinstance(row, Select):
            view.add_item(_select(row, number))
        else:
            for button in row:
                view.add_item(_button(button, number))
    view.stop()  # so discord.py does not keep it: presses are routed by their `custom_id`
    return view


def _button(button: Button | Link, row: int) -> ui.Button[ui.View]:
    emoji = button.emoji or None
    if isinstance(button, Link):
        return ui.Button(label=button.label, emoji=emoji, url=button.url, row=row)
    return ui.Button(
        label=button.label,
        emoji=emoji,
        style=discord.ButtonStyle(button.style),
        custom_id=button.control.custom_id,
        disabled=button.disabled,
        row=row,
    )


def _select(select: Select, row: int) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(
            label=each.label,
            value=each.value,
            description=each.description or None,
            default=each.chosen,
        )
        for each in select.options
    ]
    custom_id = select.control.custom_id
    return ui.Select(custom_id=custom_id, placeholder=select.placeholder, options=options, row=row)
