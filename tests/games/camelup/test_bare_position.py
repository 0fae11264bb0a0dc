import subprocess
import sys

import pytest

from games.camelup.bare_position import read_position
from games.camelup.state import Position
from games.camelup.track import Side
from games.document import BadDocument
from tests.games.camelup.scene import CAMELS, Race

STACKS = {"3": ["yellow", "white"], "1": ["blue", "green"], "2": ["orange"]}
TRACK = (("blue", 1), ("green", 1), ("orange", 2), ("yellow", 3), ("white", 3))
FOUR = {"1": ["blue", "green", "orange", "yellow"]}


def test_tiles_and_dice_may_be_left_out():
    assert read_position({"stacks": STACKS}) == Position(TRACK, {}, CAMELS)


def test_case_padding_and_empty_spaces_do_not_matter():
    typed = {
        "Stacks": {"01": ["Blue", "GREEN"], " 2": [" orange"], "3": ["yellow", "White"], "4": []},
        "TILES": {"4": "Mirage", "16": "oasis"},
        "dice ": ["White", "blue"],
    }
    tiles = {4: Side.MIRAGE, 16: Side.OASIS}
    assert read_position(typed) == Position(TRACK, tiles, ("blue", "white"))


def test_a_finished_race_is_a_position_and_needs_no_dice():
    position = read_position({"stacks": FOUR | {"19": ["white"]}, "dice": []})
    assert position.track[-1] == ("white", 19)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"stacks": FOUR}, "no space is given for white"),
        ({"stacks": STACKS | {"9": ["blue"]}}, "stacks: blue is given more than once"),
        ({"stacks": FOUR | {"01": ["white"]}}, "stacks: space 1 is given more than once"),
        ({"stacks": FOUR | {"0": ["white"]}}, "'0' is not a space from 1 to 19"),
        ({"stacks": FOUR | {"20": ["white"]}}, "'20' is not a space from 1 to 19"),
        ({"stacks": FOUR | {"two": ["white"]}}, "'two' is not a space"),
        ({"stacks": FOUR | {"2": ["purple"]}}, "stacks.2.0"),
        ({"stacks": {"17": FOUR["1"], "18": ["white"]}}, "only one can be past the line"),
        ({"stacks": []}, "stacks"),
        ({"Stacks": STACKS}, "the key 'stacks' is given more than once"),
        ({"tiles": {"1": "oasis"}}, "'1' is not a space from 2 to 16"),
        ({"tiles": {"17": "oasis"}}, "'17' is not a space from 2 to 16"),
        ({"tiles": {"3": "oasis"}}, "space 3 has camels on it"),
        ({"tiles": {"6": "oasis", "5": "mirage"}}, "5 and 6 lie next to each other"),
        ({"tiles": {"5": "swamp"}}, "tiles.5"),
        ({"dice": []}, "the pyramid is never empty"),
        ({"dice": ["blue", "Blue"]}, "dice: blue is given more than once"),
        ({"die": []}, "die: unknown key"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(changes, why):
    with pytest.raises(BadDocument) as refusal:
        read_position({"stacks": STACKS} | changes)
    assert why in refusal.value.why
    assert refusal.value.step is None


def test_a_game_gives_its_position():
    race = Race({1: "blue green", 2: "orange yellow white"})
    race.tile(7, "mirage")
    race.roll("yellow", 1)
    dice = ("blue", "green", "orange", "white")
    assert race.public.position == Position(TRACK, {7: Side.MIRAGE}, dice)


def test_reading_a_position_does_not_load_numpy():
    code = "import sys, games.camelup.bare_position; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
