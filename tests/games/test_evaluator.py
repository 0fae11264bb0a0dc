"""What holds for both games' evaluators, at every kind of table."""

from functools import cache
from random import Random

import numpy as np
import pytest

from games.camelup.game import CAMEL_UP
from games.engine import Level
from games.evaluator import Effort
from games.royalturtle.game import ROYAL_TURTLE
from games.win_chances import ModelError, priced
from tests.games.twins import other_secret

TABLES = pytest.mark.parametrize(
    "table",
    [
        (CAMEL_UP, 2, '{"next_leg": "continue"}'),
        (CAMEL_UP, 5, "{}"),
        (CAMEL_UP, 8, '{"edition": 2}'),
        (ROYAL_TURTLE, 2, "{}"),
        (ROYAL_TURTLE, 3, '{"rounds": 3}'),
        (ROYAL_TURTLE, 4, "{}"),
    ],
    ids=lambda table: f"{table[0].name}-{table[1]}",
)


@cache
def moments(game, players, options):
    """The state and the history before and after every step of a game."""
    rng, history = Random(players), ()
    found = [(game.start(players, game.options_type.model_validate_json(options)), history)]
    while not (state := found[-1][0]).public.finished:
        view = state.view((*state.public.due, 0)[0])
        due = state.public.due
        step = game.choose(view, history, Level.EASY, rng) if due else game.chance(state, rng)
        state, events = game.apply(state, step)
        history += tuple(events)
        found.append((state, history))
    return found


def decisions(table, count):
    found = [(state, history) for state, history in moments(*table) if state.public.due]
    return [found[at] for at in np.linspace(0, len(found) - 1, count).astype(int)]


@TABLES
def test_every_legal_move_has_a_price_near_the_seats_chance(table):
    game, evaluator = table[0], table[0].evaluator()
    for state, history in decisions(table, 5):
        view = state.view(state.public.due[0])
        best, *others = prices = evaluator.prices(view, history, Random(0), Effort.QUICK)
        assert sorted(map(repr, game.moves(view))) == sorted(repr(p.move) for p in prices)
        assert [p.chance for p in prices] == sorted((p.chance for p in prices), reverse=True)
        assert best.loss == best.loss_margin == 0
        assert all(
            p.chance >= 0 and p.loss == pytest.approx(best.chance - p.chance) for p in others
        )
        assert evaluator.chances([(view, history)]) == pytest.approx([best.chance], abs=0.25)


@TABLES
def test_there_is_a_chance_at_every_moment_and_the_last_is_the_result(table):
    found = moments(*table)
    found = found[:8] + found[8:-3:5] + found[-3:]
    chances = table[0].evaluator().chances([(state.view(1), history) for state, history in found])
    winners = found[-1][0].public.winners
    assert chances[0] == pytest.approx(1 / table[1])
    assert chances[-1] == (1 in winners) / len(winners)
    assert all(0 <= chance <= 1 + 1e-6 for chance in chances)


@TABLES
def test_other_seats_secrets_change_nothing(table):
    game, rng = table[0], Random(0)
    state, history = decisions(table, 5)[3]
    seat = state.public.due[0]
    secrets = [other_secret(game, state.public, secret, rng) for secret in state.secrets]
    secrets[seat] = state.secrets[seat]
    answers = []
    for each in (state, state.but(secrets=tuple(secrets))):
        prices = game.evaluator().prices(each.view(seat), history, Random(1), Effort.QUICK)
        answers.append((prices, game.evaluator().chances([(each.view(seat), history)])))
        for other in range(state.public.players):  # what is kept from their answers must not tell
            game.evaluator().chances([(each.view(other), history)])
    assert answers[0] == answers[1]


def prices_of(looks, samples, error):
    """The first moves are the searched ones, and no move has a bonus."""
    looks, samples = (np.array([each, 0 * np.array(each)]) for each in (looks, samples))
    return priced("abcd"[: looks.shape[1]], looks, list(range(samples.shape[1])), samples, error)


def test_margins_cover_the_noise_and_pairing_narrows_them():
    rng, covered = np.random.default_rng(0), []
    for _ in range(300):
        samples = np.c_[[0.5, 0.4]] + rng.normal(0, 0.2, 200) + rng.normal(0, 0.03, (2, 200))
        best, worse = prices_of([0.5, 0.4], samples, ModelError(0, 0, 0))
        covered.append(
            [abs(best.chance - 0.5) < best.margin, abs(worse.loss - 0.1) < worse.loss_margin]
        )
        assert worse.loss_margin < worse.margin
    assert np.mean(covered, 0) == pytest.approx([0.95, 0.95], abs=0.04)


def test_a_gap_within_the_models_error_is_no_mistake_and_that_is_wider_without_a_search():
    looks = [0.5, 0.49, 0.46, 0.46]
    prices = prices_of(looks, np.c_[looks[:3]], ModelError(0.05, loss=0.01, unsearched_loss=0.03))
    assert [price.move for price in prices if price.is_clearly_worse] == ["c"]


def test_the_search_overrules_the_first_estimates_and_an_unsearched_move_is_never_best():
    prices = prices_of([0.5, 0.48, 0.47], [[0.3], [0.32]], ModelError(0, 0, 0))
    assert prices[0].move == "b" and prices[0].chance == pytest.approx(0.34, abs=0.01)
