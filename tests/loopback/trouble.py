"""Trouble that a test aims at chosen calls."""

import asyncio
from dataclasses import dataclass, field

_TARGETS = ("channel", "callback", "webhook", "other", "any")


@dataclass(kw_only=True)
class Trouble:
    """Strikes the next `times` calls that match; with `times=None`, all until `release`.

    A call gets `status`, or its connection is `reset`, or else it is held until `release`.
    With `after`, the call takes effect first, and only its answer suffers.
    The first `skip` calls that match are spared.
    """

    status: int | None = None
    code: int = 0
    retry_after: float = 0.05
    is_global: bool = False
    reset: bool = False
    after: bool = False
    on: str = "channel"
    channel: str | None = None
    method: str | None = None
    path: str = ""
    times: int | None = 1
    skip: int = 0
    hits: int = 0
    reached: asyncio.Event = field(default_factory=asyncio.Event)
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def __post_init__(self):
        assert self.on in _TARGETS, f"`on` is one of {_TARGETS}"

    def aims_at(self, call):
        return (
            not self.released.is_set()
            and self.hits != self.times
            and self.on in ("any", call.kind)
            and self.channel in (None, call.channel)
            and self.method in (None, call.method)
            and self.path in call.path
        )

    def release(self):
        """Lets held calls go on, and spares later ones."""
        self.released.set()
