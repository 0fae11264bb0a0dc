import numpy as np
import pytest

from games.network import Network
from training import camelup, royalturtle
from training.learner import Learner, gradients, untrained


@pytest.mark.parametrize("seats", [(), (3,)])
def test_the_gradients_are_the_slopes_of_the_loss(seats):
    rng = np.random.default_rng(0)
    network = untrained((4, 6, 5, 2), rng, shared=2 * len(seats))
    network.weights = {name: rng.normal(size=w.shape) for name, w in network.weights.items()}
    inputs, shared = rng.normal(size=(4, *seats, 7)), rng.normal(size=(2, 7)) if seats else None
    layers = network.layers(inputs, shared)
    for name, gradient in gradients(network, layers, layers[-1], shared).items():
        nudge = 1e-7 * rng.normal(size=gradient.shape)
        before = (network(inputs, shared) ** 2).sum() / 2
        network.weights[name] += nudge
        change = (network(inputs, shared) ** 2).sum() / 2 - before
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


@pytest.mark.parametrize("module", [camelup, royalturtle])
def test_training_makes_weights_like_those_that_are_shipped(module, monkeypatch):
    monkeypatch.setattr(camelup, "_GAMES", {(1, 3): 8, (2, 6): 8})
    monkeypatch.setattr(camelup, "_STEPS", 4)
    monkeypatch.setattr(royalturtle, "_RACES", {2: 4, 4: 4})
    training = module.Training(np.random.default_rng(0))
    training.round(pace=1)
    for name, learner in training.learners.items():
        shipped = Network.load(training.package.replace("/", "."), name).weights
        made = learner.network.weights
        assert {n: w.shape for n, w in made.items()} == {n: w.shape for n, w in shipped.items()}
        assert all(np.isfinite(weights).all() for weights in made.values())
        assert made[f"own{learner.network.depth - 1}"].any()
