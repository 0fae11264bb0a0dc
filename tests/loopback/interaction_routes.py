"""An interaction's first answer, and its webhook afterwards.

Channel permissions play no part: Discord lets every answer embed links and attach files.
"""

import time

from .limits import check_choices
from .people import AUTOCOMPLETE, SECONDS_TO_ANSWER
from .reading import as_sent
from .refusal import Refused, not_taught, require

_REPLY, _THINK, _DEFER_UPDATE, _UPDATE, _CHOICES = 4, 5, 6, 7, 8
_TOKEN_SECONDS = 15 * 60


def callback(store, it, body, uploads):
    if it and it.callback:
        raise Refused(400, 40060, "Interaction has already been acknowledged")
    if not it or time.perf_counter() - it.sent > SECONDS_TO_ANSWER:
        raise Refused(404, 10062, "Unknown interaction")
    kind, data = body["type"], body.get("data") or {}
    if "attachments" in body:
        data = {"attachments": body["attachments"]} | data
    require((kind == _CHOICES) == (it.kind == AUTOCOMPLETE), "choices answer autocomplete alone")
    if kind in (_REPLY, _THINK):
        it.original = store.create(it.channel, data, uploads, it, loading=kind == _THINK)
    elif kind in (_DEFER_UPDATE, _UPDATE):
        require(it.source, "an update needs a component interaction")
        it.original = store.edit(it.source["id"], data, uploads) if kind == _UPDATE else it.source
    elif kind == _CHOICES:
        check_choices(data["choices"])
        it.choices = data["choices"]
    else:
        raise not_taught(f"answer of type {kind}")
    it.callback, it.seconds = kind, time.perf_counter() - it.sent
    it.answered.set()
    shown = it.original or {}
    message = {"message": as_sent(shown)} if kind in (_REPLY, _UPDATE) else {}
    return {
        "interaction": {
            "id": it.id,
            "type": it.kind,
            "response_message_id": shown.get("id"),
            "response_message_loading": kind == _THINK,
            "response_message_ephemeral": bool(shown.get("only_for")),
        },
        "resource": {"type": kind} | message,
    }


def webhook(store, it, method, rest, body, uploads):
    if not it or it.expired or store.world.now() - it.made_at > _TOKEN_SECONDS:
        raise Refused(401, 50027, "Invalid Webhook Token")
    if not it.original:
        raise Refused(404, 10015, "Unknown Webhook")
    match method, rest:
        case "POST", [] if it.callback == _THINK and it.original["loading"]:
            # The placeholder takes the first follow-up, and keeps the deferral's visibility.
            return as_sent(store.edit(it.original["id"], body, uploads))
        case "POST", []:
            return as_sent(store.create(it.channel, body, uploads, it))
        case "GET", ["messages", mid]:
            return as_sent(store.get(_own(it, mid)))
        case "PATCH", ["messages", mid]:
            return as_sent(store.edit_later(_own(it, mid), body, uploads))
        case "DELETE", ["messages", mid]:
            return store.delete(_own(it, mid))
    raise not_taught("such route")


def _own(it, mid):
    """By id, a token reaches only messages that it sent. A pressed one is `@original` alone."""
    if mid == "@original":
        return it.original["id"]
    if all(message["id"] != mid for message in it.replies):
        raise Refused(404, 10008, "that message was not sent with this token", mistake=True)
    return mid
