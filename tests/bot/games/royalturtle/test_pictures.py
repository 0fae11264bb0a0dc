from itertools import permutations

import pytest

from bot.games.royalturtle.pictures import board, course, hand, score_sheet
from bot.ui.drawing.canvas import Canvas
from games.royalturtle.run import ANIMALS, PODIUM, ROAD, Hitch, Stride
from games.royalturtle.state import Secret
from games.royalturtle.steps import Dealt, Played, RaceScored, Ran
from tests.bot.ui.drawing.positions import all_told_apart, changed, opened, road, told_apart

TURTLE, RABBIT, DUCK, SHEEP = ANIMALS


def ran(*strides):
    return [Ran(table=(0, 4, 0, 3), strides=strides)]


@pytest.mark.parametrize("space", range(PODIUM))
def test_four_animals_together_stay_in_the_picture(space):
    elsewhere = board(road(spaces=(4 if space == 3 else 3,) * 4), ())
    left, top, right, bottom = changed(elsewhere, board(road(spaces=(space,) * 4), ()))
    width, height = course.SIZE
    assert 0 < left < right < width
    assert 0 < top < bottom < height


def test_every_order_of_the_podium_shows_without_colour():
    spaces = (PODIUM, PODIUM, PODIUM, 11)
    podiums = permutations((TURTLE, RABBIT, DUCK))
    assert all_told_apart(board(road(spaces=spaces, podium=podium), ()) for podium in podiums)


def test_a_meadow_shows_without_colour():
    assert all_told_apart(board(road(meadows=(space,)), ()) for space in ROAD)


def test_cards_on_the_table_show_without_colour():
    tables = [(0, 0, 0, 0), *set(permutations((1, 0, 0, 0))), (2, 2, 2, 0), (2, 2, 2, 1)]
    assert all_told_apart(board(road(table=table), ()) for table in tables)


def test_the_cards_just_played_are_marked():
    public = road(table=(1, 0, 3, 0))
    plays = [(), *([Played(seat=0, animal=DUCK, count=count)] for count in (1, 2, 3))]
    assert all_told_apart(board(public, events) for events in plays)


@pytest.mark.parametrize(
    "stride", [Stride(RABBIT, 4, 5, 5, Hitch.SLEEPS), Stride(SHEEP, 3, 3, 5, Hitch.MEADOW)]
)
def test_a_run_is_marked_and_so_is_a_hitch(stride):
    public = road(spaces=(5,) * 4, meadows=(5, 9))
    runs = [(), ran(stride), ran(stride._replace(hitch=None))]
    assert all_told_apart(board(public, events) for events in runs)


def test_a_new_race_bears_no_marks_of_the_last():
    events = [*ran(Stride(DUCK, 2, 10, PODIUM, None)), Dealt(race=2, meadows=(1, 2))]
    assert board(road(meadows=(1, 2)), events) == board(road(meadows=(1, 2)), ())


def test_a_hand_shows_its_cards_and_its_bets():
    secret = Secret(hand=(TURTLE, RABBIT, DUCK, DUCK, SHEEP), base_bets=(DUCK, SHEEP))
    others = (
        secret.but(hand=(*secret.hand, SHEEP)),
        secret.but(hand=(TURTLE, RABBIT, RABBIT, DUCK, SHEEP)),
        secret.but(base_bets=(DUCK, RABBIT)),
        secret.but(extra_bet=TURTLE),
        Secret(),
    )
    assert all(told_apart(hand(road(), (), secret), hand(road(), (), other)) for other in others)


def scored(podium=(TURTLE, RABBIT, DUCK), bets=((TURTLE, SHEEP), (DUCK, DUCK))):
    return RaceScored(race=1, podium=podium, bets=bets, scores=(0,) * len(bets))


def test_a_hand_stands_below_the_very_board_that_the_channel_sees():
    public, events = road(table=(1, 0, 3, 0)), [Played(seat=0, animal=DUCK, count=2)]
    shared, own = opened(board(public, events)), opened(hand(public, events, Secret()))
    assert own.height > shared.height
    assert own.crop((0, 0, *shared.size)).tobytes() == shared.tobytes()


@pytest.mark.parametrize("earlier", [[], [scored(), scored()]], ids=["race", "match"])
def test_a_score_sheet_shows_the_podium_the_bets_and_whose_they_are(earlier):
    races = (
        scored(),
        scored(podium=(RABBIT, TURTLE, DUCK)),
        scored(bets=((TURTLE, SHEEP), (DUCK, RABBIT))),
    )
    sheets = [score_sheet([*earlier, race], ("Ann", "Bo"), ()) for race in races]
    whose = ((("Ann", "Cy"), ()), (("Ann", "Bo"), (1, 2)), (("Ann", "Bo"), (2, 1)))
    sheets += [score_sheet([*earlier, scored()], names, places) for names, places in whose]
    assert all_told_apart(sheets)


def test_a_score_sheet_adds_up_a_match(monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "write", lambda _, text, *where: written.append(text))
    score_sheet([scored(), scored(), scored(podium=(SHEEP, DUCK, TURTLE))], ("Ann", "Bo"), ())
    assert written == [5 + 5 + 7, 4 + 4 + 6]
