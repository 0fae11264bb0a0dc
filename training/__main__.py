"""Trains a game's network from nothing, and writes the weights into its package."""

import argparse
from pathlib import Path
from time import process_time

import numpy as np

from games.network import WEIGHTS_FILE
from training import camelup, royalturtle

GAMES: dict[str, type[camelup.Training | royalturtle.Training]] = {
    "camelup": camelup.Training,
    "royalturtle": royalturtle.Training,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, help="default: as many as the shipped weights had")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="another folder for the weights")
    arguments = parser.parse_args()
    training = GAMES[arguments.game](np.random.default_rng(arguments.seed))
    folder = arguments.out or Path(__file__).parent.parent / training.package
    folder.mkdir(parents=True, exist_ok=True)
    rounds = arguments.rounds or training.rounds
    for done in range(rounds):
        # The rate climbs for a few rounds, and then falls steadily towards 0.
        error = training.round(pace=min((done + 1) / 4, 1 - done / rounds))
        if done % 10 == 9 or done == rounds - 1:
            print(
                f"{done + 1}/{rounds} after {process_time():.0f} s: typical error {error:.4f}",
                flush=True,
            )
            training.learner.save(folder / WEIGHTS_FILE)


if __name__ == "__main__":
    main()
