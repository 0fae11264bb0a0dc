"""Positions to draw: seeded random games, and the hard cases."""

from io import BytesIO
from itertools import combinations
from random import Random

from PIL import Image, ImageChops

from bot.games.registry import GAMES
from games.camelup import state as camelup
from games.camelup.edition import FIRST_EDITION
from games.camelup.events import Rolled
from games.camelup.track import Side
from games.record import Record
from games.royalturtle import state as royalturtle

PHONE_WIDTH = 400
EIGHT_TILES = tuple(
    camelup.Tile(seat=seat, space=2 + 2 * seat, side=list(Side)[seat % 2]) for seat in range(8)
)


def random_game(name, players, seed, **options):
    """A record, and the state and events after each move. Each kind of move is as likely."""
    game, rng = GAMES[name], Random(seed)
    options = game.options_type(**options)
    state, steps, events = game.advance(game.start(players, options), None, rng)
    moments = [(state, events)]
    while state.public.due:
        moves = game.moves(state.view(state.public.due[0]))
        kind = rng.choice(sorted({move.type for move in moves}))
        move = rng.choice([move for move in moves if move.type == kind])
        state, taken, events = game.advance(state, move, rng)
        steps += taken
        moments.append((state, events))
    return Record(game, ("",) * players, options, tuple(steps)), moments


def desert(**fields):
    return camelup.Public(options=camelup.Options(), scores=(3,) * 8, **fields)


def road(**fields):
    return royalturtle.Public(options=royalturtle.Options(), scores=(0, 0), **fields)


def tower(space, camels=FIRST_EDITION.racers):
    return tuple((camel, space) for camel in camels)


def roll_to(track, pips=1):
    camel, space = track[0]
    return Rolled(
        seat=0, camel=camel, pips=pips, start=space - pips, carried=(), tile=None, track=track
    )


def opened(picture):
    return Image.open(BytesIO(picture))


def changed(one, other):
    """The bounds of what differs between two pictures, or None."""
    return ImageChops.difference(opened(one).convert("RGB"), opened(other).convert("RGB")).getbbox()


def told_apart(one, other):
    """Whether two pictures plainly differ on a phone that shows no colour."""
    small = []
    for picture in (one, other):
        grey = opened(picture).convert("L")
        small.append(grey.reduce(round(grey.width / PHONE_WIDTH)))
    return sum(ImageChops.difference(*small).histogram()[64:]) >= 8


def all_told_apart(pictures):
    return all(told_apart(*pair) for pair in combinations(pictures, 2))
