"""The rules that the second edition changes."""

import pytest

from games.camelup import legal
from games.camelup.edition import Override
from games.camelup.legal import Illegal
from tests.games.camelup.scene import CrazyRace
from tests.games.scene import refused


def test_a_crazy_camel_runs_backwards_with_its_riders_and_lands_on_top():
    race = CrazyRace({5: "green", 7: "red black blue"})
    race.roll("black", 2)
    assert (race.on(5), race.on(7)) == ("green black blue", "red")
    assert race.public.ranking[:3] == ("red", "blue", "green")


@pytest.mark.parametrize(
    ("layout", "mover", "why"),
    [
        ({9: "black", 12: "white"}, "black", None),
        ({9: "black", 12: "white blue"}, "white", Override.CARRIES_RACERS),
        ({9: "black red", 12: "white blue"}, "black", None),
        ({9: "black white"}, "white", Override.ON_TOP),
        ({9: "black white blue"}, "white", Override.ON_TOP),
        ({9: "black blue white"}, "black", None),
        ({9: "white blue black"}, "white", Override.CARRIES_RACERS),
    ],
)
def test_which_crazy_camel_a_black_face_moves(layout, mover, why):
    race = CrazyRace(layout)
    race.roll("black", 1)
    assert (race.events[0].camel, race.events[0].override) == (mover, why)


@pytest.mark.parametrize(
    ("side", "space", "stack"), [("oasis", 7, "green black"), ("mirage", 9, "black red")]
)
def test_a_tile_acts_in_the_direction_of_the_camel(side, space, stack):
    race = CrazyRace({7: "green", 9: "red", 10: "black"})
    race.tile(8, side)
    race.roll("black", 2)
    assert (race.on(space), race.public.scores) == (stack, (4, 3))


def test_a_leg_is_five_dice_and_the_next_player_starts_the_next():
    race = CrazyRace({}, players=3)
    race.roll("white", 1)
    with refused(Illegal.DIE_IS_OUT):
        race.roll("black", 1)
    race.step("die", camel="blue", pips=1)
    for camel in ("green", "red", "yellow"):
        race.roll(camel, 1)
    assert (race.public.leg, race.seat, len(race.public.dice)) == (2, 2, 6)


def test_racers_carried_back_over_the_line_rank_last():
    race = CrazyRace({1: "yellow purple", 2: "black blue green", 4: "red"})
    race.roll("black", 2)
    assert race.public.finished
    assert race.public.ranking == ("red", "purple", "yellow", "green", "blue")


def test_there_are_four_tickets_and_none_for_a_crazy_camel():
    race = CrazyRace({})
    for _ in range(4):
        race.bet("red")
    assert [ticket.value for ticket in race.public.tickets] == [5, 3, 2, 2]
    with refused(Illegal.NO_TICKET):
        race.bet("red")
    with refused(Illegal.NOT_IN_RACE):
        race.bet("white")


def test_a_tile_cannot_be_turned_over_in_place():
    race = CrazyRace({})
    race.tile(5)
    race.bet("red")
    with refused(Illegal.TILE_SAME_SPACE):
        race.tile(5, "mirage")


def test_partners_gain_each_others_best_ticket_if_it_pays():
    race = CrazyRace({5: "green", 9: "blue"}, players=6)
    race.bet("blue")
    race.bet("red")
    race.move("partner", partner=0)
    race.move("partner", partner=1)
    assert legal.open_partners(race.public, 4) == [5]
    race.roll_last_die("blue")
    assert race.public.scores == (8, 2, 8, 3, 4, 3)
    assert not race.public.partnerships


def test_five_players_have_no_partners():
    with refused(Illegal.NO_PARTNERSHIPS):
        CrazyRace({}, players=5).move("partner", partner=1)
