"""The value network: what it is shown, and what its outputs mean.

The odds already say what each seat's holdings will pay. The network adds what the rest of the game
will bring each seat, how much a coin of lead counts, and a correction for the risks that each runs.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from games.camelup.computer.boards import NOBODY, Boards
from games.camelup.edition import DICE_PER_LEG
from games.camelup.odds.arrays import FIRST, RACERS, SECOND, WINNER, Floats
from games.camelup.odds.crazy.batch import BEHIND, SPACE
from games.camelup.payouts import SECOND_PLACE_PAYS, WRONG_PAYS
from games.camelup.track import LAST_SPACE
from games.network import Features, Network, one_hot, softmax, stacked

OUTPUTS = 3
COIN = 0.001
"""What a coin of lead adds to a chance to win: enough to play on well when all is settled."""
_MOST_SEATS = 8
_USUAL_STEEPNESS = np.float32(0.3)
_BLURS = np.array([1.5, 3.5], np.float32)
"""In coins, how unsure the rest of a game is taken to be: late in it, and early."""
_TINY = 0.03
_DIFFERENT = 1 - np.eye(RACERS, dtype=np.float32)[..., None]


class Style(IntEnum):
    """How a seat is expected to play on."""

    GREEDY = 0
    """Takes the most coins now, with some liking or other for each kind of move."""
    EXPERT = 1
    """Follows the network."""
    CARELESS = 2


class Inputs(NamedTuple):
    by_seat: Floats
    shared: Floats
    expected: Floats
    """Each seat's expected coins, less the table's mean."""


class Verdict(NamedTuple):
    """By seat."""

    chances: Floats
    to_come: Floats
    """The coins that later moves will gain, less the table's mean."""
    lead: Floats
    """The coins at the end, less the table's mean."""
    steepness: Floats
    """What a coin adds to the log odds of winning. It is the same for all seats."""


@cache
def trained() -> Network:
    return Network.load(__package__, "value")


def judge(network: Network, boards: Boards) -> Verdict:
    shown = inputs(boards)
    return exact_if_over(verdict(network(shown.by_seat, shown.shared), shown.expected), boards)


def verdict(outputs: Floats, expected: Floats) -> Verdict:
    to_come, steepness, correction = outputs
    to_come = to_come - to_come.mean(0)
    steepness = _USUAL_STEEPNESS * np.exp(steepness.mean(0).clip(-3, 3))
    lead = expected + to_come
    return Verdict(softmax(lead * steepness + correction), to_come, lead, steepness)


def exact_if_over(found: Verdict, boards: Boards) -> Verdict:
    [over] = np.nonzero(boards.is_over)
    coins = boards.coins[:, over]
    winners = coins == coins.max(0)
    found.chances[:, over] = winners / winners.sum(0)
    found.to_come[:, over], found.lead[:, over] = 0, coins - coins.mean(0)
    return found


def inputs(boards: Boards) -> Inputs:
    expected = boards.expected()
    expected -= expected.mean(0)
    cards = boards.card_worths()
    by_seat = stacked(*_seats(boards, expected, cards), like=expected.shape)
    return Inputs(by_seat, stacked(*_table(boards, cards), like=(len(boards),)), expected)


def _seats(boards: Boards, expected: Floats, card_worths: Floats) -> Features:
    players, odds, unit = boards.players, boards.odds, np.float32
    seats = np.arange(players, dtype=np.int8)[:, None]
    wait = (seats - boards.seat) % players
    next_leg = np.where(boards.rotates, (seats - boards.starter - 1) % players, NOBODY)
    second, top = np.sort(expected, 0)[-2:]
    ahead = (expected - np.where(expected == top, second, top)) / 8
    in_hand = boards.hands()
    playable = ((card_worths + 1) * in_hand[:, None]).max(2) / 4
    # The stakes by [seat, outcome, place], and how they differ from those of the likely winners.
    stakes = np.concatenate([boards.tickets[:, None], boards.cards], 1) * unit(0.15)
    apart = stakes - (stakes * softmax(expected / 4)[:, None, None]).sum(0)
    chances = odds[[FIRST, WINNER, WINNER + 1]]
    mean = (apart * chances).sum(2)
    risk = np.sqrt(np.maximum((apart * apart * chances).sum(2) - mean * mean, 0))
    by_seat_first: Features = [
        stakes.reshape(players, 3 * RACERS, -1),
        in_hand,
        playable,
        mean,
        2 * risk,
    ]
    is_paired = boards.partner != NOBODY
    return [
        one_hot(wait, 5),
        wait == players - 1,
        wait * unit(0.25),
        one_hot(next_leg, 4),
        (next_leg + 1) / unit(players),
        one_hot(boards.styles - 1, len(Style) - 1),
        np.tanh(expected / 12) * 2,
        np.tanh(ahead),
        np.tanh(ahead * 4),
        np.maximum(3 - boards.coins, 0) * unit(0.3),
        boards.held.sum(1) * unit(0.3),
        boards.tile > 0,
        boards.tile_pays(),
        boards.tile_moves.clip(0, 2) * unit(0.5),
        is_paired,
        boards.best_tickets() * ~is_paired / 2 if _has_partners(boards) else 0 * expected,
        *(each.swapaxes(0, 1) for each in by_seat_first),
        *_gambles(boards, expected),
    ]


def _gambles(boards: Boards, expected: Floats) -> Iterator[Floats]:
    """By seat, how much its chance to win owes to the spread of what the holdings may pay.

    Backing other camels than one's rivals helps a seat that trails, and harms one that leads. It
    is worked out for the race, for the leg, and for a leg that ends the race.
    """
    first, second, winner, loser = boards.odds
    tickets, seconds = boards.tickets, boards.held * np.int8(SECOND_PLACE_PAYS - WRONG_PAYS)
    to_win, to_lose = boards.cards.swapaxes(0, 1)
    plain = [np.log(softmax(expected / blur) + _TINY) for blur in _BLURS]
    for one, on_one, other, on_other in (
        (winner, to_win, loser, to_lose),
        (first, tickets, second, seconds),
        (winner, to_win + tickets, loser, to_lose),
    ):
        chance = one[:, None] * (other + 1e-4) * _DIFFERENT  # by the two camels
        chance /= chance.sum(1, keepdims=True) / (one[:, None] + 1e-6) + 1e-6
        mean = (on_one * one + on_other * other).sum(1)
        for blur, before in zip(_BLURS, plain, strict=True):
            # A softmax over the seats for each two camels, with each exponential worked out once.
            by_one = np.exp((on_one + (expected - mean)[:, None]).clip(-60, 60) / blur)
            by_other = np.exp(on_other / blur)
            weight = chance / np.einsum("sag,sbg->abg", by_one, by_other)
            shares = (np.einsum("sbg,abg->sag", by_other, weight) * by_one).sum(1)
            yield 2 * (np.log(shares + _TINY) - before)


def _table(boards: Boards, card_worths: Floats) -> Features:
    odds, edition, unit = boards.odds, boards.edition, np.float32
    spaces = (boards.camels // SPACE).astype(np.int8) - BEHIND
    racers, crazy = spaces[:RACERS], spaces[RACERS:]
    gaps, to_go = racers[:-1] - racers[1:], LAST_SPACE - racers[0]
    tickets = boards.ticket_worths()
    on_offer = np.sort(np.vstack([tickets, boards.ticket_worths(1), boards.ticket_worths(2)]), 0)
    free = np.sort(boards.landings * boards.open_spaces(boards.tile), 0)
    crazies = np.zeros((4, len(boards)), np.float32)
    if edition.crazy:
        crazies[:2] = np.tanh((np.sort(crazy, 0) - racers[0]) / unit(4))
        crazies[2:] = (crazy[:, None] == racers[:2]).any(0)
    everywhere = np.zeros(len(boards), np.int8)
    return [
        odds * 2,
        odds[[FIRST, SECOND, WINNER, WINNER + 1]].max(1) * 2 - 1,
        tickets / 2,
        on_offer[-6:] / 2,
        boards.ticket_values() * unit(0.2),
        card_worths / 3,
        card_worths.max(1) / 3,
        boards.card_worths(1).max(1) / 3,
        free[-3:] * 2,
        boards.dice >> np.arange(RACERS + 1, dtype=np.uint8)[:, None] & 1,
        one_hot(np.bitwise_count(boards.dice) - edition.spare_dice - 1, DICE_PER_LEG),
        boards.rolling,
        gaps == 0,
        gaps.clip(0, 6) / unit(3),
        to_go <= np.array([0, 1, 2, 3, 5, 7, 10])[:, None],
        to_go / unit(8),
        (LAST_SPACE - racers[1:3]).clip(0, 8) / unit(4),
        crazies,
        one_hot(everywhere + boards.players - 2, _MOST_SEATS - 1),
        everywhere + boards.players / 4,
        everywhere + bool(edition.crazy),
        everywhere + _has_partners(boards),
        boards.rotates,
    ]


def _has_partners(boards: Boards) -> bool:
    return boards.edition.has_partnerships(boards.players)
