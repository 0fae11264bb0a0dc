"""Reads what one seat knows into `Boards`, with a guess at the face-down cards in each."""

from collections.abc import Sequence

import numpy as np

from games.arrays import Floats, Ints
from games.camelup import face_down
from games.camelup.computer import boards
from games.camelup.computer.boards import Boards
from games.camelup.computer.levels import TILE_MOVES_PER_DIE, tile_moves_since_die
from games.camelup.computer.position_arrays import PositionArrays, from_batch
from games.camelup.odds.axes import RACERS, SPACES
from games.camelup.odds.crazy import batch
from games.camelup.payouts import TILE_PAYS, WRONG_PAYS
from games.camelup.state import Position, Public, Tile, View
from games.camelup.steps import Bet, Partner, PlaceTile, Predict
from games.engine import Event, Move

_SOBER, _WILD = face_down.Manner(heed=1), face_down.Manner(sloppiness=0.7)
_GAMBLES = 0.12
"""The share of rivals' cards that are taken to be gambles, and not sober choices."""


def board_of(
    view: View, history: Sequence[Event], position: PositionArrays, racers: Ints
) -> Boards:
    """The game in one position, once for each guess at the cards, which go by [card, guess].

    The seats are still numbered as in the game, and the tiles' earnings are not yet in the coins.
    """
    public, places = view.public, view.public.ranking
    board = Boards.at(position.take(np.zeros(racers.shape[1], np.intp)), public.players)
    board.rotates[:] = public.options.next_leg == "rotate"
    board.opened[public.starter], board.rolling[:] = True, public.roller is not None
    board.coins.T[:] = public.scores
    for seat in public.pyramid_tickets:
        board.pyramid[seat] += 1
    for ticket in public.tickets:
        place = places.index(ticket.camel)
        board.taken[place] += 1
        board.held[ticket.seat, place] += 1
        board.tickets[ticket.seat, place] += ticket.value - WRONG_PAYS
        board.best[ticket.seat, place] = max(board.best[ticket.seat, place, 0], ticket.value)
    for tile in public.tiles:
        board.has_tile[tile.seat] = True
    for seat, count in tile_moves_since_die(history).items():
        board.tile_moves[seat] = min(count, TILE_MOVES_PER_DIE)
    for one, other in public.partnerships:
        board.partner[[one, other]] = np.array([[other - one], [one - other]]) % public.players
    piles = np.eye(len(face_down.PILES), dtype=bool)[..., None, None]
    for card, racer in zip(public.predictions, racers, strict=True):
        board.lay_cards(
            card.seat, piles[face_down.PILES.index(card.pile)] & (board.racers == racer)
        )
    return board


def seen(position: Position, odds: Floats) -> PositionArrays:
    """The position under each of several tilings, whose odds go by [tiling, racer, outcome]."""
    edition, count = position.edition, len(odds)
    camels = batch.encode(position.track, edition.camels).repeat(count, 1)
    dice = np.full(count, batch.bits(position.dice, edition), np.uint8)
    return from_batch(edition, camels, dice, odds.clip(0, 1).T)


def tile_pays(tilings: Sequence[Sequence[Tile]], players: int) -> Floats:
    """What a roll that ends on a space pays, by [tiling, space, seat]."""
    pays = np.zeros((len(tilings), SPACES, players), np.float32)
    for tiling, tiles in enumerate(tilings):
        for tile in tiles:
            pays[tiling, tile.space, tile.seat] = TILE_PAYS
    return pays


def faces(view: View, history: Sequence[Event], count: int, rng: np.random.Generator) -> Ints:
    """Guesses at the racer on each face-down card, by [card, guess]. Its own are as they are."""
    sober, wild = (
        face_down.known_to(view, face_down.guesses(history, view.public, manner))
        for manner in (_SOBER, _WILD)
    )
    found = np.zeros((len(sober), count), np.intp)
    held = np.ones((view.public.players, count, RACERS), bool)
    # Each card gets one number from each equal part of 0 to 1, which evens out the luck.
    spread = (rng.random(found.shape).argsort(1) + rng.random((len(sober), 1))) / count
    for face, card, gamble, numbers in zip(found, sober, wild, spread, strict=True):
        chances: Floats = card.camels + _GAMBLES * (gamble.camels - card.camels)
        edges = ((chances + 1e-12) * held[card.seat]).cumsum(1)
        face[:] = (edges > edges[:, -1:] * numbers[:, None]).argmax(1)
        held[card.seat, np.arange(count), face] = False
    return found


def number(public: Public, move: Move) -> int:
    """A move as `Boards` numbers it."""
    match move:
        case Bet():
            return boards.BET + public.ranking.index(move.camel)
        case Predict():
            pile = face_down.PILES.index(move.pile)
            return boards.PREDICT + pile * RACERS + public.ranking.index(move.camel)
        case PlaceTile():
            return boards.TILE
        case Partner():
            return boards.PARTNER + (move.partner - move.seat) % public.players
    return boards.ROLL
