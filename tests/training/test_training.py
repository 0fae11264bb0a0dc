import numpy as np
import pytest

from games.network import Network
from training import camelup, royalturtle
from training.learner import Learner, Seen, batches, gradients, untrained, with_targets


def test_the_gradients_are_the_slopes_of_the_loss():
    rng = np.random.default_rng(0)
    network = untrained((4, 6, 5, 2), rng)
    network.arrays = {name: rng.normal(size=w.shape) for name, w in network.arrays.items()}
    inputs = rng.normal(size=(4, 7))
    layers = network.layers(inputs)
    for name, gradient in gradients(network, layers, layers[-1]).items():
        nudge = 1e-7 * rng.normal(size=gradient.shape)
        before = (network(inputs) ** 2).sum() / 2
        network.arrays[name] += nudge
        change = (network(inputs) ** 2).sum() / 2 - before
        assert change == pytest.approx((gradient * nudge).sum(), rel=1e-3)


def test_a_learner_fits_a_curve_and_saves_it(tmp_path):
    rng = np.random.default_rng(0)
    learner, inputs = Learner(untrained((2, 16, 1), rng)), rng.normal(size=(2, 200)).astype("f")
    target = np.abs(inputs[:1] - inputs[1:])
    for _ in range(1500):
        layers = learner.network.layers(inputs)
        learner.step(layers, layers[-1] - target, 0.01)
    learner.save(tmp_path / "curve.npz")
    with np.load(tmp_path / "curve.npz") as weights:
        assert Network(weights)(inputs) == pytest.approx(target, abs=0.15)


def test_a_position_learns_from_the_best_next_move_with_the_luck_taken_out():
    """The seat tried a move worth 0.4 where 0.6 was to be had. Then luck alone won it the game."""
    viewer, arrays = np.array([1]), lambda *values: map(np.array, zip(values, strict=True))
    seen = [Seen(viewer, [], *arrays(0.3, 0.3, 0.0)), Seen(viewer, [], *arrays(0.4, 0.6, 0.1))]
    [[last], [first]] = with_targets(seen, results=np.array([0, 1 - 0.7]))
    assert (last, first) == pytest.approx((0.4, 0.5))


def test_batches_keep_each_example_whole_and_give_it_once():
    lots = [[numbers[None] * [[1], [2]], -numbers] for numbers in np.split(np.arange(640), [70])]
    found = list(batches(lots, 100, np.random.default_rng(0)))
    assert all((inputs == [-target, -2 * target]).all() for inputs, target in found)
    numbers = -np.concatenate([target for _, target in found])
    assert sorted(numbers) == list(range(640)) != list(numbers)


@pytest.mark.parametrize("module", [camelup, royalturtle])
def test_training_makes_weights_like_those_that_are_shipped(module, monkeypatch):
    monkeypatch.setattr(camelup, "_GAMES", {(1, 3): 4})
    monkeypatch.setattr(camelup, "_OTHER_GAMES", 2)
    monkeypatch.setattr(royalturtle, "_RACES", {2: 4, 4: 4})
    training = module.Training(np.random.default_rng(0))
    training.round(pace=1)
    shipped = Network.load(training.package.replace("/", ".")).arrays
    made = training.learner.network.arrays
    assert {n: w.shape for n, w in made.items()} == {n: w.shape for n, w in shipped.items()}
    assert all(np.isfinite(weights).all() for weights in made.values())
    assert made[f"weights{training.learner.network.depth - 1}"].any()
