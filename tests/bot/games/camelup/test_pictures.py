from itertools import combinations

import pytest

from bot.games.camelup.pictures import board, course, hand, pieces
from games.camelup.events import LegPaid, Predicted, Restacked, TicketTaken, TilePlaced
from games.camelup.state import FaceDown, Pile, Ticket, Tile
from games.camelup.track import CAMELS, PIPS, Camel, Side
from tests.bot.ui.drawing.positions import (
    EIGHT_TILES,
    all_told_apart,
    changed,
    desert,
    random_game,
    roll_to,
    told_apart,
    tower,
)

EMPTY = desert()


@pytest.mark.parametrize("space", range(1, 20))
def test_five_camels_on_one_space_stay_in_the_picture(space):
    left, top, right, bottom = changed(board(EMPTY, ()), board(desert(track=tower(space)), ()))
    width, height = course.SIZE
    assert 0 < left < right < width
    assert 0 < top < bottom < height


@pytest.mark.parametrize("space", range(2, 20))
def test_no_stack_hides_the_last_die(space):
    public = desert(track=tower(space))
    roll = roll_to(public.track)
    left, top, right, bottom = changed(board(public, [roll]), board(public, [roll.but(pips=3)]))
    x, y = course.COURSES[1].ground(space)
    assert right - left > 40
    assert right < x - 50 or left > x + 50 or top > y or bottom < y - 230


def test_the_order_of_a_stack_shows_without_colour():
    orders = [CAMELS]
    for low, high in combinations(CAMELS, 2):
        orders.append([{low: high, high: low}.get(camel, camel) for camel in CAMELS])
    first, *swapped = (board(desert(track=tower(12, order)), ()) for order in orders)
    assert all(told_apart(first, other) for other in swapped)


def test_emblems_tell_pieces_apart_even_in_one_colour(monkeypatch):
    monkeypatch.setattr(pieces, "COATS", dict.fromkeys(CAMELS, "#ffffff"))
    for piece, detail in ((pieces.camel, 1), (pieces.die, 3), (pieces.ticket, 5)):
        drawn = (piece.__wrapped__(camel, detail) for camel in CAMELS)
        assert len({pieces.ART.sprite(markup).image.tobytes() for markup in drawn}) == len(CAMELS)


def test_spaces_past_the_line_are_told_apart():
    assert all_told_apart(board(desert(track=tower(space)), ()) for space in (16, 17, 18, 19))


def test_a_tile_shows_its_side_and_its_owner():
    tiles = [Tile(seat=seat, space=9, side=side) for seat in range(8) for side in Side]
    assert all_told_apart(board(desert(tiles=(tile,)), ()) for tile in tiles)


def test_a_die_shows_its_pips():
    assert all_told_apart(board(desert(rolled=((Camel.GREEN, pips),)), ()) for pips in PIPS)


def test_the_most_crowded_board_is_small():
    track = tuple(zip(CAMELS, (3, 7, 9, 11, 15), strict=True))
    public = desert(
        track=track,
        tiles=EIGHT_TILES,
        rolled=tuple((camel, 3) for camel in CAMELS),
        predictions=tuple(FaceDown(seat=0, pile=pile) for pile in Pile) * 20,
    )
    assert len(board(public, [roll_to(track[::-1], 3).but(track=track)])) <= 60_000


@pytest.mark.parametrize(
    "event",
    [
        roll_to(tower(3)),
        Restacked(seat=0, camel=Camel.WHITE),
        TicketTaken(ticket=Ticket(seat=0, camel=Camel.BLUE, value=5)),
        TilePlaced(tile=EIGHT_TILES[4]),
        Predicted(seat=0, pile=Pile.LOSER),
    ],
    ids=lambda event: event.type,
)
def test_the_last_move_is_marked(event):
    piles = (FaceDown(seat=0, pile=Pile.LOSER),)
    public = desert(track=tower(3), tiles=EIGHT_TILES, predictions=piles)
    assert told_apart(board(public, [event]), board(public, ()))


def test_the_roll_that_ends_a_leg_is_marked_though_the_dice_are_back():
    _, moments = random_game("camelup", 4, seed=0)
    state, events = next(each for each in moments if isinstance(each[1][-1], LegPaid))
    assert not state.public.rolled
    assert told_apart(board(state.public, events), board(state.public, ()))


def test_a_hand_shows_which_cards_went_to_which_pile():
    *held, last = CAMELS
    hands = [hand(CAMELS, ()), *(hand(held, [(last, pile)]) for pile in Pile)]
    hands.append(hand((), [(camel, Pile.WINNER) for camel in CAMELS]))
    assert all_told_apart(hands)
