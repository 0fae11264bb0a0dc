"""The value network: what it is shown, and what its outputs mean.

It judges for the last seat, which is the one that has just moved unless `waits` says otherwise.
Most of a game hangs on which camels win and lose the race. So the seat's lead is worked out for
each such *ending*, and its chance is an average over them. The network says how much a coin of
lead counts, and what the moves still to come will add in each ending.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.arrays import Bools, Floats, Ints, in_parts
from games.camelup.computer.boards import Boards
from games.camelup.edition import DICE_PER_LEG
from games.camelup.odds.axes import FIRST, LOSER, RACERS, SECOND, WINNER
from games.camelup.payouts import SECOND_PLACE_PAYS, WRONG_PAYS
from games.camelup.track import LAST_SPACE
from games.network import Features, Network, one_hot, stacked

INPUTS = 166
FOR_WINNER, FOR_LOSER = slice(0, RACERS), slice(RACERS, 2 * RACERS)
FOR_ALL, STEEPNESS, OUTPUTS = range(2 * RACERS, 2 * RACERS + 3)
"""The outputs: log odds by the winner's place, by the loser's, and for all; and a lead's weight."""

_COIN = np.float32(0.001)
"""The bonus for each coin of lead, so that a computer plays on well in a game that is decided."""
_DIFFERENT = 1 - np.eye(RACERS, dtype=np.float32)[..., None]
_FAR = 25
"""The limit on log odds. They mean a certainty by then, and greater ones would overflow `exp`."""
_unit = np.float32
"""Scales a feature of small integers without widening it to 64 bits."""


class Example(NamedTuple):
    """What it takes to judge positions, or to learn from them."""

    inputs: Floats
    endings: Floats
    """The chance of each ending, by [winner, loser]."""
    leads: Floats
    """In each ending, the log odds of winning if all seats were to gain alike from now on."""


class Verdict(NamedTuple):
    example: Example
    outputs: Floats
    wins: Floats
    """The seat's chance in each ending."""
    chance: Floats
    bonus: Floats
    """For its lead in coins, to break ties between moves."""


@cache
def trained() -> Network:
    return Network.load(__package__)


def judge(network: Network, boards: Boards, waits: Ints | None = None) -> Verdict:
    """The last seat's chance to win, in games that are not over.

    `waits` counts the seats that move before it. By default all the others do.
    """
    expected = boards.coins + boards.leg_pays() + boards.race_pays()
    behind = expected[:-1] - expected[-1]
    if waits is None:
        waits = np.full(len(boards), boards.players - 1)
    endings, leads, risks = _endings(boards, behind)
    features = [*risks, *_race(boards), *_offers(boards), *_seats(boards, behind, waits)]
    example = Example(stacked(features, len(boards)), endings, leads)
    outputs = network(example.inputs)
    wins = wins_by_ending(outputs, leads)
    return Verdict(example, outputs, wins, np.einsum("wlg,wlg->g", endings, wins), bonus(behind))


def judge_moves(network: Network, boards: Boards, moves: Ints, games: Ints) -> Verdict:
    """Judges seat 0's chance after each move in its game, and before any die."""
    after = boards.take(games)
    after.move(moves)
    return judge(network, after)


def outcomes(boards: Boards, tried: Bools) -> Floats:
    """The chance and the bonus after each move in `np.nonzero(tried)`."""
    verdicts = (judge_moves(trained(), boards, *part) for part in in_parts(tried))
    return np.hstack([(each.chance, each.bonus) for each in verdicts])


def judge_for(network: Network, boards: Boards, seats: Ints) -> Verdict:
    """Judges any one seat of each game, whoever is to move. It renumbers the seats of `boards`."""
    boards.pass_each_to(seats + 1)
    return judge(network, boards, seats)


def bonus(behind: Floats) -> Floats:
    """The tie-break for a seat that is so many coins behind each rival."""
    found: Floats = -_COIN * behind.mean(0)
    return found


def steepness(outputs: Floats) -> Floats:
    """How much a lead counts, as the network sees it."""
    found: Floats = np.exp(outputs[STEEPNESS].clip(-3, 3))
    return found


def wins_by_ending(outputs: Floats, leads: Floats) -> Floats:
    """The seat's chance in each ending, from its leads and the network's outputs."""
    against = leads * -steepness(outputs)
    against -= (outputs[FOR_WINNER] + outputs[FOR_ALL])[:, None]
    against -= outputs[FOR_LOSER]
    wins: Floats = 1 / (1 + np.exp(np.minimum(against, _FAR, out=against), out=against))
    return wins


def lead_noise(boards: Boards) -> Floats:
    """In coins, how far the moves still to come may change a lead."""
    found: Floats = (LAST_SPACE - boards.spaces[0]) * _unit(0.14) + 1
    return found


def chances_of_endings(odds: Floats) -> Floats:
    """The chance of each ending, by [winner, loser], from the separate odds of both.

    No camel both wins and loses, so the other pairs are scaled up to keep each camel's own odds.
    """
    winner, loser = odds[WINNER] + 1e-5, odds[LOSER] + 1e-5
    scaled = loser / (1.001 - winner)
    endings: Floats = (winner / (scaled.sum(0) - scaled + 1e-6))[:, None] * scaled * _DIFFERENT
    endings /= endings.sum((0, 1))
    return endings


def leg_link(boards: Boards) -> Floats:
    """Roughly how far the race's winner tells who won this leg: 1 if it is surely the last."""
    reach = boards.spaces[0] + _unit(1.3) * boards.rolls_left - LAST_SPACE
    link: Floats = (reach * _unit(0.13) + 0.75).clip(0.2, 1)
    return link


def leg_stakes(boards: Boards) -> tuple[Ints, Ints]:
    """How much more each rival gains than the seat if a camel is first, and if it is second."""
    seconds = boards.held * np.int8(SECOND_PLACE_PAYS - WRONG_PAYS)
    return boards.tickets[:-1] - boards.tickets[-1], seconds[:-1] - seconds[-1]


def _endings(boards: Boards, behind: Floats) -> tuple[Floats, Floats, Features]:
    """The endings' chances, the seat's leads, and its chance given each camel's fate."""
    odds, per_coin = boards.odds, 1 / lead_noise(boards)
    firsts, seconds = leg_stakes(boards)
    to_win, to_lose = (boards.cards[:-1] - boards.cards[-1]).swapaxes(0, 1)
    link = leg_link(boards)

    def threats(stakes: Floats | Ints, outcome: int, level: Floats | int) -> Floats:
        """By rival and camel, the odds on that rival beating the seat."""
        swings = stakes - (stakes * odds[outcome]).sum(1, keepdims=True) + level
        found: Floats = np.exp((swings * per_coin).clip(-_FAR, _FAR))
        return found

    level = behind[:, None]
    by_winner, by_loser = threats(to_win + link * firsts, WINNER, level), threats(to_lose, LOSER, 0)
    against = np.einsum("rwg,rlg->wlg", by_winner, by_loser)

    endings = chances_of_endings(odds)
    plain = endings / (1 + against)
    chance = plain.sum((0, 1))
    in_leg = [
        1 / (1 + threats(stakes, outcome, level).sum(0))
        for stakes, outcome in ((firsts, FIRST), (seconds, SECOND))
    ]
    level_chance = 1 / (1 + np.exp((behind * per_coin).clip(-_FAR, _FAR)).sum(0))
    gambles = [(each * chances).sum(0) for each, chances in zip(in_leg, odds, strict=False)]
    risks = [
        2 * plain.sum(1) / (endings.sum(1) + 1e-9) - 1,
        2 * plain.sum(0) / (endings.sum(0) + 1e-9) - 1,
        *(3 * (each - level_chance) for each in in_leg),
        2 * chance - 1,
        *(2 * np.log((each + 0.02) / (level_chance + 0.02)) for each in (chance, *gambles)),
        link,
    ]
    return endings, -np.log(against), risks


def _race(boards: Boards) -> Features:
    """Features of the camels and the dice."""
    gaps, to_go = boards.spaces[:-1] - boards.spaces[1:], LAST_SPACE - boards.spaces[0]
    everywhere = np.zeros(len(boards), np.int8)
    return [
        boards.odds * 2,
        boards.to_roll,
        one_hot(boards.rolls_left - 1, DICE_PER_LEG),
        boards.rolling,
        gaps == 0,
        np.minimum(gaps, 6) * _unit(0.3),
        to_go <= np.array([0, 1, 2, 3, 5, 7, 10], np.int8)[:, None],
        to_go * _unit(0.12),
        everywhere + bool(boards.edition.crazy),
        boards.rotates,
    ]


def _offers(boards: Boards) -> Features:
    """Features of what is left to take, and how long it may keep the players from rolling."""
    tickets = np.array([boards.ticket_worths(later) for later in range(3)]).reshape(3 * RACERS, -1)
    cards, hands = boards.card_worths(), boards.hands()
    best_cards = ((cards.max(0) + 1) * hands).max(1)  # by seat
    turns = [(tickets > bar).sum(0, dtype=np.int8) for bar in (0, 0.5, 1)]
    return [
        tickets[:RACERS] / 2,
        np.maximum(tickets[RACERS : 2 * RACERS], 0) / 2,
        np.sort(tickets, 0)[-5:] / 2,
        np.array(turns) * _unit(0.4),
        boards.ticket_values() * _unit(0.2),
        cards / 3,
        boards.prizes() * _unit(0.12),
        hands[-1],
        hands[:-1].sum(0, dtype=np.int8) / _unit(boards.players - 1),
        (boards.card_worths(1).max(0) * hands[-1]).max(0) / 2,
        _in_turn(best_cards / 3),
        _in_turn(best_cards > 2),
        boards.tile_worth(),
    ]


def _seats(boards: Boards, behind: Floats, waits: Ints) -> Features:
    """Features of the turn order, and of how the seat stands against the others."""
    players, everywhere = boards.players, np.zeros(len(boards), np.int8)
    # How many seats would move before this one in the next leg.
    next_leg = (players - 2 - boards.opened.argmax(0)) % players
    sharing = [0 * behind[0]] * 3
    if boards.has_partnerships:
        single = boards.best_tickets() * (boards.partner == 0) / 2
        sharing = [boards.partner[-1] == 0, single[-1], single[:-1].max(0)]
    return [
        one_hot(waits, 3) & (waits < players - 1),
        waits / 4,
        one_hot(next_leg, 4) & boards.rotates,
        next_leg / players * boards.rotates,
        np.tanh(behind.max(0) / 6),
        np.tanh(behind.mean(0) / 8),
        np.tanh(behind[0] / 6),
        np.maximum(3 - boards.coins[-1], 0) * _unit(0.3),
        boards.held[-1].sum(0, dtype=np.int8) * _unit(0.3),
        _in_turn(boards.has_tile),
        boards.tile_moves[-1] * _unit(0.5),
        boards.is_expert[-1],
        boards.is_expert[:-1].sum(0, dtype=np.int8) / _unit(players - 1),
        *sharing,
        one_hot(everywhere + players - 2, 4),
        everywhere + _unit(players / 4),
    ]


def _in_turn(by_seat: Floats | Bools) -> Floats | Bools:
    """The rows of the three seats after the last one, and then its own."""
    return by_seat[[*np.arange(3) % len(by_seat), -1]]
