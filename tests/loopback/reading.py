"""Ways to read a message."""

import json

_NEVER_SENT = ("only_for", "typed", "loading", "pinged", "notified", "posted_at", "hidden_embeds")
_ATTACHED = "attachment://"


def walk(components):
    for part in components or []:
        yield part
        yield from walk(part.get("components"))
        yield from walk([part[key] for key in ("accessory", "component") if key in part])


def controls(message):
    """The buttons and selects that can be pressed."""
    return [c for c in walk(message["components"]) if c.get("custom_id") and not c.get("disabled")]


def links(message):
    """Where the link buttons lead."""
    return [part["url"] for part in walk(message["components"]) if "url" in part]


def text_of(message):
    """All that a message says, with its custom_ids and alt texts, as one string to search."""
    alt_texts = [a.get("description") for a in message["attachments"]]
    parts = [message["content"], message["embeds"], message["components"], alt_texts]
    return json.dumps(parts, ensure_ascii=False)


def embedded(message):
    """The names of the files that the message's embeds and components show."""
    return set(_attached([message["embeds"], message["components"]]))


def _attached(parts):
    for part in parts:
        if isinstance(part, dict):
            yield from _attached(part.values())
        elif isinstance(part, list):
            yield from _attached(part)
        elif isinstance(part, str) and part.startswith(_ATTACHED):
            yield part.removeprefix(_ATTACHED)


def as_sent(message, nonce=None):
    """The message as the bot gets it. Discord does not list the files that an embed shows.

    It stores no nonce either: only the answer to a send, and that send's event, have one.
    """
    sent = {key: value for key, value in message.items() if key not in _NEVER_SENT}
    if nonce is not None:
        sent["nonce"] = nonce
    if message["attachments"]:
        shown = embedded(message)
        sent["attachments"] = [a for a in message["attachments"] if a["filename"] not in shown]
    return sent
