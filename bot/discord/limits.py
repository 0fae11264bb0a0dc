"""Limits on how often one member can make the bot fill a channel, or call another member."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from cachetools import LRUCache

HOUR = 3600
_MOST_REMEMBERED = 50_000


class Limit(NamedTuple):
    name: str
    most: int
    seconds: float


THREADS = Limit("threads", 10, HOUR)
"""For one person in a server."""
BOARDS = Limit("boards", 4, 60)
"""Boards that are posted again at one table. The old ones can be deleted only so fast."""
CALLS = Limit("calls", 2, HOUR)
WARNINGS = Limit("warnings", 1, HOUR)
"""These two are for one person's one turn, or one lobby, however others come and go."""
MOST_RESUMES_TOLD = 2
"""Times that someone is told, during one absence, that a rival has resumed their game."""
LOBBY_CALLS = Limit("lobby calls", 2, HOUR)
"""Lobbies of one server that call one person, who has asked to hear of them."""
MOST_CALLED = 50
"""People whom one lobby calls. Their mentions have to fit one message."""
NEW_TIMES = Limit("moves", 4, HOUR)
"""For one night of a tournament, since each new time calls all of its entrants."""
INVITATIONS = Limit("invitations", 1, HOUR)
"""Rematches that seat one person, counted afresh whenever they use a table themselves."""


class Limiter:
    """Counts the uses of each limit, separately for each `key`."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._uses = LRUCache[tuple[Limit, Hashable], list[float]](_MOST_REMEMBERED)

    def allows(self, limit: Limit, key: Hashable) -> bool:
        return len(self._recent(limit, key)) < limit.most

    def take(self, limit: Limit, key: Hashable) -> bool:
        """Counts one use, unless the limit is reached."""
        if is_allowed := self.allows(limit, key):
            self._uses[limit, key] = [*self._recent(limit, key), self._now()]
        return is_allowed

    def clear(self, limit: Limit, key: Hashable) -> None:
        self._uses.pop((limit, key), None)

    def _recent(self, limit: Limit, key: Hashable) -> list[float]:
        now = self._now()
        return [at for at in self._uses.get((limit, key), ()) if 0 <= now - at < limit.seconds]
