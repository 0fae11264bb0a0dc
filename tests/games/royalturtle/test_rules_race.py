"""Royal Turtle: runs, the end of the race, and matches."""

import pytest

from games.engine import Untimely
from tests.games.royalturtle.scene import Race, each
from tests.games.scene import refused


def race_at(**spaces):
    return Race().begin().at(**spaces)


class TestRun:
    @pytest.mark.parametrize("cards", range(5))
    @pytest.mark.parametrize(
        ("animal", "moves"),
        [
            ("turtle", [1, 1, 1, 1, 2]),
            ("rabbit", [0, 2, 2, 2, 2]),
            ("duck", [0, 1, 2, 3, 4]),
            ("sheep", [0, 2, 3, 4, 5]),
        ],
    )
    def test_an_animal_moves_as_far_as_its_cards_say(self, animal, moves, cards):
        other = "sheep" if animal == "duck" else "duck"
        table = {animal: cards, other: 0 if cards == 4 else 4}
        assert race_at(**{animal: 3, other: 4}).run(**table)[animal] == 3 + moves[cards]

    def test_ruling_any_number_of_animals_may_share_a_space(self):
        race = race_at(turtle=6, rabbit=5, duck=5, sheep=4)
        assert set(race.run(turtle=1, rabbit=2, duck=2, sheep=2).values()) == {7}

    def test_after_a_run_the_table_is_discarded_and_the_next_seat_plays(self):
        race = race_at()
        race.run(turtle=3, duck=4)
        assert (race.public.table, race.public.discards) == (each(), each(turtle=3, duck=4))
        assert race.public.due == (1,)


class TestRabbit:
    def test_with_four_cards_it_sleeps_if_it_is_in_front(self):
        assert race_at(rabbit=5, duck=3).run(rabbit=4)["rabbit"] == 5

    def test_with_fewer_cards_it_runs_though_in_front(self):
        assert race_at(rabbit=5).run(rabbit=3, turtle=4)["rabbit"] == 7

    def test_it_does_not_sleep_behind_another_animal(self):
        assert race_at(rabbit=5, sheep=6).run(rabbit=4)["rabbit"] == 7

    def test_in_front_counts_only_the_animals_still_racing(self):
        assert race_at(duck=12, rabbit=5).run(rabbit=4)["rabbit"] == 5

    def test_on_the_start_line_it_never_sleeps(self):
        assert race_at().run(rabbit=4)["rabbit"] == 2

    def test_ruling_a_shared_lead_counts(self):
        assert race_at(rabbit=5, duck=5).run(rabbit=4)["rabbit"] == 5

    def test_ruling_the_lead_is_judged_before_the_turtle_passes(self):
        spaces = race_at(turtle=5, rabbit=5).run(rabbit=4)
        assert (spaces["turtle"], spaces["rabbit"]) == (6, 5)

    def test_ruling_the_lead_is_judged_before_the_turtle_finishes(self):
        spaces = race_at(turtle=11, rabbit=8).run(rabbit=4)
        assert (spaces["turtle"], spaces["rabbit"]) == (12, 10)


class TestSheep:
    @pytest.mark.parametrize(
        ("start", "end"),
        [
            pytest.param(4, 6, id="the first of two"),
            pytest.param(1, 6, id="at the end of its move"),
            pytest.param(0, 5, id="not one out of reach"),
        ],
    )
    def test_it_must_stop_on_the_first_meadow_it_enters(self, start, end):
        assert Race().begin(meadows=[8, 6]).at(sheep=start).run(sheep=4)["sheep"] == end

    def test_a_meadow_stops_it_short_of_the_podium(self):
        assert Race().begin(meadows=[1, 11]).at(sheep=10).run(sheep=4)["sheep"] == 11

    @pytest.mark.parametrize(("meadows", "end"), [([1, 3], 8), ([3, 4], 4)])
    def test_ruling_it_leaves_a_meadow_freely(self, meadows, end):
        assert Race().begin(meadows=meadows).at(sheep=3).run(sheep=4)["sheep"] == end

    def test_meadows_stop_no_other_animal(self):
        spaces = Race().begin(meadows=[1, 2]).run(turtle=4, rabbit=1, duck=2)
        assert spaces == {"turtle": 2, "rabbit": 2, "duck": 2, "sheep": 0}


class TestEndOfRace:
    @pytest.mark.parametrize("start", [8, 11])
    def test_ruling_no_exact_count_is_needed_to_finish(self, start):
        race = race_at(duck=start)
        assert (race.run(duck=4)["duck"], race.public.podium) == (12, ("duck",))

    def test_animals_take_the_best_free_place_in_the_order_they_move(self):
        race = race_at(turtle=11, rabbit=10, duck=11, sheep=11)
        race.run(rabbit=1, duck=4, sheep=2)
        assert race.public.podium == ("turtle", "rabbit", "duck")

    def test_the_race_goes_on_with_two_on_the_podium(self):
        race = race_at(sheep=12, duck=11)
        race.run(duck=4)
        assert (race.public.podium, race.public.finished) == (("sheep", "duck"), False)

    def test_it_ends_the_moment_a_third_arrives_and_a_later_animal_does_not_move(self):
        race = race_at(sheep=12, rabbit=12, turtle=11, duck=9)
        assert (race.run(duck=4)["duck"], race.public.finished) == (9, True)
        with refused(Untimely.GAME_OVER):
            race.deal()

    def test_each_bet_card_scores_5_3_2_or_0(self):
        race = Race(4).begin(extra_bets=["rabbit", "duck", "duck", "sheep"])
        race.finish()
        assert race.public.scores == (5 + 3, 3 + 0, 0 + 0, 2 + 2)
        assert race.public.winners == (0,)

    def test_with_two_players_all_three_bets_score_and_are_shown(self):
        race = Race(2).begin(extra_bets=["sheep", "turtle"])
        race.finish()
        assert race.public.scores == (5 + 3 + 2, 0 + 2 + 5)
        assert race.events[-1].bets == (("turtle", "rabbit", "sheep"), ("duck", "sheep", "turtle"))

    def test_ruling_equal_points_share_the_win(self):
        race = Race().begin(extra_bets=["rabbit", "turtle", "duck"])
        race.finish()
        assert (race.public.scores, race.public.winners) == ((8, 8, 0), (0, 1))


class TestMatch:
    def test_variant_three_races_are_played_and_the_points_add_up(self):
        race, standings = Race(rounds=3), []
        for _ in range(3):
            race.begin().finish()
            standings.append((race.public.scores, race.public.winners))
        assert standings == [((10, 8, 5), ()), ((20, 16, 10), ()), ((30, 24, 15), (0,))]

    def test_variant_each_race_has_a_new_set_up(self):
        race, fresh = Race(rounds=3).begin(), Race().deal(meadows=[5, 9])
        race.finish()
        race.deal(meadows=[5, 9])
        assert (race.spaces, race.deck) == (fresh.spaces, fresh.deck)
        assert race.state.secrets == fresh.state.secrets
        assert (race.public.meadows, race.public.podium) == ((5, 9), ())

    @pytest.mark.parametrize(("players", "starters"), [(2, [0, 1, 0]), (4, [0, 1, 2])])
    def test_ruling_each_later_race_is_started_by_the_next_seat(self, players, starters):
        race = Race(players, rounds=3)
        for starter in starters:
            assert race.begin().public.due == (starter,)
            race.play("duck", 1)
            race.finish()
