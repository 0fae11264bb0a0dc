"""The one way to change a table or a tournament: lock it, apply a transition, and save it."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from enum import auto
from typing import ClassVar, Generic, Protocol, TypeAlias, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.clock import Clock, Trouble
from bot.timers import RETRY_SECONDS, Timers
from games.engine import Reason, Refusal
from storage.errors import DiskFull, Locked, WriteFailed

log = logging.getLogger(__name__)
Args = TypeVarTuple("Args")


class Saved(Protocol):
    """A frozen value that holds its channel while it is open."""

    @property
    def id(self) -> int: ...
    @property
    def guild(self) -> int: ...
    @property
    def channel(self) -> int: ...
    @property
    def is_open(self) -> bool: ...
    @property
    def since(self) -> float:
        """When its present wait began."""


T = TypeVar("T", bound=Saved)
T_co = TypeVar("T_co", bound=Saved, covariant=True)
Transition: TypeAlias = Callable[[T, float, *Args], T]
"""A pure function from a value and its clock's reading to the next. It may raise `Refusal`."""


class SaveReason(Reason):
    NOT_SAVED = auto()
    DISK_FULL = auto()
    DATABASE_LOCKED = auto()


class Missing(Refusal):
    """What was asked for has been deleted, or its save cannot be read."""


def not_saved(error: WriteFailed) -> Refusal:
    """What a player is told when the database will not take a change."""
    if isinstance(error, Locked):
        return Refusal(SaveReason.DATABASE_LOCKED)
    return Refusal(SaveReason.DISK_FULL if isinstance(error, DiskFull) else SaveReason.NOT_SAVED)


class Reader(Protocol[T_co]):
    """For parts that may see values, and not change them."""

    def at(self, channel: int) -> int | None: ...

    async def get(self, id: int) -> T_co: ...

    async def peek(self, id: int) -> T_co: ...


class Service(ABC, Generic[T]):
    """Keeps the values of one kind. A subclass says how they are read and written."""

    kind: ClassVar[str]
    """The key under which the copy of a person's data lists them."""
    closed: ClassVar[Reason]
    taken: ClassVar[Reason]
    """The reasons given for one that is over, and for a channel that has one already."""

    def __init__(self, clock: Clock, timers: Timers) -> None:
        self.listeners: list[Callable[[int], None]] = []
        """Each is given the id of every value that has been saved or deleted."""
        self.last_reading = 0.0
        """The latest reading of the bot's clock among the values that were found at the start."""
        self._clock = clock
        self._timers = timers
        self._loaded: dict[int, T] = {}
        self._used_at: dict[int, float] = {}
        self._places: dict[int, tuple[int, int]] = {}
        """The server and the channel of every stored value, open or not, loaded or not."""
        self._by_channel: dict[int, int] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._last_id = 0

    def clock_of(self, value: T) -> Clock:
        return self._clock.of(value.guild, value.id)

    def new_id(self) -> int:
        """Made from the time. After a restored backup, a counter would reuse old buttons' ids."""
        self._last_id = max(self._last_id + 1, int(self._clock.wall() * 1e6))
        return self._last_id

    def at(self, channel: int) -> int | None:
        """The one that is open in a channel."""
        return self._by_channel.get(channel)

    def ids(self, guild: int | None = None) -> list[int]:
        """All that are stored, or those of one server. Some may be closed."""
        return [id for id, (home, _) in self._places.items() if guild in (None, home)]

    def servers(self) -> set[int]:
        return {guild for guild, _ in self._places.values()}

    def in_memory(self, id: int) -> T | None:
        return self._loaded.get(id)

    def latest(self, value: T) -> T:
        return self._loaded.get(value.id, value)

    async def get(self, id: int) -> T:
        """Raises `Missing`. The value stays in memory until it has been idle for a while."""
        if value := self._loaded.get(id):
            return self._keep(value)
        async with self._lock(id):
            return await self._load(id)

    async def peek(self, id: int) -> T:
        """As `get`, without keeping the value in memory."""
        async with self._lock(id):
            return self._loaded.get(id) or await self._read(id)

    async def holding(self, person: int) -> list[T]:
        """Every value that mentions a person, open or not."""
        found = []
        for id in await self._find(person):
            with suppress(Missing):
                found.append(await self.peek(id))
        return found

    def evict_unused_since(self, wall: float) -> None:
        for id in [id for id, at in self._used_at.items() if at < wall]:
            del self._loaded[id], self._used_at[id]

    async def open(self, value: T) -> T:
        async with self._lock(value.channel):
            if self.at(value.channel):
                raise Refusal(self.taken)
            return await self._commit(value, None)

    async def change(self, id: int, transition: Transition[T, *Args], *args: *Args) -> T:
        """Changes one that is open. If the transition raises `Refusal`, nothing changes."""

        def while_open(value: T, now: float) -> T:
            if not value.is_open:
                raise Refusal(self.closed)
            return transition(value, now, *args)

        return await self.rewrite(id, while_open)

    async def rewrite(self, id: int, transition: Transition[T, *Args], *args: *Args) -> T:
        """As `change`, for a closed one too."""
        async with self._lock(id):
            before = await self._load(id)
            after = transition(before, self.clock_of(before).now(), *args)
            return before if after is before else await self._commit(after, before)

    @asynccontextmanager
    async def unchanged(self, id: int) -> AsyncIterator[T]:
        """Gives a value, and keeps it as it is for the length of the block."""
        async with self._lock(id):
            yield await self._load(id)

    async def erase(self, person: int) -> None:
        """Takes a person's id and name out of every value."""
        for value in await self.holding(person):
            with suppress(Missing):
                await self.rewrite(value.id, self._without, person)

    async def lose_channel(self, id: int) -> None:
        """Closes one whose channel is deleted, or whose server has removed the bot."""
        with suppress(Missing):
            await self.rewrite(id, self._lose_channel)

    async def delete(self, id: int) -> None:
        """Deletes one that is closed. Its result, if it has one, stays."""
        async with self._lock(id):
            await self._delete(id)
            self._drop(id)
            self._announce(id)

    @abstractmethod
    def about(self, value: T, person: int) -> dict[str, object]:
        """What a value holds about one person, for the copy of their data."""

    @abstractmethod
    def _without(self, value: T, now: float, person: int) -> T: ...

    @abstractmethod
    def _lose_channel(self, value: T, now: float) -> T: ...

    @abstractmethod
    async def _find(self, person: int) -> list[int]: ...

    @abstractmethod
    async def _read(self, id: int) -> T:
        """Raises `Missing`."""

    @abstractmethod
    async def _write(self, value: T, before: T | None) -> T:
        """Gives the value as it was stored."""

    @abstractmethod
    async def _delete(self, id: int) -> None: ...

    def _list(self, id: int, guild: int, channel: int, is_open: bool) -> None:
        self._places[id] = guild, channel
        if is_open:
            self._by_channel[channel] = id
        elif self.at(channel) == id:
            del self._by_channel[channel]

    def _drop(self, id: int) -> None:
        """Forgets one that is no longer stored."""
        if place := self._places.get(id):
            self._list(id, *place, is_open=False)
            self._clock.of(place[0], id).forget()
        for held in (self._places, self._loaded, self._used_at):
            held.pop(id, None)

    async def _load(self, id: int) -> T:
        return self._keep(self._loaded.get(id) or await self._read(id))

    async def _commit(self, value: T, before: T | None) -> T:
        clock = self.clock_of(value)
        try:
            value = await self._write(value, before)
        except WriteFailed as error:
            log.error("%s %d could not be saved: %s", type(value).__name__, value.id, error)
            if before:  # whoever was refused cannot tell when to try again, so the wait starts anew
                clock.stop(Trouble.NOT_SAVED, before.since)
                self._timers.after(RETRY_SECONDS, self._try_saving, value.id)
            raise not_saved(error) from None
        clock.start(Trouble.NOT_SAVED)
        self._list(value.id, value.guild, value.channel, value.is_open)
        self._keep(value)
        self._announce(value.id)
        return value

    async def _try_saving(self, id: int) -> None:
        """Writes a value as it is, to learn whether its clock can go on."""
        with suppress(Missing):
            async with self._lock(id):
                value = await self._load(id)
                self._keep(await self._write(value, value))
                self.clock_of(value).start(Trouble.NOT_SAVED)

    def _announce(self, id: int) -> None:
        for listener in self.listeners:
            listener(id)

    def _keep(self, value: T) -> T:
        self._loaded[value.id], self._used_at[value.id] = value, self._clock.wall()
        return value

    def _lock(self, id_or_channel: int) -> asyncio.Lock:
        return self._locks.setdefault(id_or_channel, asyncio.Lock())
