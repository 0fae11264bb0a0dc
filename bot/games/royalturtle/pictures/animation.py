"""The recap of a game of Royal Turtle: every run, an animal at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.games.royalturtle.pictures import board_picture, course
from bot.ui.drawing.recap import Frame, animate, hop, named
from games.engine import Event, put
from games.record import Record
from games.royalturtle.run import ANIMALS, PODIUM
from games.royalturtle.state import Public
from games.royalturtle.steps import Dealt, Ran

_FRAMES_PER_HOP = 3
_SCORES_AT = (570, 430)


def recap(record: Record) -> bytes:
    """The races as an animated GIF."""
    frames: list[Frame] = []
    public = record.start().public
    marked: Sequence[Event] = ()
    # A match has three races to show, so it spends fewer frames on each hop.
    per_hop = _FRAMES_PER_HOP if public.options.rounds == 1 else 2
    for _, state, events in record.playback():
        match events:
            case [Dealt()]:
                frames.append(Frame(partial(board_picture.draw, state.public, ()), 900))
            case [Ran() as ran, *scored]:
                frames += _frames(public, ran, per_hop)
                frames.append(
                    Frame(
                        partial(board_picture.draw, state.public, events), 2000 if scored else 600
                    )
                )
        public, marked = state.public, events
    last = board_picture.draw(public, marked)
    return animate(frames, partial(named, last, record.players, public, _SCORES_AT))


def _frames(public: Public, ran: Ran, per_hop: int) -> Iterator[Frame]:
    yield Frame(partial(board_picture.draw, public, ()), 500)
    for index, (animal, _, start, end, _) in enumerate(ran.strides):
        public = public.but(
            spaces=put(public.spaces, ANIMALS.index(animal), end),
            podium=(*public.podium, animal) if end == PODIUM else public.podium,
        )
        so_far = (ran.but(strides=ran.strides[: index + 1]),)
        route = [course.lane(animal, space) for space in range(start, end)]
        route.append(board_picture.place(public, animal))
        for step in range(1, (end - start) * per_hop):
            yield Frame(
                partial(board_picture.draw, public, so_far, {animal: hop(route, step / per_hop)})
            )
