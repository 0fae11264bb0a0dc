import pickle
from dataclasses import replace
from random import Random

import pytest

from bot.games.registry import GAMES
from games.camelup.steps import Bet, Die, PlaceTile, Roll
from games.camelup.track import Camel
from games.coach import review as reviews
from games.coach.review import SeatRecord, measure_accuracy, review
from games.coach.work import finish
from games.engine import Move
from games.evaluator import Effort
from games.record import PackedRecord, Record, read_record
from games.royalturtle.run import Animal
from games.royalturtle.steps import Draw
from tests.games.coach.fakes import MARGIN, LastIsBest, install, no_reasons
from tests.games.examples import CAMEL_RACE, TURTLE_RACE, example

CAMELS, TURTLES = (read_record(example(name), GAMES) for name in (CAMEL_RACE, TURTLE_RACE))


def reviewed(record, seat=0, **known):
    return finish(review(SeatRecord(PackedRecord.of(record), seat, 1, **known), no_reasons))


def moves_of(record, seat):
    steps = enumerate(record.steps)
    return [index for index, step in steps if isinstance(step, Move) and step.seat == seat]


def play(game, choose, players=2, **options):
    rng, options = Random(0), game.options_type(**options)
    state, steps, _ = game.advance(game.start(players, options), None, rng)
    while not state.public.finished:
        move = choose(game.moves(state.view(state.public.due[0])), len(steps))
        state, made, _ = game.advance(state, move, rng)
        steps += made
    return Record(game, ("",) * players, options, tuple(steps))


def test_accuracy_is_whole_for_the_best_moves_and_a_quarter_for_random_ones(monkeypatch):
    install(monkeypatch)
    best, worst = (reviewed(play(GAMES["royalturtle"], lambda m, _, i=i: m[i])) for i in (-1, 0))
    assert (best.accuracy, best.mistakes, best.habit) == (1, (), None)
    assert 0 < worst.accuracy < 0.1 and worst.mistakes
    first = best.decisions[0]
    each_move_once = [first._replace(played=move) for move in first.prices]
    assert reviews.accuracy(each_move_once) == pytest.approx(0.25)


def test_someone_who_only_rolls_is_told_to_predict(monkeypatch):
    install(monkeypatch)
    found = reviewed(play(GAMES["camelup"], lambda moves, _: moves[0], edition=2))
    assert found.habit == ("missed_predict", len(found.decisions), ("predict",))


def test_the_chart_marks_each_mistake_just_before_it_was_made(monkeypatch):
    install(monkeypatch)
    found = reviewed(CAMELS)
    moves = [index for index, step in enumerate(CAMELS.steps) if isinstance(step, Move)]
    assert [moves[mark] for mark in found.chart.mistakes] == [m.step for m in found.mistakes] != []


@pytest.mark.parametrize("record", [CAMELS, TURTLES])
def test_a_decision_is_priced_on_what_the_seat_knew_just_before_it(monkeypatch, record):
    evaluator = install(monkeypatch)[record.game.name]
    reviewed(record, seat=1)
    before = (replace(record, steps=record.steps[:step]).replay() for step in moves_of(record, 1))
    known = [(state.view(1), tuple(history), Effort.QUICK) for state, history in before]
    assert evaluator.priced[: len(known)] == known


def test_moves_that_a_computer_made_are_not_judged(monkeypatch):
    install(monkeypatch)
    own, stand_ins = moves_of(CAMELS, 0)[:5], tuple(moves_of(CAMELS, 0)[5:])
    found = reviewed(CAMELS, stand_ins=stand_ins, own_moves=5)
    assert [decision.step for decision in found.decisions] == own


def test_nothing_is_judged_if_an_old_result_does_not_say_which_moves_those_were(monkeypatch):
    install(monkeypatch)
    found = reviewed(CAMELS, own_moves=5)
    assert (found.accuracy, found.decisions, found.mistakes) == (None, (), ())


def test_a_loss_within_the_noise_is_neither_a_mistake_nor_a_choice(monkeypatch):
    class Unsure(LastIsBest):
        def losses(self, moves, effort):
            return [*[MARGIN] * (len(moves) - 1), 0]

    install(monkeypatch, Unsure)
    found = reviewed(CAMELS)
    assert (found.accuracy, found.decisions, found.mistakes) == (None, (), ())


def test_a_mistake_that_a_closer_look_does_not_bear_out_is_not_shown(monkeypatch):
    class Hasty(LastIsBest):
        def losses(self, moves, effort):
            return super().losses(moves, effort) if effort is Effort.QUICK else [0] * len(moves)

    install(monkeypatch, Hasty)
    assert not reviewed(CAMELS).mistakes


def test_the_mistakes_are_the_costliest_and_each_teaches_another_move(monkeypatch):
    install(monkeypatch)
    found = reviewed(CAMELS)
    losses = [mistake.played.price.loss for mistake in found.mistakes]
    assert losses == sorted(losses, reverse=True) and losses[0] == 0.3
    assert len({mistake.better.price.move for mistake in found.mistakes}) == len(losses) > 1
    assert all(m.played.price.move == CAMELS.steps[m.step] for m in found.mistakes)


@pytest.mark.parametrize("edition", [1, 2])
def test_luck_is_each_die_against_all_that_could_have_come(monkeypatch, edition):
    class BluesPips(LastIsBest):
        def chance(self, view):
            return dict(view.public.rolled).get(Camel.BLUE, 0) / 10

    install(monkeypatch, BluesPips)
    whole = play(GAMES["camelup"], lambda moves, _: moves[0], edition=edition)
    dice = (Die(camel=Camel.GREEN, pips=1), Die(camel=Camel.BLUE, pips=3))
    steps = (whole.steps[0], Roll(seat=0), dice[0], Roll(seat=1), dice[1])
    in_pyramid = 4 + edition
    expected = (0 - 0.2 / in_pyramid) + (0.3 - 0.2 / (in_pyramid - 1))
    assert reviewed(replace(whole, steps=steps)).luck == pytest.approx(expected)


def test_only_a_seats_own_cards_are_its_luck(monkeypatch):
    class LikesDucks(LastIsBest):
        def chance(self, view):
            return view.secret.hand.count(Animal.DUCK) / 10

    install(monkeypatch, LikesDucks)
    draw = next(index for index, step in enumerate(TURTLES.steps) if isinstance(step, Draw))
    drawer, count = TURTLES.steps[draw - 1].seat, len(TURTLES.steps[draw].cards)

    def luck_of_drawing(animal, seat):
        steps = (*TURTLES.steps[:draw], Draw(cards=(animal,) * count))
        played = SeatRecord(PackedRecord.of(replace(TURTLES, steps=steps)), seat, 0)
        return reviews.luck_of(played, [draw])

    assert luck_of_drawing(Animal.DUCK, drawer) > 0 > luck_of_drawing(Animal.SHEEP, drawer)
    assert luck_of_drawing(Animal.DUCK, drawer + 1) == 0


@pytest.mark.parametrize("record", [CAMELS, TURTLES])
def test_the_secret_cards_that_the_end_turns_over_are_luck(monkeypatch, record):
    class NeverSure(LastIsBest):
        def chance(self, view):
            return float(view.seat in view.public.winners) if view.public.finished else 0.25

    install(monkeypatch, NeverSure)
    assert [reviewed(record, seat).luck for seat in (0, 1)] == pytest.approx([-0.25, 0.75])


def test_the_parts_add_up_to_the_result_and_the_chart_ends_there(monkeypatch):
    install(monkeypatch)
    found = reviewed(CAMELS)
    start, *changes, result = found.in_percent()
    assert (start, result, sum(changes)) == (25, 100, 75)
    assert found.chart.chances[-1] == 1
    assert len(found.chart.payouts) == CAMELS.last_state().public.leg


def test_a_game_that_was_dragged_out_is_sampled_but_keeps_its_real_moves(monkeypatch):
    evaluator = install(monkeypatch)["camelup"]

    def stall(moves, step):
        kind = Bet if step < 3 else PlaceTile if step < 400 else Roll
        return next(move for move in moves if isinstance(move, kind))

    record = play(GAMES["camelup"], stall)
    found = reviewed(record)
    assert len(evaluator.priced) <= reviews.MOST_DECISIONS + reviews.SECOND_LOOKS
    assert len(found.chart.chances) <= reviews.MOST_CHART_POINTS + 1
    real = {step for step in moves_of(record, 0) if not isinstance(record.steps[step], PlaceTile)}
    assert real < {decision.step for decision in found.decisions}


def test_the_real_evaluator_gives_the_same_accuracy_from_jobs_that_were_pickled():
    stand_ins = tuple(moves_of(CAMELS, 1)[4:])
    played = SeatRecord(PackedRecord.of(CAMELS), 1, 1, stand_ins)

    def through_pickle(work, result=None):
        try:
            while True:
                result = yield pickle.loads(pickle.dumps(work.send(result)))
        except StopIteration as end:
            return end.value

    accuracy = finish(measure_accuracy(played))
    assert 0 < accuracy == finish(through_pickle(measure_accuracy(played))) < 1
