from collections import Counter
from dataclasses import astuple
from functools import cache
from random import Random

import numpy as np
import pytest

from games.camelup import track as rules
from games.camelup.bare_position import read_position
from games.camelup.edition import FIRST_EDITION
from games.camelup.game import CAMEL_UP
from games.camelup.odds import layouts, odds, race, ticket_worth
from games.camelup.state import Position, Tile
from games.camelup.steps import Die, Roll
from games.camelup.track import PIPS, Camel, Side
from tests.games.camelup.scene import CAMELS, Race

EXACT = 3e-7


def scattered(seed, rear, front, dice):
    """Camels between two spaces, with tiles wherever the rules allow, and often on 16."""
    rng = Random(seed)
    track = rules.in_order(tuple((c, rng.randint(rear, front)) for c in rng.sample(CAMELS, 5)))
    tiles = {}
    for space in range(16, rear, -1):
        if space not in rules.stacks(track) and space + 1 not in tiles and rng.random() < 0.6:
            tiles[space] = rng.choice(list(Side))
    return Position(track, tiles, tuple(rng.sample(CAMELS, dice)))


def table(position):
    """By [camel, outcome]."""
    return np.array([list(column.values()) for column in astuple(odds(position))[:4]]).T


def places(track):
    first, second, *_, last = FIRST_EDITION.ranking(track)
    return np.array([[camel is c for c in (first, second, first, last)] for camel in CAMELS], float)


def ends_through_the_engine(state):
    """Each way for the leg to end, by playing every die in the game itself."""
    public, ends = state.public, Counter()
    rolling, _ = CAMEL_UP.apply(state, Roll(seat=public.due[0]))
    for camel in public.dice:
        for pips in PIPS:
            after, events = CAMEL_UP.apply(rolling, Die(camel=camel, pips=pips))
            paid = any(event.is_payout for event in events)
            found = {after.public.track: 1} if paid else ends_through_the_engine(after)
            for track, chance in found.items():
                ends[track] += chance / len(public.dice) / len(PIPS)
    return ends


def game_at(position):
    game = Race({}, players=8)
    tiles = (Tile(seat=n, space=at, side=s) for n, (at, s) in enumerate(position.tiles.items()))
    rolled = tuple((camel, 1) for camel in CAMELS if camel not in position.dice)
    game.arrange(track=position.track, tiles=tuple(tiles), rolled=rolled)
    return game


@cache
def race_to_the_end(track, dice=CAMELS):
    """The winner and loser by plain recursion, which owes nothing to the race table."""
    if rules.has_crossed(track):
        return places(track)[:, race.WINNER :]
    children = [
        race_to_the_end(
            rules.move(track, c, pips, None), tuple(d for d in dice if d != c) or CAMELS
        )
        for c in dice
        for pips in PIPS
    ]
    return sum(children) / len(children)


def test_the_worked_example():
    stacks = {"1": ["blue", "green"], "2": ["orange"], "3": ["yellow", "white"]}
    found = odds(read_position({"stacks": stacks, "tiles": {"4": "mirage", "6": "oasis"}}))
    white = [chances[Camel.WHITE] for chances in (found.first, found.winner, found.loser)]
    assert white == pytest.approx([0.339335, 0.240169, 0.123231], abs=6e-7)


@pytest.mark.parametrize(
    ("seed", "rear", "front", "dice"),
    [(seed, 1 + seed % 10, 5 + seed % 10, 1 + seed % 3) for seed in range(30)]
    + [(30, 2, 5, 4), (31, 11, 15, 4), (32, 14, 16, 5)],
)
def test_the_leg_matches_the_engine(seed, rear, front, dice):
    position = scattered(seed, rear, front, dice)
    ends = ends_through_the_engine(game_at(position).state)
    leg = sum(chance * places(track) for track, chance in ends.items())
    assert table(position)[:, : race.WINNER] == pytest.approx(leg[:, : race.WINNER], abs=1e-12)


@pytest.mark.parametrize("seed", range(12))
def test_the_race_matches_plain_recursion_near_the_line(seed):
    position = scattered(seed, 13, 15, 1 + seed % 3)
    ends = ends_through_the_engine(game_at(position).state)
    expected = sum(chance * race_to_the_end(track) for track, chance in ends.items())
    assert table(position)[:, race.WINNER :] == pytest.approx(expected, abs=EXACT)


@pytest.mark.parametrize("seed", range(30))
def test_the_odds_are_the_mean_of_those_after_the_next_die(seed):
    """With the finish, this pins down the race from any distance."""
    position = scattered(seed, 1 + seed % 12, 5 + seed % 12, 5 if seed % 2 else 1)
    if seed % 3:
        position = Position(position.track, {}, position.dice)
    after = []
    for camel in position.dice:
        for pips in PIPS:
            game = game_at(position)
            game.roll(camel, pips)
            after.append(table(game.public.position)[:, race.WINNER :])
    assert table(position)[:, race.WINNER :] == pytest.approx(np.mean(after, 0), abs=EXACT)


def test_the_race_table_agrees_with_a_whole_leg_played_out():
    for seed in range(40):
        track = scattered(seed, 1, 2 + seed % 15, 5).track
        layout, order = layouts.encode(track)
        stored = race.tables().between_legs[layouts.RANKS[order], layout, race.WINNER :]
        assert table(Position(track))[:, race.WINNER :] == pytest.approx(stored, abs=EXACT)


def test_rough_odds_are_close():
    for seed in range(30):
        position = scattered(seed, 1 + seed % 12, 5 + seed % 12, 1 + seed % 5)
        key = np.array([*layouts.encode(position.track), layouts.bits(position.dice)])
        exact = table(Position(position.track, {}, position.dice))
        assert race.odds_in_bytes(*key) / 255 == pytest.approx(exact, abs=0.002)


@pytest.mark.parametrize(("side", "wins"), [(Side.OASIS, 1), (Side.MIRAGE, 2 / 3)])
def test_a_tile_on_16_decides_whether_a_short_roll_finishes(side, wins):
    track = Race({15: "green blue"}).public.track
    assert odds(Position(track, {16: side}, (Camel.BLUE,))).first[Camel.BLUE] == pytest.approx(wins)


@pytest.mark.parametrize("dice", [(), CAMELS])
def test_a_finished_race_gives_certainties(dice):
    track = Race({16: "orange", 18: "white blue"}).public.track
    assert (table(Position(track, {}, dice)) == places(track)).all()


def test_there_are_no_odds_before_set_up():
    with pytest.raises(ValueError, match="not on the track"):
        odds(Race().public.position)


def test_a_ticket_is_worth_its_payouts_by_their_chances():
    track = Race({3: "blue", 5: "green", 6: "white"}).public.track
    found = odds(Position(track, {}, (Camel.BLUE,)))  # blue ends third, second or first
    assert ticket_worth(found, Camel.BLUE, 5) == pytest.approx((-1 + 1 + 5) / 3)
