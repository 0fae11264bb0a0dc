"""What each move is worth at once, in expected coins, judged on what one seat knows.

A move's worth is the change that it makes to the coins that a player can expect from all they
hold: tickets, cards and their tile. It looks no further, and leaves out that nobody goes into debt.
"""

from collections.abc import Sequence

import numpy as np

from games.camelup import cards, legal
from games.camelup.odds.layouts import FIELD, Floats
from games.camelup.odds.leg import Leg
from games.camelup.odds.race import FIRST, OUTCOMES, SECOND, WINNER
from games.camelup.payouts import PYRAMID_TICKET_PAYS, SECOND_PLACE_PAYS, TILE_PAYS, WRONG_PAYS
from games.camelup.state import Public, Tile, View
from games.camelup.steps import Bet, PlaceTile, Predict, Restack
from games.camelup.track import CAMELS, PIPS, SHIFT, Side
from games.engine import Move


class Appraisal:
    """A seat's choices. Restacking is none: with nothing at stake yet, it only swaps colours."""

    def __init__(self, view: View, guesses: Sequence[cards.Guess]) -> None:
        self.view = view
        self.cards = cards.known_to(view, guesses)
        public = view.public
        moves = [move for move in legal.moves(view) if not isinstance(move, Restack)]
        reach = _reach(public)
        tilings = {_within(reach, public.tiles): 0}
        tiling_of = {
            move: tilings.setdefault(_within(reach, tiles_after(public, move)), len(tilings))
            for move in moves
            if isinstance(move, PlaceTile)
        }
        leg = leg_of(public, list(tilings))
        odds, landings = leg.odds(), leg.landings()
        stakes, piles = self._stakes()
        holdings = np.einsum("tco,sco->ts", odds, stakes)
        for tiling, tiles in enumerate(tilings):
            for tile in tiles:
                holdings[tiling, tile.seat] += landings[tiling, tile.space] * TILE_PAYS
        self.odds: Floats = odds[0]
        self.gains: dict[Move, Floats] = {}
        """What each move brings to each seat."""
        mover = np.eye(public.players)[view.seat]
        for move in moves:
            if isinstance(move, PlaceTile):
                self.gains[move] = holdings[tiling_of[move]] - holdings[0]
            else:
                self.gains[move] = mover * self._pays(move, piles)

    @property
    def worths(self) -> dict[Move, float]:
        """What each move brings to the seat that makes it, rounded so that equals are equal."""
        return {move: round(float(gains[self.view.seat]), 5) for move, gains in self.gains.items()}

    def _stakes(self) -> tuple[Floats, cards.Piles]:
        """What each outcome would add to each purse, by [seat, camel, outcome]; and the piles."""
        stakes = ticket_stakes(self.view.public)
        piles = cards.Piles()
        for card in self.cards:
            stakes[card.seat, :, WINNER + card.pile] += card.camels * piles.prizes(card.pile)
            piles.add(card)
        return stakes, piles

    def _pays(self, move: Move, piles: cards.Piles) -> float:
        match move:
            case Bet():
                stake = ticket_stake(self.view.public.top_ticket(move.camel) or 0)
                return float((self.odds[CAMELS.index(move.camel)] * stake).sum()) + WRONG_PAYS
            case Predict():
                camel, pile = CAMELS.index(move.camel), cards.PILES.index(move.pile)
                chance = self.odds[camel, WINNER + pile]
                return float(chance * piles.prizes(pile)[camel]) + WRONG_PAYS
        return PYRAMID_TICKET_PAYS


def ticket_stake(value: int) -> Floats:
    """How much more than a wrong ticket this one pays, by outcome."""
    stake = np.zeros(OUTCOMES)
    stake[FIRST], stake[SECOND] = value - WRONG_PAYS, SECOND_PLACE_PAYS - WRONG_PAYS
    return stake


def ticket_stakes(public: Public) -> Floats:
    """The stakes of all the tickets taken, by [seat, camel, outcome]."""
    stakes = np.zeros((public.players, FIELD, OUTCOMES))
    for ticket in public.tickets:
        stakes[ticket.seat, CAMELS.index(ticket.camel)] += ticket_stake(ticket.value)
    return stakes


def tiles_after(public: Public, move: Move) -> tuple[Tile, ...]:
    if not isinstance(move, PlaceTile):
        return public.tiles
    others = (tile for tile in public.tiles if tile.seat != move.seat)
    return (*others, Tile(seat=move.seat, space=move.space, side=move.side))


def leg_of(public: Public, tilings: Sequence[Sequence[Tile]]) -> Leg:
    sides = [{tile.space: tile.side for tile in tiles} for tiles in tilings]
    return Leg(public.track, public.dice, sides)


def _reach(public: Public) -> range:
    """No roll of this leg ends outside these spaces, so tiles beyond them are all tried as one."""
    dice = public.dice
    rollers = [space for camel, space in public.track if camel in dice]
    return range(rollers[0] + 1, rollers[-1] + len(dice) * (max(PIPS) + SHIFT[Side.OASIS]))


def _within(reach: range, tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    return tuple(tile for tile in tiles if tile.space in reach)
