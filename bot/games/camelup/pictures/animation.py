"""The recap of a game of Camel Up: every die, and the camels that it moved."""

from collections.abc import Iterator
from functools import partial

from bot.games.camelup.pictures import board_picture
from bot.games.camelup.pictures.course import BEHIND, COURSES, HOME, scale_of
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.recap import Frame, animate, hop, named
from games.camelup.events import Placed, Rolled
from games.camelup.state import Public
from games.engine import Event
from games.record import Record

_FRAMES_PER_HOP = 3
_SCORES_AT = (430, 170)


def recap(record: Record) -> bytes:
    """The race as an animated GIF."""
    frames: list[Frame] = []
    public = record.start().public
    marked: tuple[Event, ...] = ()
    for _, state, events in record.playback():
        match events:
            case [Placed()]:
                frames.append(Frame(partial(board_picture.draw, state.public, ()), 900))
            case [Rolled() as roll, *payouts]:
                frames += _frames(public, roll, 1000 if payouts else 380)
        public, marked = state.public, tuple(events)
    last = board_picture.draw(public, marked)
    return animate(frames, partial(named, last, record.players, public, _SCORES_AT))


def _frames(before: Public, roll: Rolled, rest: int) -> Iterator[Frame]:
    before = before.but(rolled=(*before.rolled, (roll.face, roll.pips)))
    direction = before.edition.direction(roll.camel)
    spaces = (roll.start + direction * pip for pip in range(roll.pips + 1))
    route = [space for space in spaces if BEHIND <= space <= HOME]
    route += [roll.end] if roll.tile else []
    for step in range(1, (len(route) - 1) * _FRAMES_PER_HOP):
        yield Frame(partial(_on_the_way, before, roll, route, step / _FRAMES_PER_HOP))
    yield Frame(partial(board_picture.draw, before.but(track=roll.track), (roll,)), rest)


def _on_the_way(before: Public, roll: Rolled, route: list[int], hops: float) -> Canvas:
    group, course = (roll.camel, *roll.carried), COURSES[before.edition.number]
    canvas = board_picture.draw(before, (roll,), without=group)
    start, end = (
        board_picture.stands(course, before.track),
        board_picture.stands(course, roll.track),
    )
    for camel in reversed(group):
        passed = (course.perches(space, group)[camel] for space in route[1:-1])
        point = hop([start[camel].point, *passed, end[camel].point], hops)
        piece = board_picture.camel_on(
            course.edition, camel, route[round(hops)], scale_of(len(group))
        )
        canvas.stamp(piece, point)
    return canvas
