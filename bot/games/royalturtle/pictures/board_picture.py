"""The Royal Turtle board: a position, with its last play or run marked."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise, product
from math import dist

from bot.games.royalturtle.pictures import course, pieces
from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import GOLD, PAPER, Point, at, between, box, figures, line, signed, use
from games.engine import Event
from games.royalturtle.run import ANIMALS, PODIUM, ROAD, SPEED, Animal, Hitch, Stride
from games.royalturtle.state import Public, Secret
from games.royalturtle.steps import Dealt, Played, Ran

_MEADOW = pieces.meadow(*course.CARD)
_RING = marks.ring(88, 106)
_TALLY = box(-78, -29, 156, 58, PAPER, 16, 2)
_FOOTSTEP = 22
_LIFT = 10
_HUDDLED = 0.82
"""The size of an animal that shares its space."""
_SIGNS = {Hitch.SLEEPS: (-6, -52), Hitch.MEADOW: (18, -66)}
"""Where the sign of each hitch goes, from its animal's feet."""
_CLOTH_SIZE = (course.SIZE[0], 160)
_HAND, _BETS = (272, 83), (668, 102)
"""The middle of each row of cards."""
_HAND_WIDTH, _BET_PITCH = 404, 76
_HELD, _BET = 1.06, 0.8
_UNCHOSEN = at(box(-44, -53, 88, 106, pieces.KERB) + figures("?", 0, 0, 52, PAPER), scale=_BET)


def board(public: Public, events: Sequence[Event]) -> bytes:
    """The board as a PNG. `events` are those of the last move."""
    return draw(public, events).png()


def draw(
    public: Public, events: Sequence[Event], moving: Mapping[Animal, Point] | None = None
) -> Canvas:
    """The board, with the `events` marked. An animation gives the points of `moving` animals."""
    events = marked(events)
    strides = [stride for event in events if isinstance(event, Ran) for stride in event.strides]
    canvas = course.backdrop().copy()
    for space in public.meadows:
        canvas.stamp(_MEADOW, course.middle(space))
        canvas.stamp(course.number(space), course.middle(space))
    _table(canvas, public, next((e for e in events if isinstance(e, Played)), None))
    for stride in strides:
        if stride.animal not in (moving or ()):
            _trail(canvas, stride)
        _tally(canvas, stride)
    _animals(canvas, public, {s.animal: s.hitch for s in strides if s.hitch}, moving or {})
    return canvas


def hand(public: Public, events: Sequence[Event], secret: Secret) -> bytes:
    """What one player sees, as a PNG: the board, with their own cards and bets below it."""
    canvas = cloth().copy()
    pitch = _HAND_WIDTH / max(4, len(secret.hand) - 1)
    for animal, point in pieces.in_a_row(secret.hand, _HAND, pitch):
        canvas.stamp(pieces.card(animal, _HELD), point)
    for bet, point in pieces.in_a_row((*secret.base_bets, secret.extra_bet), _BETS, _BET_PITCH):
        canvas.stamp(pieces.card(bet, _BET) if bet else _UNCHOSEN, point)
    return draw(public, events).png(canvas)


@cache
def cloth() -> Canvas:
    """The ground under a hand. Its colour is its own, so that it is not taken for the table."""
    velvet = box(-5, 1, 810, 170, pieces.VELVET, 0, 3) + line("M0 5H800", GOLD, 4)
    mat = box(_BETS[0] - 122, 16, 244, 136, PAPER, 16, 2.5) + use("trophy", _BETS[0], 39, 0.8)
    return pieces.ART.paint(velvet + mat, _CLOTH_SIZE)


def marked(events: Sequence[Event]) -> Sequence[Event]:
    """The events that a board marks: none if they end in a new deal, which lays a new road."""
    return () if any(isinstance(event, Dealt) for event in events) else events


def place(public: Public, animal: Animal) -> Point:
    if animal in public.podium:
        return course.step(public.podium.index(animal))
    return course.lane(animal, public.spaces[ANIMALS.index(animal)])


def _animals(
    canvas: Canvas, public: Public, hitches: Mapping[Animal, Hitch], moving: Mapping[Animal, Point]
) -> None:
    # A sleeping rabbit is drawn last, or the animals that stand in front would hide it.
    for animal in sorted(course.LANES, key=lambda each: hitches.get(each) is Hitch.SLEEPS):
        point = moving.get(animal) or place(public, animal)
        space = public.spaces[ANIMALS.index(animal)]
        scale = 1 if space < PODIUM and public.spaces.count(space) == 1 else _HUDDLED
        asleep = hitches.get(animal) is Hitch.SLEEPS
        canvas.stamp(pieces.racer(animal, course.heading(point), scale, asleep), point)
    for animal, hitch in hitches.items():
        if animal not in moving:
            (x, y), (ahead, below) = place(public, animal), _SIGNS[hitch]
            canvas.stamp(pieces.HITCHES[hitch], (x + ahead * course.heading((x, y)), y + below))


def _table(canvas: Canvas, public: Public, play: Played | None) -> None:
    cards = [
        (animal, play is not None and animal is play.animal and index >= count - play.count)
        for animal, count in zip(ANIMALS, public.table, strict=True)
        for index in range(count)
    ]
    for index, (animal, is_new) in enumerate(cards):
        x, y = course.slot(index)
        if is_new:
            y -= _LIFT
            canvas.stamp(_RING, (x, y))
        canvas.stamp(pieces.card(animal), (x, y))


def _trail(canvas: Canvas, stride: Stride) -> None:
    spaces = range(stride.start, stride.end + 1)
    for start, end in pairwise(course.lane(stride.animal, space) for space in spaces):
        count = round(dist(start, end) / _FOOTSTEP)
        for index in range(count):
            x, y = between(start, end, index / count)
            if not course.is_past_the_line((x, y)):
                canvas.stamp(pieces.footprint(stride.animal), (x, y - 6))


def _tally(canvas: Canvas, stride: Stride) -> None:
    """Shows an animal's cards and how far they moved it, since a run clears the table."""
    x, y = 92 + ANIMALS.index(stride.animal) * 166, 258
    canvas.stamp(_TALLY, (x, y))
    canvas.stamp(_portrait(stride.animal), (x - 45, y + 22))
    canvas.stamp(_cards(stride.cards), (x + 2, y))
    if stride.hitch is Hitch.SLEEPS:
        canvas.stamp(pieces.HITCHES[stride.hitch], (x + 48, y))
    else:
        canvas.stamp(_gain(stride.end - stride.start), (x + 48, y))


@cache
def _portrait(animal: Animal) -> str:
    return pieces.animal(animal, scale=0.62)


@cache
def _cards(count: int) -> str:
    return box(-12, -16, 24, 32, pieces.ROAD, 4, 2) + figures(count, height=19)


@cache
def _gain(spaces: int) -> str:
    return figures(signed(spaces) if spaces else 0, height=28)


def sprites() -> Iterator[str]:
    """Every piece that a board or a hand may stamp."""
    yield from (pieces.card(animal, scale) for animal in ANIMALS for scale in (_HELD, _BET))
    yield from (_UNCHOSEN, _MEADOW, _RING, _TALLY, *pieces.HITCHES.values())
    for direction, scale in product((1, -1), (1, _HUDDLED)):
        yield from (pieces.racer(animal, direction, scale, False) for animal in ANIMALS)
        yield pieces.racer(Animal.RABBIT, direction, scale, asleep=True)
    for piece in (pieces.card, pieces.footprint, _portrait):
        yield from map(piece, ANIMALS)
    yield from map(course.number, ROAD)
    yield from map(_cards, range(len(SPEED[Animal.SHEEP])))
    yield from map(_gain, range(max(SPEED[Animal.SHEEP]) + 1))
