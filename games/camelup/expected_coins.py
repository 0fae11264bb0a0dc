"""What each move is worth at once, in expected coins, judged on what one seat knows.

A move's worth is the change that it makes to the coins that a player can expect from all they
hold: tickets, cards, their tile and their partner's tickets. It looks no further, and leaves out
that nobody goes into debt.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from games.arrays import Floats
from games.camelup import face_down, legal, odds
from games.camelup.odds.axes import FIRST, OUTCOMES, RACERS, SECOND, WINNER, Outlook
from games.camelup.payouts import PYRAMID_TICKET_PAYS, SECOND_PLACE_PAYS, TILE_PAYS, WRONG_PAYS
from games.camelup.state import Position, Public, Tile, View
from games.camelup.steps import Bet, Partner, PlaceTile, Predict, Restack
from games.camelup.track import PIPS, SHIFT, TILE_SPACES, Side
from games.engine import Move


class Appraisal:
    """The coins to expect from each of a seat's moves.

    It leaves out restacking, which only swaps colours while nothing is at stake.
    """

    def __init__(self, view: View, guesses: Sequence[face_down.Guess]) -> None:
        self.view = view
        self.cards = face_down.known_to(view, guesses)
        public = view.public
        moves = [move for move in legal.moves(view) if not isinstance(move, Restack)]
        tilings, outlook, tiling_of = outlook_after(public, moves)
        stakes, piles = self._stakes()
        holdings = np.einsum("tco,sco->ts", outlook.odds, stakes)  # by [tiling, seat]
        for tiling, tiles in enumerate(tilings):
            for tile in tiles:
                holdings[tiling, tile.seat] += outlook.landings[tiling, tile.space] * TILE_PAYS
        shares = np.zeros_like(holdings)  # what each seat's partner would gain
        if public.has_partnerships and outlook.top_two is not None:
            shares = np.einsum("tab,sab->ts", outlook.top_two, best_tickets(public))
        for pair in map(list, public.partnerships):
            holdings[:, pair] += shares[:, pair[::-1]]
        self.odds: Floats = outlook.odds[0]
        self.gains: dict[Move, Floats] = {}
        """What each move brings to each seat."""
        seats = np.eye(public.players)
        for move, tiling in zip(moves, tiling_of, strict=True):
            if isinstance(move, PlaceTile):
                self.gains[move] = holdings[tiling] - holdings[0]
            elif isinstance(move, Partner):
                self.gains[move] = (
                    shares[0, [move.partner, move.seat]] @ seats[[move.seat, move.partner]]
                )
            else:
                self.gains[move] = seats[view.seat] * self._pays(move, piles)

    @property
    def worths(self) -> dict[Move, float]:
        """What each move brings to the seat that makes it, rounded so that equals are equal."""
        return {move: round(float(gains[self.view.seat]), 5) for move, gains in self.gains.items()}

    def _stakes(self) -> tuple[Floats, face_down.PileChances]:
        """What each outcome would add to each purse, by [seat, camel, outcome]; and the piles."""
        stakes = ticket_stakes(self.view.public)
        piles = face_down.PileChances()
        for card in self.cards:
            stakes[card.seat, :, WINNER + card.pile] += card.camels * piles.prizes(card.pile)
            piles.add(card)
        return stakes, piles

    def _pays(self, move: Move, piles: face_down.PileChances) -> float:
        racers = self.view.public.edition.racers
        match move:
            case Bet():
                stake = ticket_stake(self.view.public.top_ticket(move.camel) or 0)
                return float((self.odds[racers.index(move.camel)] * stake).sum()) + WRONG_PAYS
            case Predict():
                camel, pile = racers.index(move.camel), face_down.PILES.index(move.pile)
                chance = self.odds[camel, WINNER + pile]
                return float(chance * piles.prizes(pile)[camel]) + WRONG_PAYS
        return PYRAMID_TICKET_PAYS


def outlook_after(
    public: Public, moves: Sequence[Move]
) -> tuple[list[tuple[Tile, ...]], Outlook, list[int]]:
    """The tilings that the moves leave, their outlook, and each move's tiling among them."""
    reach = _reach(public)
    tilings = {_within(reach, public.tiles): 0}
    tiling_of = [
        tilings.setdefault(_within(reach, tiles_after(public, move)), len(tilings))
        for move in moves
    ]
    return list(tilings), _outlook(public.position, tuple(tilings)), tiling_of


@lru_cache(maxsize=16)  # after a bet, the next player mostly has the same tilings to try
def _outlook(position: Position, tilings: tuple[tuple[Tile, ...], ...]) -> Outlook:
    return odds.outlook(position, sides(tilings))


def ticket_stake(value: int) -> Floats:
    """How much more than a wrong ticket this one pays, by outcome."""
    stake = np.zeros(OUTCOMES)
    stake[FIRST], stake[SECOND] = value - WRONG_PAYS, SECOND_PLACE_PAYS - WRONG_PAYS
    return stake


def ticket_stakes(public: Public) -> Floats:
    """The stakes of all the tickets taken, by [seat, camel, outcome]."""
    stakes = np.zeros((public.players, RACERS, OUTCOMES))
    for ticket in public.tickets:
        stakes[ticket.seat, public.edition.racers.index(ticket.camel)] += ticket_stake(ticket.value)
    return stakes


def best_tickets(public: Public) -> Floats:
    """What each seat's tickets would bring to a partner, by [seat, first, second]."""
    best = np.zeros((public.players, RACERS, RACERS))
    best[list(public.pyramid_tickets)] = PYRAMID_TICKET_PAYS
    for ticket in public.tickets:
        camel, pays = public.edition.racers.index(ticket.camel), best[ticket.seat]
        pays[camel] = np.maximum(pays[camel], ticket.value)
        pays[:, camel] = np.maximum(pays[:, camel], SECOND_PLACE_PAYS)
    return best


def tiles_after(public: Public, move: Move) -> tuple[Tile, ...]:
    if not isinstance(move, PlaceTile):
        return public.tiles
    return public.tiles_with(Tile(seat=move.seat, space=move.space, side=move.side))


def sides(tilings: Iterable[Iterable[Tile]]) -> list[dict[int, Side]]:
    """Each tiling as the odds take it: the side that is up on each space."""
    return [{tile.space: tile.side for tile in tiles} for tiles in tilings]


def _reach(public: Public) -> range:
    """The spaces on which a roll of this leg can end. A tile anywhere else changes nothing."""
    if public.edition.crazy:
        return TILE_SPACES
    dice = public.dice
    rollers = [space for camel, space in public.track if camel in dice]
    return range(rollers[0] + 1, rollers[-1] + len(dice) * (max(PIPS) + SHIFT[Side.OASIS]))


def _within(reach: range, tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    return tuple(tile for tile in tiles if tile.space in reach)
