from dataclasses import replace

import pytest
from PIL import ImageChops, ImageSequence

from bot.games.camelup import pictures as camelup
from bot.games.royalturtle import pictures as royalturtle
from bot.ui.drawing import recap
from games.camelup.edition import FIRST_EDITION
from games.camelup.events import Rolled
from games.camelup.game import CAMEL_UP
from games.camelup.state import Options
from games.camelup.steps import Die, Place, PlaceTile, Roll
from games.camelup.track import Side
from games.record import Record
from tests.bot.ui.drawing.positions import opened, random_game

GAMES = [
    (camelup, "camelup", 8, {}),
    (royalturtle, "royalturtle", 2, {}),
    (royalturtle, "royalturtle", 4, {"rounds": 3}),
]


def endless_race(legs):
    """A mirage turns every camel back, leg after leg."""
    options = Options()
    state, steps = CAMEL_UP.start(2, options), []

    def take(step):
        nonlocal state
        state, _ = CAMEL_UP.apply(state, step)
        steps.append(step)

    take(Place(camels=tuple((camel, 1) for camel in FIRST_EDITION.racers)))
    for _ in range(legs):
        take(PlaceTile(seat=state.public.due[0], space=2, side=Side.MIRAGE))
        for camel in FIRST_EDITION.racers:
            take(Roll(seat=state.public.due[0]))
            take(Die(camel=camel, pips=1))
    return Record(CAMEL_UP, ("", ""), options, tuple(steps))


@pytest.mark.parametrize(("look", "name", "players", "options"), GAMES)
def test_a_recap_ends_by_holding_the_final_board_with_names_on_it(look, name, players, options):
    record, moments = random_game(name, players, seed=1, **options)
    gif = look.recap(record)
    state, events = moments[-1]
    image = opened(gif)
    image.seek(image.n_frames - 1)
    assert len(gif) < 2_000_000
    assert image.info["duration"] == recap.LAST_MS
    final = opened(look.board(state.public, events))
    added = ImageChops.difference(image.convert("RGB"), final.convert("RGB"))
    left, top, right, bottom = added.getbbox()
    assert (right - left) * (bottom - top) < 800 * 600 / 2
    assert look.recap(replace(record, players=("Zed", *record.players[1:]))) != gif


def test_camels_are_seen_on_their_way():
    record, _ = random_game("camelup", 2, seed=2)
    record = replace(record, steps=record.steps[:30])
    pips = sum(event.pips for event in record.replay()[1] if isinstance(event, Rolled))
    frames = ImageSequence.Iterator(opened(camelup.recap(record)))
    assert len({hash(frame.tobytes()) for frame in frames}) > 2 * pips > 0


@pytest.mark.parametrize(("look", "name", "players", "options"), GAMES[:2])
def test_a_record_may_stop_after_any_step(look, name, players, options):
    record, _ = random_game(name, players, seed=3, **options)
    for count in range(10):
        assert opened(look.recap(replace(record, steps=record.steps[:count]))).size == (800, 600)


def test_a_race_of_five_hundred_dice_is_cut_to_size():
    gif = camelup.recap(endless_race(legs=100))
    assert len(gif) < 2_000_000
    assert 50 < opened(gif).n_frames <= recap.MAX_FRAMES + 1


def test_frames_are_left_out_so_that_the_recap_fits(monkeypatch):
    monkeypatch.setattr(recap, "MAX_BYTES", 400_000)
    gif = camelup.recap(random_game("camelup", 2, seed=4)[0])
    assert len(gif) <= 400_000
    assert opened(gif).n_frames > 1
