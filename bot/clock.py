"""The time on which deadlines run, and the one way in which lost time is given back.

The bot has a clock, each server has one that follows it, and each table has one that follows its
server's. Any trouble of ours stops the clock of whatever it touches, so nobody is charged for it.
"""

import json
import math
import time
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

Scope: TypeAlias = tuple[int, ...]
"""Whose clock: nothing for the bot's, a server's id, or that and the id of a table."""

NEGLIGIBLE_SECONDS = 3
"""A shorter stop is not given back, since a deadline that moves costs an edit of its board."""


class Trouble(Enum):
    OFFLINE = auto()
    """The bot is starting, or its link to Discord is down."""
    NO_DMS = auto()
    """The link that carries presses in DMs is down, though the server's own is up."""
    SERVER_DOWN = auto()
    """Discord itself cannot serve the server."""
    NOT_SHOWN = auto()
    """Discord has yet to show a turn, or to call its player."""
    NOT_SAVED = auto()


@dataclass
class _Lag:
    """How a clock differs from the one that it follows."""

    behind: float = 0
    stopped_at: float = 0
    troubles: set[Trouble] = field(default_factory=set)


class _Machine:
    """The machine's time without its jumps, and what all clocks share."""

    def __init__(self, wall: Callable[[], float], longest_gap: float) -> None:
        self.left_out = 0.0
        self.lags: dict[Scope, _Lag] = {}
        self.on_shift: Callable[[Scope], None] = lambda scope: None
        self._wall = wall
        self._longest_gap = longest_gap
        self._read_at = wall()

    def read(self) -> float:
        wall = self._wall()
        gap, self._read_at = wall - self._read_at, wall
        if not 0 <= gap <= self._longest_gap:
            self.left_out += gap
            if abs(gap) > NEGLIGIBLE_SECONDS:
                self.on_shift(())
        return wall - self.left_out


class Clock:
    """Gives readings in seconds. Made directly it is the bot's own, and `of` gives the others."""

    def __init__(self, wall: Callable[[], float] = time.time, longest_gap: float = math.inf):
        """`wall` is the machine's time, which may be set back or forward at any moment.

        Any step back is left out, and so is a gap of over `longest_gap` between two readings.
        """
        self.wall = wall
        self.scope: Scope = ()
        self._machine = _Machine(wall, longest_gap)
        self._lags = self._machine.lags

    def of(self, *ids: int) -> "Clock":
        """The clock of a server, or of a table in it."""
        clock = copy(self)
        clock.scope = ids
        return clock

    @property
    def is_running(self) -> bool:
        return not any(lag.troubles for lag in self._lags_down_to(self.scope))

    def now(self) -> float:
        return self._reading(self.scope)

    def steady(self) -> float:
        """The machine's time without its jumps. No trouble stops it."""
        return self._machine.read()

    def timestamp(self, reading: float) -> int:
        """The Unix time at which the clock will show `reading`."""
        behind = sum(lag.behind for lag in self._lags_down_to(self.scope))
        return math.ceil(reading + behind + self._machine.left_out)

    def on_shift(self, listener: Callable[[Scope], None]) -> None:
        """Sets who is told when any clock has lost time, so that its deadlines have moved."""
        self._machine.on_shift = listener

    def stop(self, trouble: Trouble, reading: float = math.inf) -> None:
        """Stops until `start`. Trouble that is noticed late turns the clock back to `reading`."""
        reading = min(reading, self.now())
        lag = self._lags.setdefault(self.scope, _Lag())
        lag.stopped_at = reading
        lag.troubles.add(trouble)

    def start(self, trouble: Trouble) -> None:
        """Goes on from where it stopped, unless some other trouble lasts."""
        lag = self._lags.get(self.scope)
        if lag is None or trouble not in lag.troubles:
            return
        lag.troubles.remove(trouble)
        if lag.troubles:
            return
        lost = self.now() - lag.stopped_at  # below zero if the machine's time was set back
        if abs(lost) > NEGLIGIBLE_SECONDS:
            lag.behind += lost
            self._machine.on_shift(self.scope)
        elif not lag.behind:
            self.forget()

    def stopped_by(self, trouble: Trouble) -> list["Clock"]:
        """All the clocks, of servers and tables too, that wait for a trouble to end."""
        return [self.of(*scope) for scope, lag in self._lags.items() if trouble in lag.troubles]

    def forget(self) -> None:
        """For a server or a table that has been deleted."""
        self._lags.pop(self.scope, None)

    def dump(self) -> str:
        """How far each server's and table's clock is behind, for `restore` after a restart."""
        scopes = (scope for scope in self._lags if scope)
        lags = ([*s, round(self._reading(s[:-1]) - self._reading(s), 3)] for s in scopes)
        return json.dumps([lag for lag in lags if lag[-1] > NEGLIGIBLE_SECONDS])

    def restore(self, reading: float, dumped: str) -> None:
        """Sets the bot's stopped clock to where it stood before a restart, and the others too."""
        self._lags[()].stopped_at = reading
        for *scope, behind in json.loads(dumped):
            self._lags[tuple(scope)] = _Lag(behind)

    def _reading(self, scope: Scope) -> float:
        reading = self._machine.read()
        for lag in self._lags_down_to(scope):
            reading = lag.stopped_at if lag.troubles else reading - lag.behind
        return reading

    def _lags_down_to(self, scope: Scope) -> list[_Lag]:
        """Those of the bot's clock, the server's and the table's, where they have any."""
        return [lag for size in range(len(scope) + 1) if (lag := self._lags.get(scope[:size]))]
