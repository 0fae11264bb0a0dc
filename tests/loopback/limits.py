"""Discord's documented limits on messages and commands. They need no OpenAPI file."""

import re

import discord

from .payloads import COMPONENTS_V2, FILE_LIMIT
from .reading import embedded, walk
from .refusal import Refused, require

ROW, BUTTON, STRING_SELECT = 1, 2, 3
SUBCOMMAND, GROUP = 1, 2
_LINK_STYLE = 5
_NAME = re.compile(r"[-_'\w\u0900-\u097f\u0e00-\u0e7f]+")
_LOCALES = {locale.value for locale in discord.Locale}


def _size(what, value, most, least=0):
    size = len(value or "")
    require(least <= size <= most, f"{what} has length {size}, outside {least} to {most}")
    return size


def _distinct(what, values):
    require(len(values) == len(set(values)), f"{what} stands twice")


def check_request(body, uploads):
    sizes = [len(content) for _, content in uploads.values()]
    if max(sizes, default=0) > FILE_LIMIT or sum(sizes) > 25 << 20:
        raise Refused(413, 40005, "Request entity too large")
    _size("nonce", str(body.get("nonce", "")), 25)
    allowed = body.get("allowed_mentions") or {}
    for kind in allowed.get("parse", []):
        require(not allowed.get(kind), f"allowed_mentions both parses and lists {kind}")


def check_message(message):
    """Checks a message as it would stand after a request."""
    if not any(message[key] for key in ("content", "embeds", "components", "attachments")):
        raise Refused(400, 50006, "Cannot send an empty message")
    _size("content", message["content"], 2000)
    _size("embeds", message["embeds"], 10)
    require(sum(map(_check_embed, message["embeds"])) <= 6000, "embeds over 6000 characters")
    _size("attachments", message["attachments"], 10)
    for attachment in message["attachments"]:
        _size("attachment description", attachment["description"], 1024)
    names = {attachment["filename"] for attachment in message["attachments"]}
    require(embedded(message) <= names, "attachment:// names a file that the message lacks")
    parts = list(walk(message["components"]))
    if message["flags"] & COMPONENTS_V2:
        _size("components", parts, 40)
        require(not message["content"] and not message["embeds"], "V2 has no content or embeds")
    else:
        _size("rows", message["components"], 5)
    _distinct("a custom_id", [part["custom_id"] for part in parts if "custom_id" in part])
    for part in parts:
        _check_component(part)


def _check_embed(embed):
    """Returns the characters that count towards the message's total."""
    fields = embed.get("fields") or []
    _size("embed fields", fields, 25)
    return (
        _size("embed title", embed.get("title"), 256)
        + _size("embed description", embed.get("description"), 4096)
        + _size("embed author", (embed.get("author") or {}).get("name"), 256)
        + _size("embed footer", (embed.get("footer") or {}).get("text"), 2048)
        + sum(_size("field name", field["name"], 256) for field in fields)
        + sum(_size("field value", field["value"], 1024) for field in fields)
    )


def _check_component(part):
    if "custom_id" in part:
        _size("custom_id", part["custom_id"], 100, 1)
    _size("placeholder", part.get("placeholder"), 150)
    if part["type"] == ROW:
        row = part["components"]
        _size("row", row, 5, 1)
        require(len(row) == 1 or all(c["type"] == BUTTON for c in row), "a select shares its row")
    elif part["type"] == BUTTON:
        _size("button label", part.get("label"), 80)
        require(part.get("label") or part.get("emoji"), "a button has no label and no emoji")
        link = part["style"] == _LINK_STYLE
        _size("button url", part.get("url"), 512)
        require(re.match("(https?|discord)://", part.get("url", "https://")), "a url's scheme")
        require(
            ("url" in part, "custom_id" in part) == (link, not link),
            "a link button takes a url, and any other a custom_id",
        )
    elif part["type"] == STRING_SELECT:
        options = part.get("options")
        _size("select options", options, 25, 1)
        require(part.get("max_values", 1) <= len(options), "max_values exceeds the options")
        _distinct("a select's value", [option["value"] for option in options])
        for option in options:
            _size("option label", option["label"], 100, 1)
            _size("option value", option["value"], 100, 1)
            _size("option description", option.get("description"), 100)


def check_commands(commands):
    _size("commands", commands, 100)
    _distinct("a command's name", [command["name"] for command in commands])
    for command in commands:
        size = _check_command(command, may_nest={SUBCOMMAND, GROUP})
        require(size <= 8000, f"/{command['name']} is over 8000 characters")


def _check_command(node, may_nest):
    """Checks a command or option, and returns the characters that count towards its total."""
    for name in _translations(node, "name"):
        require(_NAME.fullmatch(name) and name == name.lower(), f"{name!r} is not a valid name")
    size = _longest(node, "name", 32) + _longest(node, "description", 100)
    size += check_choices(node.get("choices") or [])
    require(not (node.get("choices") and node.get("autocomplete")), "choices with autocomplete")
    options = node.get("options") or []
    _size(f"options of {node['name']}", options, 25)
    for locale in {None, *(key for o in options for key in o.get("name_localizations") or {})}:
        names = [(o.get("name_localizations") or {}).get(locale, o["name"]) for o in options]
        _distinct("an option's name", names)
    kinds = {option["type"] for option in options}
    if kinds & {SUBCOMMAND, GROUP}:
        require(kinds <= may_nest, f"{node['name']} nests what it may not")
    needed = [bool(option.get("required")) for option in options]
    require(needed == sorted(needed, reverse=True), "a required option follows an optional one")
    return size + sum(
        _check_command(option, {SUBCOMMAND} if option["type"] == GROUP else set())
        for option in options
    )


def check_choices(choices):
    """Checks an option's or an autocomplete's choices, and returns their characters."""
    _size("choices", choices, 25)
    return sum(
        _longest(c, "name", 100) + _size("choice value", str(c["value"]), 100) for c in choices
    )


def _translations(node, key):
    translated = node.get(f"{key}_localizations") or {}
    require(translated.keys() <= _LOCALES, f"unknown locale among {sorted(translated)}")
    return [node.get(key, ""), *translated.values()]


def _longest(node, key, most):
    return max(
        _size(f"{key} of {node['name']}", text, most, 1) for text in _translations(node, key)
    )
