from random import Random

import pytest

from games.arena import play, win_share
from games.engine import Level
from games.evaluator import Effort
from games.royalturtle import evaluator
from games.royalturtle.computer import levels
from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.run import Animal
from games.royalturtle.state import Options, Phase
from games.royalturtle.steps import Play
from games.win_chances import Plan
from tests.games.royalturtle.scene import Race, each

EASY, NORMAL, HARD = Level
choose = ROYAL_TURTLE.choose


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setitem(evaluator.PLANS, Effort.NORMAL, Plan(0.05, 3, samples=16, rounds=1))


def choice(race, level, seed=0):
    return choose(race.state.view(race.seat), [], level, Random(seed))


@pytest.mark.parametrize(("players", "rounds"), [(2, 1), (3, 3), (4, 1)])
@pytest.mark.usefixtures("hasty")
def test_every_level_plays_legally_to_the_end(players, rounds):
    levels = [HARD, NORMAL, EASY, NORMAL][:players]
    assert sum(play(ROYAL_TURTLE, levels, players, Options(rounds=rounds))) == pytest.approx(1)


@pytest.mark.parametrize("level", Level)
@pytest.mark.usefixtures("hasty")
def test_other_seats_secrets_cannot_change_a_choice(level):
    own = ["turtle", "rabbit", "duck", "duck", "sheep", "sheep"]
    seen, states = [], []
    for bets, filler in [(["rabbit", "duck"], "turtle"), (["sheep", "rabbit"], "sheep")]:
        race = Race()
        race.deal(
            bets=[["turtle"], *([bet] for bet in bets)],
            hands=[own, *[["duck", *[filler] * 5]] * 2],
        )
        history = list(race.events)
        views = [(race.state.view(0), list(history))]
        for animal in ["sheep", filler, filler]:
            race.move("bet", animal=animal)
            history += race.events
        for draw in ["rabbit", bets[0], bets[1]]:
            race.move("play", animal="duck", count=1)
            history += race.events
            race.step("draw", cards=[draw])
            history += race.events
        views.append((race.state.view(0), history))
        seen.append([choose(*view, level, Random(seed)) for view in views for seed in range(4)])
        states.append(race.state)
    assert states[0].secrets[1:] != states[1].secrets[1:]
    assert seen[0] == seen[1]


def test_easy_favours_its_own_animals_but_not_always():
    race = Race().begin()
    race.holding("turtle", "rabbit", "duck", "sheep", "sheep")
    turtles = sum(choice(race, EASY, seed).animal is Animal.TURTLE for seed in range(200))
    assert 60 < turtles < 120


def test_normal_knows_what_two_turtle_bets_score_once_third_place_is_certain():
    race = Race().begin().at(rabbit=12, sheep=12, turtle=10, duck=11)
    race.arrange(table=each(turtle=3, rabbit=3))
    race.holding("turtle", "duck", "sheep", "sheep", "sheep")
    worths = levels.expected_points(race.state.view(0))
    by_animal = {move.animal: worth for move, worth in worths.items()}
    assert by_animal == pytest.approx({"turtle": 4, "duck": 0, "sheep": 4})


@pytest.mark.parametrize("meadows", [(1, 2), (4, 9)])
def test_the_animals_expect_ten_points_between_them(meadows):
    assert levels.form(meadows).sum() == pytest.approx(10, abs=0.01)


@pytest.mark.parametrize("level", [NORMAL, HARD])
def test_takes_the_win_that_is_there(level):
    race = Race(4).begin(["turtle", "duck", "duck", "duck"]).at(turtle=10, rabbit=9, duck=11)
    race.arrange(table=each(turtle=2, duck=1, rabbit=1))
    race.holding("turtle", "turtle", "rabbit", "duck", "sheep")
    assert choice(race, level) == Play(seat=0, animal="turtle", count=2)


@pytest.mark.parametrize("level", [NORMAL, HARD])
def test_does_not_put_its_own_rabbit_to_sleep(level):
    race = Race(4).deal(bets=[["rabbit"], ["turtle"], ["duck"], ["sheep"]])
    for _ in range(4):
        race.move("bet", animal="rabbit")
    race.at(turtle=8, rabbit=10, duck=9, sheep=9).arrange(table=each(rabbit=3, duck=3))
    race.holding("rabbit", "rabbit", "rabbit", "rabbit", "turtle")
    assert choice(race, level).animal is Animal.TURTLE


def test_normal_does_not_bet_on_a_sheep_among_meadows():
    def bet(meadows):
        race = Race().deal(meadows=meadows, hands=[["duck"] * 3 + ["sheep"] * 3] * 3)
        assert race.public.phase is Phase.BET
        return choice(race, NORMAL).animal

    assert bet([1, 2]) is Animal.DUCK
    assert bet([4, 8]) is Animal.SHEEP


@pytest.mark.parametrize(("scores", "animal"), [((0, 0, 9), "duck"), ((0, 9, 0), "sheep")])
def test_hard_sinks_the_rival_who_leads_the_match(scores, animal):
    """Its own turtle is home. Seat 1 has shown itself to back the duck, and seat 2 the sheep."""
    race = Race(rounds=3).deal(meadows=[4, 8], bets=[["turtle"], ["duck"], ["sheep"]])
    history = list(race.events)
    for bet in ["turtle", "duck", "sheep"]:
        race.move("bet", animal=bet)
    for played, count in [("rabbit", 1), ("duck", 3), ("sheep", 3)] * 2:
        race.holding(*[played] * 3, "turtle", "rabbit")
        race.move("play", animal=played, count=count)
        history += race.events
        race.step("draw", cards=["turtle"] * count)
        history += race.events
    race.at(turtle=12, rabbit=12, duck=11, sheep=11)
    race.arrange(race=3, scores=scores, table=each(turtle=3, rabbit=3))
    race.holding("duck", "duck", "sheep", "sheep", "sheep")
    assert choose(race.state.view(0), history, HARD, Random(0)).animal == animal


def test_normal_beats_easy():
    shares = [play(ROYAL_TURTLE, [NORMAL, EASY], seed)[0] for seed in range(40)]
    assert win_share(shares).low > 0.5
