"""The second edition's odds, held against a plain enumeration through the engine."""

from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from games.camelup import track as rules
from games.camelup.bare_position import read_position
from games.camelup.edition import GREY, SECOND_EDITION, Override
from games.camelup.game import CAMEL_UP
from games.camelup.odds import crazy, odds
from games.camelup.state import Position, Tile
from games.camelup.steps import Die, Roll
from games.camelup.track import PIPS, Camel, Side
from tests.games.camelup.scene import CrazyRace

EDITION = SECOND_EDITION
SEEDS = range(36)


def scattered(seed, dice):
    """All seven camels within a few spaces, anywhere on the track, with tiles round them."""
    rng, rear = Random(seed), (1, 6, 12)[seed // 3 % 3]
    camels = rng.sample(EDITION.camels, 7)
    track = rules.in_order(tuple((camel, rear + rng.randrange(5)) for camel in camels))
    tiles = {}
    for space in range(2, 17):
        if space not in rules.stacks(track) and space - 1 not in tiles and rng.random() < 0.7:
            tiles[space] = rng.choice(list(Side))
    out = rng.sample(EDITION.racers if seed % 4 else EDITION.dice, 6 - dice)
    return Position(track, tiles, tuple(die for die in EDITION.dice if die not in out), EDITION)


def state_at(position):
    game = CrazyRace({}, players=8)
    tiles = (Tile(seat=n, space=at, side=s) for n, (at, s) in enumerate(position.tiles.items()))
    out = (Camel.BLACK if d is GREY else d for d in EDITION.dice if d not in position.dice)
    game.arrange(track=position.track, tiles=tuple(tiles), rolled=tuple((c, 1) for c in out))
    return game.state


def rolls(state, chance=1.0):
    """Every roll of the leg: its chance, its event, the state after it, and whether it is last."""
    rolling, _ = CAMEL_UP.apply(state, Roll(seat=state.public.due[0]))
    for die in state.public.dice:
        faces = [
            (face, pips) for face in (EDITION.crazy if die is GREY else [die]) for pips in PIPS
        ]
        for face, pips in faces:
            after, (rolled, *payouts) = CAMEL_UP.apply(rolling, Die(camel=face, pips=pips))
            share = chance / len(state.public.dice) / len(faces)
            yield share, rolled, after, bool(payouts)
            if not payouts:
                yield from rolls(after, share)


@cache
def enumerated(seed):
    position = scattered(seed, 2 + seed % 3)
    if seed == SEEDS[-1]:  # scattering seldom puts one crazy camel on the other, with no racer
        track = CrazyRace({4: "red", 7: "blue", 8: "black white", 10: "green"}).public.track
        position = Position(track, {}, (Camel.RED, Camel.BLUE, GREY), EDITION)
    return position, list(rolls(state_at(position)))


def chances_of(place, ends):
    found = Counter()
    for chance, track in ends:
        found[EDITION.ranking(track)[place]] += chance
    return {camel: found[camel] for camel in EDITION.racers}


def test_the_worked_example():
    stacks = {"2": ["purple", "red", "blue"], "3": ["yellow", "green"]}
    found = odds(
        read_position({"edition": 2, "stacks": stacks | {"14": ["black"], "16": ["white"]}})
    )
    first = [found.first[Camel.BLUE], found.first[Camel.PURPLE]]
    assert first == pytest.approx([0.359819, 0.085317], abs=6e-7)
    assert 0 < found.margin <= 0.01


@pytest.mark.parametrize("seed", SEEDS)
def test_the_leg_matches_the_engine(seed):
    position, found = enumerated(seed)
    ends = [(chance, rolled.track) for chance, rolled, _, is_last in found if is_last]
    assert odds(position).first == pytest.approx(chances_of(0, ends), abs=1e-12)
    assert odds(position).second == pytest.approx(chances_of(1, ends), abs=1e-12)


def test_those_positions_reach_every_rule_that_is_easy_to_get_wrong():
    reached = Counter()
    for _, rolled, after, is_last in (roll for seed in SEEDS for roll in enumerated(seed)[1]):
        reached["a die stays in the pyramid"] += is_last and not after.public.finished
        reached["a forward finish"] += rolled.end > 16
        if rolled.camel in EDITION.crazy:
            riders = set(rolled.carried) & set(EDITION.racers)
            is_alone = len(rules.stacks(rolled.track)[rolled.end]) == 1 + len(rolled.carried)
            reached["lands on others"] += not is_alone and not rolled.tile
            reached["a crazy camel is the only rider"] += bool(
                rolled.override is Override.ON_TOP and not riders
            )
            reached["a backward finish with riders"] += bool(rolled.end < 1 and riders)
            reached["a backward finish without"] += rolled.end < 1 and not riders
            reached.update(rolled.override is each and each for each in Override)
            reached.update([rolled.tile.side] if rolled.tile and not is_alone else [])
    del reached[False]
    assert len(reached) == 6 + len(Override) + len(Side)
    assert min(reached.values()) >= 5


@pytest.mark.parametrize(
    "layout",
    [
        {1: "black white yellow", 15: "red", 16: "blue green purple"},
        {1: "white purple", 2: "black", 16: "red blue green yellow"},
    ],
)
def test_a_race_that_must_end_soon_is_exact(layout):
    state = CrazyRace(layout).state
    ends = [(chance, rolled.track) for chance, rolled, _, is_last in rolls(state) if is_last]
    assert all(rules.has_crossed(track) for _, track in ends)
    found = odds(state.public.position)
    assert found.margin == 0
    assert found.winner == pytest.approx(chances_of(0, ends), abs=1e-12)
    assert found.loser == pytest.approx(chances_of(-1, ends), abs=1e-12)


def raced(position, rng):
    """The track at the finish of one race, by the rules alone."""
    track, tiles, dice = position.track, position.tiles, list(position.dice)
    while not rules.has_crossed(track):
        die, pips = dice.pop(rng.randrange(len(dice))), rng.choice(PIPS)
        camel, _ = EDITION.mover(track, rng.choice(EDITION.crazy) if die is GREY else die)
        direction = EDITION.direction(camel)
        tile = tiles.get(dict(track)[camel] + direction * pips)
        track = rules.move(track, camel, pips, tile, direction)
        if len(dice) == 1:
            tiles, dice = {}, list(EDITION.dice)
    return track


@pytest.mark.parametrize("seed", [1, 4])
def test_a_sampled_race_agrees_with_races_run_by_the_rules(seed):
    position, rng = scattered(seed, 3), Random(seed)
    ends = [(1 / 2500, raced(position, rng)) for _ in range(2500)]
    assert odds(position).winner == pytest.approx(chances_of(0, ends), abs=0.03)
    assert odds(position).loser == pytest.approx(chances_of(-1, ends), abs=0.03)


def test_the_margin_holds_against_long_runs(monkeypatch):
    positions = [scattered(seed, 2 + seed % 5) for seed in range(12)]
    solve = crazy.solve.__wrapped__
    short = [solve(position) for position in positions]
    assert all((solve(p).odds == s.odds).all() for p, s in zip(positions, short, strict=True))
    monkeypatch.setattr(crazy, "SAMPLES", 20 * crazy.SAMPLES)
    within = [
        np.abs(solve(position).odds - found.odds)[:, 2:] <= found.margin + 1e-12
        for position, found in zip(positions, short, strict=True)
    ]
    assert max(found.margin for found in short) <= 0.01
    assert np.mean(within) >= 0.95
