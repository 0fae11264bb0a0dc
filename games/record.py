"""Records: whole games as JSON, every move and every outcome of chance in order."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from games.document import BadDocument, checked
from games.engine import (
    AnyGame,
    AnyState,
    Event,
    Frozen,
    Level,
    Move,
    Refusal,
    Step,
    Untimely,
    View,
    Whole,
)


class _Heading(Frozen):
    format: Annotated[Literal[1], Whole]
    game: str
    players: list[str]
    options: dict[str, Any] = Field(default_factory=dict)
    steps: list[Any]


@dataclass(frozen=True)
class Record:
    """A game from its set-up, which may stop at any step."""

    game: AnyGame
    players: tuple[str, ...]
    options: Frozen
    steps: tuple[Step, ...]

    def start(self) -> AnyState:
        return self.game.start(len(self.players), self.options)

    def playback(self) -> Iterator[tuple[Step, AnyState, Sequence[Event]]]:
        """Each step, with the state after it and what everyone saw."""
        state = self.start()
        for index, step in enumerate(self.steps):
            try:
                state, events = self.game.apply(state, step)
            except Refusal as refusal:
                raise BadDocument(_explain(refusal, state), index) from None
            yield step, state, events

    def last_state(self) -> AnyState:
        last = deque((state for _, state, _ in self.playback()), maxlen=1)
        return last[0] if last else self.start()

    def replay(self) -> tuple[AnyState, list[Event]]:
        """The last state, and the public history."""
        state = self.start()
        history: list[Event] = []
        for _, state, events in self.playback():  # noqa: B007 - the last state is the result
            history += events
        return state, history

    def advise(self, seat: int, level: Level, rng: Random) -> Move:
        """What a computer would do in that seat, knowing only what the seat knows."""
        state, history = self.replay()
        return self.game.choose(state.view(seat), history, level, rng)

    def play_out(self, levels: Sequence[Level], rng: Random) -> list[Step]:
        """The steps with which computers finish the game. `levels` has one for each seat."""

        def choose(view: View[Any, Any], history: Sequence[Event]) -> Move:
            return self.game.choose(view, history, levels[view.seat], rng)

        return self.game.play_out(*self.replay(), choose, rng)[1]

    def to_json(self) -> str:
        """The record as a file, with a line for each step."""
        heading = {"format": 1, "game": self.game.name, "players": self.players}
        opening = json.dumps(heading | {"options": self.options.model_dump()}, ensure_ascii=False)
        steps = ",\n".join(f"  {json.dumps(step.model_dump())}" for step in self.steps)
        return f'{opening[:-1]}, "steps": [\n{steps}\n]}}\n'


@dataclass(frozen=True)
class PackedRecord:
    """A record without names, whose steps are still text: cheap to send to another process."""

    game: AnyGame = field(compare=False)
    players: int
    options: Frozen
    steps: str

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record.game, len(record.players), record.options, to_lines(record.steps))

    def unpack(self) -> Record:
        steps = from_lines(self.game, self.steps)
        return Record(self.game, ("",) * self.players, self.options, steps)


def read_record(document: dict[str, Any], games: Mapping[str, AnyGame]) -> Record:
    """The record in a parsed file. It checks the form; `Record.playback` checks the rules."""
    listed = document.get("steps")
    without_steps = document | {"steps": []} if isinstance(listed, list) else document
    heading = checked(_Heading.model_validate, without_steps)
    game = games.get(heading.game)
    if game is None:
        raise BadDocument(f"game: must be one of {', '.join(games)}")
    if len(heading.players) not in game.seats:
        raise BadDocument(f"players: {game.name} seats {game.seats[0]} to {game.seats[-1]}")
    options = checked(game.options_type.model_validate, heading.options, "options")
    players = tuple(document["players"])  # `heading` holds them in lower case
    steps: list[Step] = []
    read_step = partial(game.step_reader.validate_python, context=options)
    try:
        for index, step in enumerate(document["steps"]):
            steps.append(checked(read_step, step, step=index))
    except BadDocument:
        # If an earlier step breaks the rules, report that one instead.
        Record(game, players, options, tuple(steps)).last_state()
        raise
    return Record(game, players, options, tuple(steps))


def to_lines(steps: Iterable[Step]) -> str:
    """Steps as they are stored: a line of JSON each, so that a move only appends."""
    return "".join(f"{step.model_dump_json()}\n" for step in steps)


def from_lines(game: AnyGame, lines: str) -> tuple[Step, ...]:
    return tuple(map(game.step_reader.validate_json, lines.splitlines()))


def _explain(refusal: Refusal, state: AnyState) -> str:
    why: str = refusal.reason.value
    if refusal.reason is Untimely.NOT_YOUR_TURN:
        return f"{why}: seat {' or '.join(map(str, state.public.due))} is to move"
    return why
