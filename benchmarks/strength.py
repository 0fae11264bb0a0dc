"""The hard computer's share of wins against rivals that are all alike, with the seats rotated.

A player is a level, or a git revision, which stands for the hard computer of that commit.
"""

import argparse
import importlib
import re
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from random import Random, randrange
from tempfile import TemporaryDirectory
from time import process_time

from bot.games.registry import GAMES
from games import arena
from games.engine import AnyGame, Event, Level, Move, View


def from_revision(game: AnyGame, revision: str, folder: Path) -> arena.Player:
    """Unpacks that commit's `games` package under another name, so that both can be imported."""
    package = "games_" + re.sub(r"\W", "_", revision)
    command = ["git", "archive", f"--prefix={package}/", f"{revision}:games"]
    archive = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    for source in (folder / package).rglob("*.py"):
        source.write_text(
            re.sub(r"\bfrom games\b", f"from {package}", source.read_text("utf-8")), "utf-8"
        )
    sys.path.append(str(folder))
    engine, state, module = (
        importlib.import_module(f"{package}.{name}")
        for name in ("engine", f"{game.name}.state", f"{game.name}.game")
    )
    old = getattr(module, type(game).__name__)()

    @lru_cache(maxsize=1024)
    def translated(event: Event) -> object:
        return old.event_reader.validate_json(event.model_dump_json())

    def choose(view: View, history: Sequence[Event], rng: Random) -> Move:
        public = state.Public.model_validate_json(view.public.model_dump_json())
        secret = state.Secret.model_validate_json(view.secret.model_dump_json())
        seen = engine.View(public, view.seat, secret), tuple(map(translated, history))
        move = old.choose(*seen, engine.Level.HARD, rng)
        return game.step_reader.validate_json(move.model_dump_json())

    return choose


class Timed:
    """A player that notes the CPU time of each decision."""

    def __init__(self, player: arena.Player) -> None:
        self._player = player
        self.seconds: list[float] = []

    def __call__(self, view: View, history: Sequence[Event], rng: Random) -> Move:
        start = process_time()
        move = self._player(view, history, rng)
        self.seconds.append(process_time() - start)
        return move

    def __str__(self) -> str:
        first, *rest = (1000 * each for each in self.seconds)
        return (
            f"{sum(rest) / len(rest):.0f} ms a decision, worst {max(rest):.0f}, first {first:.0f}"
        )


def summary(shares: Sequence[float]) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(*arena.win_share(shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rivals", default="normal", metavar="PLAYER")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--options", default="{}", help="the game's, in JSON")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=randrange(10**9))
    parser.add_argument(
        "--baseline",
        metavar="PLAYER",
        help="also play each seed with this in hard's place, until a sequential test decides",
    )
    parser.add_argument("--gain", type=float, default=0.05, help="what that test looks for")
    arguments = parser.parse_args()
    game = GAMES[arguments.game]
    options = game.options_type.model_validate_json(arguments.options)
    with TemporaryDirectory() as folder:

        def player(name: str) -> arena.Player:
            if name in list(Level):
                return arena.computer(game, Level(name))
            return from_revision(game, name, Path(folder))

        hard, rivals = Timed(player("hard")), [player(arguments.rivals)] * (arguments.players - 1)
        baseline = arguments.baseline and player(arguments.baseline)
        shares, gains, verdict = [], [], None
        print(f"{game.name} {options} against {arguments.rivals}, from seed {arguments.seed}")
        for seed in range(arguments.seed, arguments.seed + arguments.games):
            shares.append(arena.play(game, [hard, *rivals], seed, options)[0])
            if baseline:
                gains.append(shares[-1] - arena.play(game, [baseline, *rivals], seed, options)[0])
                verdict = arena.is_better(gains, arguments.gain)
            if len(shares) % 25 == 0 or len(shares) == arguments.games or verdict is not None:
                print(
                    f"{len(shares)} games, {process_time():.0f} s: {summary(shares)}; {hard}",
                    flush=True,
                )
            if verdict is not None:
                break
    if baseline:
        said = {True: "better", False: "not better", None: "undecided"}[verdict]
        print(f"{sum(gains) / len(gains):+.1%} on {arguments.baseline}: {said}")


if __name__ == "__main__":
    main()
