"""How long Discord took to show a table's present turn, which is time that its player is owed."""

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
        self._first_tried_at = self._shown_at = 0.0

    def note_attempt(self, table: Table) -> None:
        if table.since != self._turn:
            self._turn, self._first_tried_at, self._shown_at = table.since, self._now(), math.inf

    def note_outcome(self, table: Table, failures: Failures) -> None:
        """A refusal is no outage: a moderator could stop a clock by taking a permission away."""
        is_outage = any(isinstance(f, CallFailed) and not isinstance(f, Refused) for f in failures)
        if table.since == self._turn and not is_outage:
            self._shown_at = min(self._shown_at, self._now())

    def seconds(self, table: Table) -> float:
        """Infinite while the turn has still not been shown."""
        return self._shown_at - self._first_tried_at if table.since == self._turn else 0
