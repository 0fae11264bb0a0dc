"""Reads what one seat knows into `Boards`, with a guess at the face-down cards in each."""

from collections.abc import Sequence

import numpy as np

from games.camelup import face_down
from games.camelup.computer import boards
from games.camelup.computer.boards import Boards
from games.camelup.computer.tile_limit import TILE_MOVES_PER_DIE, tile_moves_since_die
from games.camelup.edition import GREY
from games.camelup.odds.arrays import RACERS, Floats, Ints
from games.camelup.odds.crazy import batch
from games.camelup.payouts import WRONG_PAYS
from games.camelup.state import Public, View
from games.camelup.steps import Bet, Partner, PlaceTile, Predict
from games.camelup.track import SHIFT, Side
from games.engine import Event, Move

_GAMBLES, _GAMBLERS_SLOPPINESS = 0.12, 0.7
"""The share of cards that are taken to be gambles, and how loosely those follow the odds."""


def board_of(public: Public, history: Sequence[Event]) -> Boards:
    """One game, still without its prediction cards and its odds."""
    board, places = boards.empty(public.edition, public.players, 1), public.ranking
    board.rotates[:] = public.options.next_leg == "rotate"
    board.starter[:], board.rolling[:] = public.starter, public.roller is not None
    board.seat[:] = public.due[0] if public.roller is None else (public.roller + 1) % public.players
    board.camels[:] = batch.encode(public.track, places + public.edition.crazy)
    board.dice[:] = sum(1 << (*places, GREY).index(die) for die in public.dice)
    board.coins[:, 0] = public.scores
    for seat in public.pyramid_tickets:
        board.pyramid[seat] += 1
    for ticket in public.tickets:
        place = places.index(ticket.camel)
        board.taken[place] += 1
        board.held[ticket.seat, place] += 1
        board.tickets[ticket.seat, place] += ticket.value - WRONG_PAYS
        board.best[ticket.seat, place] = max(board.best[ticket.seat, place, 0], ticket.value)
    for tile in public.tiles:
        board.tile[tile.seat], board.shift[tile.seat] = tile.space, SHIFT[tile.side]
    for seat, count in tile_moves_since_die(history).items():
        board.tile_moves[seat] = min(count, TILE_MOVES_PER_DIE)
    for one, other in public.partnerships:
        board.partner[one], board.partner[other] = other, one
    return board


def faces(view: View, history: Sequence[Event], count: int, rng: np.random.Generator) -> Ints:
    """Guesses at the racer on each face-down card, by [card, guess]. Its own are as they are."""
    sober, wild = (
        face_down.known_to(view, face_down.guesses(history, view.public, *sloppiness))
        for sloppiness in ((), (_GAMBLERS_SLOPPINESS,))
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


def with_cards(board: Boards, public: Public, racers: Ints) -> Boards:
    """A copy of the one game for each guess, given by [card, guess]."""
    each = np.arange(racers.shape[1])
    games, places = board.take(0 * each), by_place(public).argsort()
    for card, racer in zip(public.predictions, racers, strict=True):
        games.lay_cards(each, card.seat, face_down.PILES.index(card.pile), places[racer])
    return games


def by_place(public: Public) -> Ints:
    """The racer in each place."""
    return np.array([public.edition.racers.index(camel) for camel in public.ranking])


def number(public: Public, move: Move) -> int:
    """A move as `Boards` numbers it."""
    match move:
        case Bet():
            return boards.BET + public.ranking.index(move.camel)
        case Predict():
            pile = face_down.PILES.index(move.pile)
            return boards.PREDICT + pile * RACERS + public.ranking.index(move.camel)
        case PlaceTile():
            return (boards.OASIS if move.side is Side.OASIS else boards.MIRAGE) + move.space
        case Partner():
            return boards.PARTNER + move.partner
    return boards.ROLL
