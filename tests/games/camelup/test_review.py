import pickle
from dataclasses import replace

import pytest

from games.camelup import review as reviews
from games.camelup.game import CAMEL_UP
from games.camelup.odds import odds
from games.camelup.position import position_of
from games.camelup.review import review
from games.camelup.state import STARTING_COINS
from games.camelup.steps import Die, Predict, Restack
from games.camelup.track import CAMELS, ranking
from games.engine import Move
from games.record import read_record
from tests.games.camelup.played import computer, played
from tests.games.examples import example

EASY, NORMAL = range(2)


@pytest.fixture(scope="module")
def record():
    return played([computer("easy"), computer("normal")], 3)


def test_the_swing_runs_from_set_up_to_a_certain_winner(record):
    states = [s.public for step, s, _ in record.playback() if not isinstance(step, Move)]
    found = review(record, EASY)
    assert found.swing == tuple(odds(position_of(public)).winner for public in states)
    assert found.swing[-1][ranking(states[-1].track)[0]] == 1
    assert found.leg_ends == (*range(5, len(states) - 1, 5), len(states) - 1)
    assert pickle.loads(pickle.dumps(found)) == found


def test_restacking_is_part_of_set_up_and_no_decision():
    place = {"type": "place", "camels": [[camel.value, 1] for camel in CAMELS]}
    steps = [place, {"type": "restack", "seat": 0, "camel": "blue"}]
    document = {"format": 1, "game": "camelup", "players": ["Ann", "Bo"], "steps": steps}
    found = review(read_record(document, {"camelup": CAMEL_UP}), 0)
    [winner] = found.swing
    assert max(winner, key=winner.get) == "blue"
    assert found.decisions == ()


def test_every_turn_of_the_seat_is_judged():
    record = read_record(example("camel-up-4-players.json"), {"camelup": CAMEL_UP})
    turns = [
        (index, step)
        for index, step in enumerate(record.steps)
        if isinstance(step, Move) and not isinstance(step, Restack) and step.seat == 2
    ]
    assert [(d.index, d.move) for d in review(record, 2).decisions] == turns


def test_the_normal_player_has_no_regrets(record):
    found = review(record, NORMAL)
    assert found.worst(3) == ()
    margins = [decision.margin for decision in found.best(3)]
    assert margins == sorted((decision.margin for decision in found.decisions), reverse=True)[:3]


def test_the_worst_decisions_are_real_losses_largest_first(record):
    found = review(record, EASY)
    worst = found.worst(100)
    assert 3 < len(worst) < len(found.decisions)
    assert [d.loss for d in worst] == sorted((d.loss for d in worst), reverse=True)
    assert all(d.best != d.move and d.best_worth > d.worth for d in worst)
    assert found.worst(2) == worst[:2]


def test_luck_is_what_the_choices_do_not_explain(record):
    found = review(record, NORMAL)
    coins = record.replay()[0].public.scores[NORMAL] - STARTING_COINS
    assert found.luck + sum(d.worth for d in found.decisions) == pytest.approx(coins)


def test_a_decision_is_judged_without_hindsight_or_others_cards(record):
    swap = dict(zip(CAMELS, CAMELS[1:] + CAMELS[:1], strict=True))
    steps = [
        step.but(camel=swap[step.camel])
        if isinstance(step, Predict) and step.seat == NORMAL
        else step
        for step in record.steps
    ]
    cut = [index for index, step in enumerate(steps) if isinstance(step, Die)][-4]
    assert steps[:cut] != list(record.steps[:cut])
    early = review(replace(record, steps=tuple(steps[:cut])), EASY).decisions
    assert early == review(record, EASY).decisions[: len(early)]


def test_the_work_on_an_endless_game_is_capped(record, monkeypatch):
    whole = review(record, EASY)
    monkeypatch.setattr(reviews, "MOST_DECISIONS", len(whole.decisions) - 8)
    monkeypatch.setattr(reviews, "MOST_EXACT_SWINGS", 5)
    capped = review(record, EASY)
    skipped = set(whole.decisions) - set(capped.decisions)
    assert len(skipped) == 8
    assert {decision.move.type for decision in skipped} <= {"tile", "roll"}
    tiles = sum(decision.worth for decision in skipped if decision.move.type == "tile")
    assert capped.luck == pytest.approx(whole.luck + tiles)
    assert len(capped.swing) == len(whole.swing)
    assert capped.swing[0] == pytest.approx(whole.swing[0], abs=0.002)
    assert capped.swing[-5:] == whole.swing[-5:]
