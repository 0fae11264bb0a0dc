"""`paddock arena`: computers against each other."""

import json
import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from multiprocessing import Pool
from random import randrange

import typer
from rich.progress import MofNCompleteColumn, Progress

from bot.cli.messages import MISUSED, fail, one_of, tell
from bot.games.registry import TERMINAL_VIEWS
from bot.ui.terminal import bar, columns, console
from games.arena import WinShare, play, win_share
from games.engine import AnyGame, Frozen, Level

_INTERRUPTED = 128 + signal.SIGINT
_BAR_WIDTH = 30


def arena(
    game: AnyGame,
    options: Frozen,
    words: Sequence[str],
    games: int,
    seed: int | None,
    as_json: bool,
) -> None:
    levels = [one_of({level.value: level for level in Level}, word) for word in words]
    if len(levels) not in game.seats:
        seats = f"{game.seats[0]} to {game.seats[-1]}"
        fail(f"{game.name} seats {seats}: give a level for each seat, such as 'hard easy'", MISUSED)
    seed = randrange(10**9) if seed is None else seed

    results = _play_all(game, options, levels, range(seed, seed + games))
    shares = [win_share(entrant) for entrant in zip(*results, strict=True)]
    if results and as_json:
        entrants = [{"level": lv} | s._asdict() for lv, s in zip(levels, shares, strict=True)]
        report = {"game": game.name, "games": len(results), "seed": seed, "shares": entrants}
        print(json.dumps(report), flush=True)
    elif results:
        played = f"{len(results):,} {'game' if len(results) == 1 else 'games'}"
        tell(
            f"{TERMINAL_VIEWS[game.name].TITLE}: {played} from seed {seed}, with the seats rotated"
        )
        _show(levels, shares)
    if len(results) < games:
        tell(f"Stopped after {len(results):,} of {games:,}.", stderr=True)
        raise typer.Exit(_INTERRUPTED)


def _play_all(
    game: AnyGame, options: Frozen, levels: Sequence[Level], seeds: range
) -> list[tuple[float, ...]]:
    """Each game's shares, in order. Ctrl-C gives those finished so far."""
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # every core has a process already
    results = []
    errors = console(stderr=True)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
    )
    with (
        suppress(KeyboardInterrupt),
        # Ctrl-C reaches the workers too. They ignore it, and leaving the pool ends them.
        Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool,
        progress,
    ):
        task = progress.add_task("Playing", total=len(seeds))
        for shares in pool.imap(partial(play, game, levels, options=options), seeds):
            results.append(shares)
            progress.advance(task)
    return results


def _show(levels: Sequence[Level], shares: Sequence[WinShare]) -> None:
    table = columns("Level", ">Wins", "", ">95% interval")
    for level, (mean, low, high) in zip(levels, shares, strict=True):
        table.add_row(
            level, f"{mean:.1%}", bar(mean, _BAR_WIDTH, "cyan"), f"{low:.1%} to {high:.1%}"
        )
    console().print("", table, f"\nAn even share is {1 / len(levels):.1%}. Shared wins are split.")
