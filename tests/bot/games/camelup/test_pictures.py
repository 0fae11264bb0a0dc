from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.games.camelup.pictures import (
    board,
    board_picture,
    course,
    hand,
    leg_payout,
    payouts,
    pieces,
    recap,
    result,
)
from games.camelup.edition import FIRST_EDITION, SECOND_EDITION, Override
from games.camelup.events import LegPaid, Predicted, Restacked, TicketTaken, TilePlaced
from games.camelup.state import FaceDown, Options, Pile, Ticket, Tile
from games.camelup.track import PIPS, Camel, Side
from tests.bot.games.camelup.records import BACKWARD_FINISH, PARTNERS, record
from tests.bot.ui.drawing.positions import (
    EIGHT_TILES,
    all_told_apart,
    changed,
    desert,
    opened,
    random_game,
    roll_to,
    told_apart,
    tower,
)

CAMELS = FIRST_EDITION.racers
SEVEN = SECOND_EDITION.camels
EMPTY = desert()


def second(**fields):
    return desert(**fields).but(options=Options(edition=2))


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
    monkeypatch.setattr(pieces, "COATS", dict.fromkeys(Camel, "#ffffff"))
    monkeypatch.setattr(pieces, "_DARK", ())
    monkeypatch.setattr(pieces, "emblem", pieces.emblem.__wrapped__)
    for piece, detail in ((pieces.camel, 1), (pieces.die, 3), (pieces.ticket, 5)):
        drawn = (piece.__wrapped__(camel, detail) for camel in Camel)
        assert len({pieces.ART.sprite(markup).image.tobytes() for markup in drawn}) == len(Camel)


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


def test_the_seven_coats_are_a_tenth_of_the_way_from_black_to_white_apart():
    swatches = (Image.new("RGB", (1, 1), pieces.COATS[camel]) for camel in SEVEN)
    greys = sorted(swatch.convert("L").getpixel((0, 0)) for swatch in swatches)
    assert min(lighter - darker for darker, lighter in pairwise(greys)) >= 25


def test_the_seven_camels_are_told_apart_in_grey_at_a_phones_width():
    """An embed's picture is about 260 pixels wide there."""
    boards = (opened(board(second(track=((camel, 5),)), ())) for camel in SEVEN)
    greys = [each.convert("L").resize((260, 195), Image.Resampling.BOX) for each in boards]
    for one, other in combinations(greys, 2):
        assert sum(ImageChops.difference(one, other).histogram()[20:]) >= 120


@pytest.mark.parametrize("space", [3, 12])
def test_crazy_camels_face_the_other_way(space):
    def faces_right(camel):
        mask = pieces.ART.sprite(board_picture.camel_on(SECOND_EDITION, camel, space)).mask
        left, _, right, _ = mask.crop((0, 0, mask.width, 8)).getbbox()  # only the head is so high
        return left + right > mask.width

    assert [faces_right(camel) for camel in SEVEN] == [space < 9] * 5 + [space > 9] * 2


@pytest.mark.parametrize("space", [-2, 1, 8, 9, 10, 19])
def test_seven_camels_on_one_space_stay_in_the_picture(space):
    bounds = changed(board(second(), ()), board(second(track=tower(space, SEVEN)), ()))
    assert bounds[0] > 0 and bounds[1] > 0 and bounds[2] < course.SIZE[0]


def test_the_order_of_seven_shows_without_colour():
    first = board(second(track=tower(4, SEVEN)), ())
    for low, high in combinations(SEVEN, 2):
        order = [{low: high, high: low}.get(camel, camel) for camel in SEVEN]
        assert told_apart(first, board(second(track=tower(4, order)), ()))


def test_spaces_behind_the_start_are_told_apart():
    tracks = (((Camel.BLACK, space), (Camel.RED, 9)) for space in (1, 0, -1, -2))
    assert all_told_apart(board(second(track=track), ()) for track in tracks)


def test_the_grey_die_shows_its_face_and_an_exception_is_marked():
    faces = [(camel, pips) for camel in SECOND_EDITION.crazy for pips in PIPS]
    assert all_told_apart(board(second(rolled=(face,)), ()) for face in faces)
    public = second(track=((Camel.BLACK, 5),))
    roll = roll_to(public.track).but(start=6)
    rolls = (roll, roll.but(override=Override.ON_TOP))
    assert told_apart(*(board(public, [each]) for each in rolls))


def test_a_recap_follows_a_backward_finish_to_the_final_board():
    game = record(BACKWARD_FINISH)
    *_, (_, state, events) = game.playback()
    *_, last = ImageSequence.Iterator(opened(recap(game)))
    final = opened(board(state.public, events))
    track = (0, 340, 800, 600)  # the scores stand above it
    assert last.convert("RGB").crop(track).tobytes() == final.convert("RGB").crop(track).tobytes()


NAMES, PLACES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"], range(1, 9)


def test_a_payout_shows_each_thing_that_paid():
    legs = (event for event in record(PARTNERS).replay()[1] if isinstance(event, LegPaid))
    paid = next(leg for leg in legs if leg.shares and leg.tickets)
    (ticket, pays), *tickets = paid.tickets
    share, *shares = paid.shares
    others = [
        paid.but(first=paid.second, second=paid.first),
        paid.but(tickets=((ticket, -1 if pays > 0 else 1), *tickets)),
        paid.but(pyramid_tickets=(*paid.pyramid_tickets, paid.pyramid_tickets[0])),
        paid.but(shares=(share.but(pays=share.pays + 1), *shares)),
        paid.but(purses=tuple(purse.but(gain=purse.gain + 1) for purse in paid.purses)),
    ]
    assert all(told_apart(leg_payout(paid, NAMES), leg_payout(other, NAMES)) for other in others)
    assert told_apart(leg_payout(paid, NAMES), leg_payout(paid, NAMES[::-1]))


def test_the_reveal_shows_each_cards_owner_camel_and_pay_however_many_there_are():
    race = record(BACKWARD_FINISH).replay()[1][-1]
    cards = race.cards[:1] * 39
    last = cards[0].but(seat=0, camel=Camel.RED, pays=8)
    lasts = (last, last.but(seat=7), last.but(camel=Camel.BLUE), last.but(pays=-1))
    race = race.but(purses=race.purses[:1] * 8)
    assert all_told_apart(result(race.but(cards=(*cards, c)), NAMES, PLACES) for c in lasts)


def test_a_second_edition_game_stamps_only_pieces_that_are_rendered_at_start_up(monkeypatch):
    wanted, sprite = set(), pieces.ART.sprite
    monkeypatch.setattr(pieces.ART, "sprite", lambda piece: wanted.add(piece) or sprite(piece))
    for name in (PARTNERS, BACKWARD_FINISH):
        for _, state, events in record(name).playback():
            assert len(board(state.public, events)) <= 60_000
            for event in events:
                if isinstance(event, LegPaid):
                    leg_payout(event, NAMES)
    assert wanted <= {*board_picture.sprites(), *payouts.sprites()}
