"""For how long Discord kept a turn or its alert from a player, who is owed that time."""

import math
from collections.abc import Callable

from bot.discord.sync.jobs import Failures
from bot.discord.transport.errors import CallFailed, Refused
from bot.tables.table import Table


class TurnDelay:
    """A turn is known by the moment at which its wait began, `Table.since`."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._turn = math.nan
        self._lost = 0.0
        self._behind_since: float | None = None

    def note_attempt(self, table: Table) -> None:
        if table.since != self._turn:
            self._turn, self._lost, self._behind_since = table.since, 0, self._now()

    def note_outcome(self, table: Table, failures: Failures) -> None:
        """A refusal is no outage: a moderator could stop a clock by taking a permission away."""
        if table.since != self._turn:
            return
        if any(isinstance(f, CallFailed) and not isinstance(f, Refused) for f in failures):
            if self._behind_since is None:
                self._behind_since = self._now()
        elif self._behind_since is not None:
            self._lost += self._now() - self._behind_since
            self._behind_since = None

    def seconds(self, table: Table) -> float:
        """Infinite while Discord is still behind."""
        if table.since != self._turn:
            return 0
        return self._lost if self._behind_since is None else math.inf
