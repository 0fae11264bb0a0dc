"""The recap of a game of Camel Up: every die, and the camels that it moved."""

from collections.abc import Iterator
from functools import partial

from bot.games.camelup.pictures import course, pieces, scene
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.recap import Frame, animate, hop
from games.camelup.events import Placed, Rolled
from games.camelup.state import Public
from games.engine import Event
from games.record import Record

_FRAMES_PER_HOP = 3


def recap(record: Record) -> bytes:
    """The race as an animated GIF."""
    frames: list[Frame] = []
    public = record.start().public
    marked: tuple[Event, ...] = ()
    for _, state, events in record.playback():
        match events:
            case [Placed()]:
                frames.append(Frame(partial(scene.draw, state.public, ()), 900))
            case [Rolled() as roll, *payouts]:
                frames += _frames(public, roll, 1000 if payouts else 380)
        public, marked = state.public, tuple(events)
    return animate(frames, partial(scene.draw, public, marked))


def _frames(before: Public, roll: Rolled, rest: int) -> Iterator[Frame]:
    before = before.but(rolled=(*before.rolled, (roll.camel, roll.pips)))
    route = [*range(roll.start, min(roll.start + roll.pips, course.HOME) + 1)]
    route += [roll.end] if roll.tile else []
    for step in range(1, (len(route) - 1) * _FRAMES_PER_HOP):
        yield Frame(partial(_on_the_way, before, roll, route, step / _FRAMES_PER_HOP))
    yield Frame(partial(scene.draw, before.but(track=roll.track), (roll,)), rest)


def _on_the_way(before: Public, roll: Rolled, route: list[int], hops: float) -> Canvas:
    group = (roll.camel, *roll.carried)
    canvas = scene.draw(before, (roll,), without=group)
    start, end = scene.places(before.track), scene.places(roll.track)
    for level, camel in reversed(list(enumerate(group))):
        passed = (course.perch(space, level, len(group)) for space in route[1:-1])
        point = hop([start[camel][1], *passed, end[camel][1]], hops)
        canvas.stamp(pieces.camel(camel, course.heading(route[round(hops)])), point)
    return canvas
