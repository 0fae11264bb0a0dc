"""Royal Turtle: set-up, turns and the deck."""

from collections import Counter
from random import Random

import pytest

from games.engine import Untimely
from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.legal import Illegal
from tests.games.royalturtle.scene import HAND, NAMES, Race, each
from tests.games.scene import refused


def deals(players, count=600):
    state, rng = Race(players).state, Random(players)
    return [ROYAL_TURTLE.chance(state, rng) for _ in range(count)]


class TestSetUp:
    def test_two_to_four_play(self):
        assert list(ROYAL_TURTLE.seats) == [2, 3, 4]

    def test_the_deck_holds_20_turtles_18_rabbits_16_ducks_and_14_sheep(self):
        assert Race().deck == {"turtle": 20, "rabbit": 18, "duck": 16, "sheep": 14}

    def test_every_animal_starts_on_the_start_line(self):
        assert Race().spaces == Race().deal().spaces == dict.fromkeys(NAMES, 0)

    def test_the_road_is_shuffled_so_any_two_of_its_11_cards_are_the_meadows(self):
        pairs = {frozenset(deal.meadows) for deal in deals(3)}
        assert pairs == {frozenset((a, b)) for a in range(1, 12) for b in range(1, a)}

    @pytest.mark.parametrize("meadows", [[3], [3, 3], [0, 3], [3, 12], [3, 4, 5], [3, 4, 4]])
    def test_the_meadows_are_two_different_road_cards(self, meadows):
        with refused(Illegal.BAD_MEADOWS):
            Race().deal(meadows=meadows)

    def test_meadows_come_in_any_order(self):
        assert Race().deal(meadows=[8, 3]).state == Race().deal(meadows=[3, 8]).state

    @pytest.mark.parametrize(("players", "bets"), [(2, 2), (3, 1), (4, 1)])
    def test_each_player_gets_one_base_bet_or_two_with_two_players(self, players, bets):
        dealt = deals(players, 50)
        assert {len(own) for deal in dealt for own in deal.bets} == {bets}
        assert {deal.bets[0][0] for deal in dealt} == set(NAMES)

    @pytest.mark.parametrize(
        ("players", "bets"),
        [
            (2, [["turtle"], ["duck"]]),
            (2, [["turtle", "turtle"], ["duck", "sheep"]]),
            (3, [["turtle"], ["turtle"], ["duck"]]),
            (3, [["turtle", "sheep"], ["rabbit"], ["duck"]]),
            (3, [["turtle"], ["duck"]]),
            (3, []),
        ],
    )
    def test_base_bets_come_from_one_card_of_each_animal(self, players, bets):
        with refused(Illegal.BAD_BASE_BETS):
            Race(players).deal(bets=bets)

    def test_a_base_bet_that_is_left_goes_back_into_the_deck(self):
        assert Race(3).deal(hands=[["turtle"] * 6] * 3).deck["sheep"] == 14

    @pytest.mark.parametrize("hands", [[HAND, HAND], [HAND, HAND, HAND[:5]], [HAND * 2] * 3])
    def test_each_player_is_dealt_six_cards(self, hands):
        with refused(Illegal.BAD_HANDS):
            Race().deal(hands=hands)

    def test_hands_come_from_the_deck_without_the_base_bets(self):
        all_sheep = [["sheep"] * 6, ["sheep"] * 6, ["sheep"] * 2 + ["duck"] * 4]
        assert Race(3).deal(hands=all_sheep).deck["sheep"] == 0
        with refused(Illegal.NOT_IN_DECK):
            Race(4).deal(hands=[*all_sheep, ["duck"] * 6])

    def test_a_race_is_dealt_once(self):
        race = Race().begin()
        race.move("play", animal="duck", count=1)
        with refused(Untimely.WRONG_CHANCE):
            race.deal()


class TestExtraBets:
    def test_the_extra_bet_is_one_of_the_six_cards(self):
        with refused(Illegal.NOT_IN_HAND):
            Race().deal(hands=[["turtle"] * 6] * 3).move("bet", animal="duck")

    def test_the_extra_bet_may_be_the_same_animal_as_a_base_bet(self):
        assert Race().begin().state.secrets[0].bets == ("turtle", "turtle")

    def test_ruling_players_choose_at_the_same_time_and_play_starts_when_all_have(self):
        race = Race().deal()
        due = [race.public.due]
        for seat in (2, 0, 1):
            race.step("bet", seat=seat, animal="duck")
            due.append(race.public.due)
        assert due == [(0, 1, 2), (0, 1), (1,), (0,)]

    def test_ruling_nobody_plays_before_all_have_chosen(self):
        with refused(Illegal.BET_FIRST):
            Race().deal().move("play", animal="duck", count=1)

    def test_a_player_makes_one_extra_bet(self):
        race = Race().deal()
        race.step("bet", seat=1, animal="duck")
        with refused(Untimely.NOT_YOUR_TURN):
            race.step("bet", seat=1, animal="sheep")
        with refused(Illegal.BET_IS_MADE):
            Race().begin().move("bet", animal="sheep")

    @pytest.mark.parametrize(("players", "bets"), [(2, 3), (3, 2), (4, 2)])
    def test_each_then_holds_five_cards_and_two_bets_or_three_with_two_players(self, players, bets):
        race = Race(players).begin()
        assert {(len(own.hand), len(own.bets)) for own in race.state.secrets} == {(5, bets)}
        assert race.deck.total() == 68 - players * (5 + bets)

    def test_everyone_sees_who_has_chosen_but_not_what(self):
        race = Race().deal()
        race.step("bet", seat=1, animal="duck")
        assert [event.model_dump() for event in race.events] == [{"type": "bet_chosen", "seat": 1}]


class TestTurns:
    def test_players_take_turns_in_seat_order(self):
        race, seats = Race().begin(), []
        for animal in NAMES:
            seats.append(race.seat)
            race.play(animal, 1)
        assert seats == [0, 1, 2, 0]
        with refused(Untimely.NOT_YOUR_TURN):
            race.step("play", seat=2, animal="duck", count=1)

    def test_cards_go_to_the_table_and_the_player_draws_back_up_to_five(self):
        race = Race().begin()
        race.play("sheep", 2, draws=["duck", "turtle"])
        assert race.public.table == each(sheep=2)
        assert Counter(race.state.secrets[0].hand) == {"turtle": 2, "rabbit": 1, "duck": 2}

    @pytest.mark.parametrize("cards", [1, 3])
    def test_a_player_draws_no_more_and_no_fewer(self, cards):
        with refused(Illegal.BAD_DRAW):
            Race().begin().play("sheep", 2, draws=["duck"] * cards)

    def test_nobody_draws_without_playing(self):
        with refused(Untimely.WRONG_CHANCE):
            Race().step("draw", cards=[])

    def test_a_play_is_one_to_four_cards(self):
        race = Race().begin()
        race.holding(*["duck"] * 5)
        assert [move.count for move in ROYAL_TURTLE.moves(race.state.view(0))] == [1, 2, 3, 4]
        with refused(Illegal.BAD_COUNT):
            race.play("duck", 5)

    def test_only_cards_in_hand_are_played(self):
        race = Race().begin()
        race.holding("duck", "duck", "sheep", "sheep", "sheep")
        with refused(Illegal.NOT_IN_HAND):
            race.play("turtle", 1)
        with refused(Illegal.BAD_COUNT):
            race.play("duck", 3)

    @pytest.mark.parametrize("count", [0, -1])
    def test_ruling_there_is_no_passing(self, count):
        with refused(Illegal.BAD_COUNT):
            Race().begin().play("duck", count)

    @pytest.mark.parametrize(
        ("table", "runs"),
        [
            pytest.param(each(turtle=3, duck=2), True, id="seven in all"),
            pytest.param(each(sheep=2), True, id="four of one animal"),
            pytest.param(each(turtle=3, sheep=1), False, id="six, and three of each"),
        ],
    )
    def test_a_run_starts_at_seven_cards_or_four_of_one_animal(self, table, runs):
        race = Race().begin()
        race.arrange(table=table)
        race.play("sheep", 2)
        assert (race.spaces["turtle"] == 1) is runs

    @pytest.mark.parametrize("table", [each(turtle=3, duck=3), each(sheep=3)])
    def test_no_play_may_take_the_table_past_either_number(self, table):
        race = Race().begin()
        race.arrange(table=table)
        with refused(Illegal.BAD_COUNT):
            race.play("sheep", 2)

    @pytest.mark.parametrize("table", [each(turtle=3, duck=2), each(sheep=2)])
    def test_ruling_cards_of_an_animal_on_the_podium_count_towards_both_numbers(self, table):
        race = Race().begin().at(sheep=12)
        race.arrange(table=table)
        race.play("sheep", 2)
        assert (race.spaces["turtle"], race.spaces["sheep"]) == (1, 12)

    def test_ruling_the_player_draws_before_the_run_starts(self):
        race = Race().begin()
        race.arrange(table=each(duck=3))
        race.move("play", animal="duck", count=1)
        assert race.spaces["duck"] == 0
        race.step("draw", cards=["sheep"])
        assert race.spaces["duck"] == 4


class TestDeck:
    @pytest.fixture
    def race(self):
        """One duck is left in the deck. Every other card that nobody holds is a discard."""
        race = Race().begin()
        race.arrange(discards=each(**race.deck - Counter(["duck"])))
        return race

    def test_a_discard_cannot_be_drawn_while_the_deck_lasts(self, race):
        with refused(Illegal.NOT_IN_DECK):
            race.play("sheep", 2, draws=["turtle", "duck"])

    def test_ruling_the_discards_become_the_deck_when_a_card_must_be_drawn(self, race):
        discards = sum(race.public.discards)
        race.play("sheep", 2, draws=["duck", "turtle"])
        assert (race.public.discards, race.deck.total()) == (each(), discards - 1)

    def test_ruling_drawing_the_last_card_does_not_yet_turn_the_discards_over(self, race):
        discards = race.public.discards
        race.play("sheep", 1, draws=["duck"])
        assert (race.public.discards, race.deck.total()) == (discards, 0)

    def test_ruling_the_new_deck_holds_neither_the_tables_cards_nor_the_bets(self):
        hands = [["sheep"] * 6, ["sheep"] * 6, ["sheep"] * 2 + ["duck"] * 4]
        race = Race().begin(extra_bets=["sheep"] * 3, hands=hands)
        race.arrange(discards=each(**race.deck))
        with refused(Illegal.NOT_IN_DECK):
            race.play("sheep", 4, draws=["duck", "duck", "duck", "sheep"])

    def test_each_card_of_the_deck_is_as_likely(self):
        race, rng = Race().begin(), Random(3)
        race.arrange(discards=each(**race.deck - Counter(duck=3, sheep=1)))
        race.move("play", animal="duck", count=1)
        drawn = Counter(ROYAL_TURTLE.chance(race.state, rng).cards[0] for _ in range(800))
        assert drawn == pytest.approx({"duck": 600, "sheep": 200}, abs=40)
