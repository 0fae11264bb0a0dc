"""Camel Up: set-up, moving, turns and desert tiles."""

from collections import Counter
from random import Random

import pytest
from pydantic import ValidationError

from games.camelup.game import CAMEL_UP
from games.camelup.legal import Illegal
from games.engine import Untimely
from tests.games.camelup.scene import COLOURS, Race
from tests.games.scene import refused


class TestSetUp:
    def test_two_to_eight_play(self):
        assert list(CAMEL_UP.seats) == [2, 3, 4, 5, 6, 7, 8]

    def test_each_player_starts_with_three_coins_and_a_card_for_each_camel(self):
        race = Race(players=3)
        assert race.public.scores == (3, 3, 3)
        assert [list(secret.hand(race.public.edition)) for secret in race.state.secrets] == [
            COLOURS
        ] * 3

    def test_each_camel_starts_on_its_die_and_a_later_one_stands_on_an_earlier(self):
        race = Race()
        race.step("place", camels=list(zip(COLOURS[::-1], [3, 1, 3, 2, 1], strict=True)))
        assert [race.on(space) for space in (1, 2, 3)] == ["yellow blue", "green", "white orange"]

    def test_all_dice_go_back_and_seat_0_starts(self):
        race = Race({})
        assert (list(race.public.dice), race.public.due) == (COLOURS, (0,))

    @pytest.mark.parametrize("camels", [COLOURS[:4], [*COLOURS, "blue"], ["blue"] * 5])
    def test_each_camel_is_placed_once(self, camels):
        with refused(Illegal.BAD_PLACE):
            Race().step("place", camels=[(camel, 1) for camel in camels])

    def test_set_up_comes_first_and_only_once(self):
        with refused(Untimely.CHANCE_IS_DUE):
            Race().step("roll", seat=0)
        with refused(Untimely.WRONG_CHANCE):
            Race().step("die", camel="blue", pips=1)
        race = Race({})
        race.move("roll")
        with refused(Untimely.WRONG_CHANCE):
            race.step("place", camels=[(camel, 1) for camel in COLOURS])

    def test_ruling_the_camels_are_stacked_in_a_random_order(self):
        state, rng = Race().state, Random(1)
        placings = [CAMEL_UP.chance(state, rng).camels for _ in range(1500)]
        assert len({tuple(camel for camel, _ in camels) for camels in placings}) == 120
        assert {space for camels in placings for _, space in camels} == {1, 2, 3}


class TestRestacking:
    def test_ruling_a_camel_is_lifted_alone_to_the_top_of_its_stack(self):
        race = Race({2: "blue green orange", 3: "white"})
        race.restack("blue")
        assert (race.on(2), race.on(3)) == ("green orange blue", "white")

    def test_ruling_restacking_does_not_use_up_the_turn(self):
        race = Race({})
        race.restack("blue")
        race.restack("green")
        assert race.public.due == (0,)

    def test_ruling_each_camel_may_be_lifted_once(self):
        race = Race({2: "blue green"})
        race.restack("blue")
        race.restack("green")
        with refused(Illegal.CANNOT_LIFT):
            race.restack("blue")

    @pytest.mark.parametrize("camel", ["green", "white"])
    def test_ruling_a_camel_on_top_cannot_be_lifted(self, camel):
        with refused(Illegal.CANNOT_LIFT):
            Race({2: "blue green", 3: "white"}).restack(camel)

    def test_ruling_only_the_first_player_restacks(self):
        race = Race({})
        with refused(Untimely.NOT_YOUR_TURN):
            race.step("restack", seat=1, camel="blue")
        race.bet("blue")
        with refused(Illegal.RESTACK_TOO_LATE):
            race.restack("blue")

    def test_ruling_there_is_no_restacking_in_a_later_leg(self):
        race = Race({})
        race.roll_last_die("white")
        race.bet("blue")
        assert race.seat == 0
        with refused(Illegal.RESTACK_TOO_LATE):
            race.restack("blue")


class TestMoving:
    def test_a_camel_carries_those_above_and_leaves_those_below(self):
        race = Race({4: "blue green orange"})
        race.roll("green", 2)
        assert (race.on(4), race.on(6)) == ("blue", "green orange")

    def test_a_group_lands_on_top(self):
        race = Race({4: "blue green", 5: "orange white"})
        race.roll("blue", 1)
        assert race.on(5) == "orange white blue green"

    def test_a_group_passes_freely_over_camels_and_tiles(self):
        race = Race({4: "blue", 5: "green"})
        race.tile(6, "mirage")
        race.roll("blue", 3)
        assert (race.on(5), race.on(7), race.public.scores) == ("green", "blue", (3, 3))

    def test_a_higher_space_is_ahead_and_so_is_the_higher_camel_of_a_stack(self):
        race = Race({2: "white blue", 3: "yellow", 9: "orange green"})
        assert CAMEL_UP.ranking(race.public) == ("green", "orange", "yellow", "blue", "white")


class TestTurns:
    def test_players_take_turns_in_seat_order_and_do_one_thing(self):
        race = Race({}, players=3)
        race.roll("white", 1)
        assert race.public.due == (1,)
        race.bet("blue")
        assert race.public.due == (2,)
        race.tile(9)
        assert race.public.due == (0,)
        race.predict("blue", "loser")
        assert race.public.due == (1,)

    @pytest.mark.parametrize("seat", [1, 2, -2])
    def test_nobody_moves_out_of_turn(self, seat):
        with refused(Untimely.NOT_YOUR_TURN):
            Race({}).step("roll", seat=seat)

    def test_a_roll_takes_a_pyramid_ticket_that_is_not_paid_yet(self):
        race = Race({})
        race.roll("blue", 1)
        assert (race.public.pyramid_tickets, race.public.scores) == ((0,), (3, 3))

    def test_a_die_follows_a_roll_and_nothing_else(self):
        race = Race({})
        with refused(Untimely.WRONG_CHANCE):
            race.step("die", camel="blue", pips=1)
        race.move("roll")
        with refused(Untimely.CHANCE_IS_DUE):
            race.step("roll", seat=1)

    @pytest.mark.parametrize("pips", [0, 4])
    def test_a_die_shows_one_two_or_three(self, pips):
        with pytest.raises(ValidationError):
            Race({}).roll("blue", pips)

    def test_each_die_left_and_each_face_is_as_likely(self):
        race, rng = Race({}), Random(2)
        race.roll("blue", 1)
        race.move("roll")
        dice = Counter(CAMEL_UP.chance(race.state, rng) for _ in range(3600))
        faces = {(camel, pips) for camel in COLOURS[1:] for pips in (1, 2, 3)}
        assert {(die.camel, die.pips) for die in dice} == faces
        assert all(240 < count < 360 for count in dice.values())

    def test_a_die_stays_out_for_the_rest_of_the_leg(self):
        race = Race({})
        race.roll("blue", 1)
        with refused(Illegal.DIE_IS_OUT):
            race.roll("blue", 2)

    def test_leg_tickets_go_in_the_order_5_3_2_and_a_player_may_hold_several(self):
        race = Race({})
        for camel in ["blue", "blue", "blue", "green"]:
            race.bet(camel)
        held = [(ticket.seat, ticket.camel, ticket.value) for ticket in race.public.tickets]
        assert held == [(0, "blue", 5), (1, "blue", 3), (0, "blue", 2), (1, "green", 5)]

    def test_a_camel_has_no_fourth_ticket(self):
        race = Race({})
        for _ in range(3):
            race.bet("blue")
        with refused(Illegal.NO_TICKET):
            race.bet("blue")

    def test_everyone_sees_who_predicted_on_which_pile_but_only_the_owner_the_camel(self):
        race = Race({})
        race.predict("orange", "loser")
        assert race.public.model_dump()["predictions"] == ({"seat": 0, "pile": "loser"},)
        assert "orange" not in race.events[0].model_dump_json()
        assert [race.state.view(seat).secret.predicted for seat in (0, 1)] == [("orange",), ()]

    @pytest.mark.parametrize("pile", ["winner", "loser"])
    def test_a_prediction_card_is_gone_for_the_rest_of_the_game(self, pile):
        race = Race({})
        race.predict("blue", "winner")
        race.roll_last_die("white")
        race.predict("blue", "winner")
        with refused(Illegal.CARD_USED):
            race.predict("blue", pile)


class TestDesertTiles:
    @pytest.mark.parametrize("space", [0, 1, 17])
    def test_ruling_tiles_lie_on_spaces_2_to_16(self, space):
        race = Race({8: " ".join(COLOURS)})
        race.tile(2)
        race.tile(16)
        with refused(Illegal.TILE_OFF_TRACK):
            race.tile(space)

    def test_a_tile_may_lie_next_to_camels_but_not_under_them(self):
        race = Race({5: "blue", 9: "green"})
        race.tile(4)
        with refused(Illegal.TILE_ON_CAMELS):
            race.tile(9)

    @pytest.mark.parametrize("side", ["oasis", "mirage"])
    @pytest.mark.parametrize("space", [5, 6, 7])
    def test_a_tile_may_not_lie_on_or_next_to_another_players(self, space, side):
        race = Race({}, players=3)
        race.tile(6)
        race.tile(8)
        with refused(Illegal.TILE_BY_TILE):
            race.tile(space, side)

    def test_ruling_a_tile_move_must_change_the_space_or_the_side(self):
        race = Race({})
        race.tile(6)
        race.bet("blue")
        with refused(Illegal.TILE_UNCHANGED):
            race.tile(6)

    @pytest.mark.parametrize(("space", "side"), [(6, "mirage"), (5, "oasis"), (7, "mirage")])
    def test_ruling_your_tiles_old_space_never_blocks_you(self, space, side):
        race = Race({})
        race.tile(6)
        race.bet("blue")
        race.tile(space, side)
        assert [(tile.space, tile.side) for tile in race.public.tiles] == [(space, side)]

    @pytest.mark.parametrize("side", ["oasis", "mirage"])
    def test_the_owner_gains_one_coin_at_once_whatever_the_size_of_the_group(self, side):
        race = Race({3: "blue green"})
        race.tile(5, side)
        race.roll("blue", 2)
        assert race.public.scores == (4, 3)

    def test_an_oasis_moves_a_group_one_forward_on_top(self):
        race = Race({3: "blue green", 6: "white"})
        race.tile(5, "oasis")
        race.roll("blue", 2)
        assert race.on(6) == "white blue green"

    def test_a_mirage_moves_a_group_one_back_underneath(self):
        race = Race({3: "blue green", 4: "white"})
        race.tile(5, "mirage")
        race.roll("blue", 2)
        assert race.on(4) == "blue green white"

    def test_a_mirage_puts_a_group_under_the_camels_it_has_just_left(self):
        race = Race({4: "white blue green"})
        race.tile(5, "mirage")
        race.roll("blue", 1)
        assert race.on(4) == "blue green white"

    def test_a_tile_stays_and_acts_again(self):
        race = Race({3: "blue", 4: "green"})
        race.tile(5)
        race.roll("blue", 2)
        race.roll("green", 1)
        assert (race.on(6), race.public.scores) == ("blue green", (5, 3))

    def test_ruling_an_oasis_on_16_carries_a_group_over_the_line(self):
        race = Race({14: "blue"})
        race.tile(16, "oasis")
        race.roll("blue", 2)
        assert (race.on(17), race.public.finished, race.public.scores) == ("blue", True, (4, 4))

    def test_ruling_a_mirage_on_16_sends_a_group_back_to_15(self):
        race = Race({14: "blue"})
        race.tile(16, "mirage")
        race.roll("blue", 2)
        assert (race.on(15), race.public.finished) == ("blue", False)

    @pytest.mark.parametrize("pips", [1, 2, 3])
    def test_ruling_beyond_the_line_are_plain_spaces_17_to_19(self, pips):
        race = Race({16: "blue"})
        race.tile(2, "mirage")
        race.roll("blue", pips)
        assert (race.on(16 + pips), race.public.scores) == ("blue", (3, 4))
