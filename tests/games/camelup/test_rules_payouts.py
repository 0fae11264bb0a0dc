"""Camel Up: the end of a leg and the end of the game."""

import pytest

from games.engine import Untimely
from tests.games.camelup.scene import COLOURS, Race
from tests.games.scene import refused

SPREAD = {2: "white", 4: "yellow", 6: "orange", 8: "green", 10: "blue"}
LAST_STRETCH = {2: "white", 4: "yellow", 6: "orange", 8: "green", 16: "blue"}


class TestEndOfLeg:
    def test_a_leg_lasts_until_all_five_dice_are_out(self):
        race, legs = Race(SPREAD), []
        for camel in COLOURS:
            race.roll(camel, 1)
            legs.append(race.public.leg)
        assert legs == [1, 1, 1, 1, 2]

    def test_each_pyramid_ticket_pays_one(self):
        race = Race(SPREAD)
        for camel in COLOURS:
            race.roll(camel, 1)
        assert race.public.scores == (3 + 3, 3 + 2)

    @pytest.mark.parametrize(
        ("camel", "pays"),
        [
            pytest.param("blue", (5, 3, 2), id="first pays its value"),
            pytest.param("green", (1, 1, 1), id="second pays 1"),
            pytest.param("orange", (-1, -1, -1), id="third costs 1"),
            pytest.param("white", (-1, -1, -1), id="last costs 1"),
        ],
    )
    def test_a_leg_ticket_pays_by_its_camels_place(self, camel, pays):
        race = Race(SPREAD, players=4)
        for _ in pays:
            race.bet(camel)
        race.roll_last_die("white")
        assert race.public.scores[:3] == tuple(3 + coins for coins in pays)

    def test_the_fifth_die_moves_its_camel_before_the_payout(self):
        race = Race(SPREAD)
        race.bet("green")
        race.roll_last_die("green", 2)
        assert race.public.scores[0] == 3 + 5

    def test_tickets_tiles_and_dice_go_back_while_camels_and_predictions_stay(self):
        race = Race(SPREAD)
        race.bet("blue")
        race.tile(13)
        race.predict("blue", "winner")
        race.roll_last_die("white")
        public = race.public
        assert public.tickets == public.pyramid_tickets == public.tiles == ()
        assert list(public.dice) == COLOURS
        assert (race.on(3), race.on(10), len(public.predictions)) == ("white", "blue", 1)

    @pytest.mark.parametrize(
        ("options", "starters"),
        [
            pytest.param({}, [1, 2, 0], id="by default the seat after the last starter"),
            pytest.param({"next_leg": "continue"}, [2, 1, 0], id="variant: after the last roller"),
        ],
    )
    def test_who_starts_the_next_leg(self, options, starters):
        race = Race(SPREAD, players=3, **options)
        for starter in starters:
            for camel in COLOURS:
                race.roll(camel, 1)
            assert race.public.due == (starter,)


class TestEndOfGame:
    def test_the_finish_line_follows_space_16(self):
        race = Race({14: "green", 15: "blue"})
        race.roll("blue", 1)
        assert not race.public.finished
        race.roll("green", 3)
        assert race.public.finished

    def test_nothing_follows_the_end(self):
        race = Race(LAST_STRETCH)
        race.roll("blue", 1)
        with refused(Untimely.GAME_OVER):
            race.step("roll", seat=1)
        with refused(Untimely.GAME_OVER):
            race.step("die", camel="green", pips=1)

    @pytest.mark.parametrize("finish", [Race.roll, Race.roll_last_die])
    def test_the_current_leg_is_paid_once_however_many_dice_are_left(self, finish):
        race = Race(LAST_STRETCH)
        race.bet("blue")
        finish(race, "blue", 1)
        assert race.public.scores == (3 + 5, 3 + 1)

    @pytest.mark.parametrize(("pile", "camel"), [("winner", "green"), ("loser", "white")])
    def test_the_top_camel_across_wins_and_the_bottom_of_the_rearmost_stack_loses(
        self, pile, camel
    ):
        race = Race({3: "white yellow", 16: "orange blue green"})
        race.predict(camel, pile)
        race.roll("blue", 1)
        assert race.public.scores[0] == 3 + 8

    @pytest.mark.parametrize(("pile", "camel"), [("winner", "blue"), ("loser", "white")])
    def test_right_cards_pay_8_5_3_2_and_then_1_oldest_first(self, pile, camel):
        race = Race(LAST_STRETCH, players=8)
        for _ in range(7):
            race.predict(camel, pile)
        race.roll("blue", 1)
        assert [coins - 3 for coins in race.public.scores[:7]] == [8, 5, 3, 2, 1, 1, 1]

    def test_a_wrong_card_costs_one_and_takes_no_place_in_the_order(self):
        race = Race(LAST_STRETCH, players=3)
        race.predict("green", "winner")
        race.predict("blue", "winner")
        race.roll("blue", 1)
        assert race.public.scores[:2] == (3 - 1, 3 + 8)

    def test_each_pile_has_an_order_of_its_own(self):
        race = Race(LAST_STRETCH)
        race.predict("blue", "winner")
        race.predict("white", "loser")
        race.predict("white", "loser")
        race.roll("blue", 1)
        assert race.public.scores == (3 + 8 + 5, 3 + 8 + 1)

    def test_the_most_coins_wins_but_nobody_before_the_end(self):
        race = Race(LAST_STRETCH)
        race.bet("white")
        assert race.public.winners == ()
        race.roll("blue", 1)
        assert race.public.winners == (1,)

    def test_equal_coins_share_the_win(self):
        race = Race(LAST_STRETCH, players=3)
        race.bet("green")
        race.bet("white")
        race.roll("blue", 1)
        assert (race.public.scores, race.public.winners) == ((4, 2, 4), (0, 2))


class TestDebt:
    @pytest.fixture
    def race(self):
        """Seat 0 has no coins."""
        race = Race(LAST_STRETCH)
        race.arrange(scores=(0, 3))
        return race

    def test_ruling_nobody_goes_into_debt(self, race):
        race.bet("white")
        race.roll_last_die("white")
        assert race.public.scores[0] == 0

    def test_ruling_a_legs_tickets_are_added_up_before_the_purse_stops_at_0(self, race):
        for camel in ["white", "green", "blue"]:
            race.bet(camel)
        race.roll_last_die("white")
        assert race.public.scores[0] == -1 + 5

    def test_ruling_both_piles_are_added_up_before_the_purse_stops_at_0(self, race):
        race.predict("green", "winner")
        race.bet("green")
        race.predict("white", "loser")
        race.roll("blue", 1)
        assert race.public.scores[0] == -1 + 8

    def test_ruling_the_last_leg_and_the_piles_are_separate_payouts(self, race):
        race.bet("white")
        race.bet("green")
        race.predict("blue", "winner")
        race.roll("blue", 1)
        assert race.public.scores[0] == 0 + 8

    def test_ruling_wrong_predictions_leave_no_debt(self, race):
        race.predict("green", "winner")
        race.roll("blue", 1)
        assert race.public.scores[0] == 0
