from multiprocessing import active_children

import pytest
from rich.progress import Progress

from bot.games.registry import GAMES
from games.arena import play, win_share
from games.engine import Level
from tests.bot.cli.reading import json_lines, rows

QUICK = ["arena", "royalturtle", "normal", "easy", "--seed", "7"]


@pytest.fixture(autouse=True)
def thread_setting(monkeypatch):
    """The arena sets this for its workers, and other tests must not inherit it."""
    monkeypatch.setenv("OMP_NUM_THREADS", "1")


def test_the_shares_are_those_of_the_seeded_games(paddock):
    levels = [Level.NORMAL, Level.EASY]
    games = [play(GAMES["royalturtle"], levels, seed) for seed in range(7, 13)]
    expected = [
        {"level": level} | win_share(shares)._asdict()
        for level, shares in zip(levels, zip(*games, strict=True), strict=True)
    ]
    [report] = json_lines(paddock(*QUICK, "--games", 6, "--json"))
    assert report == {"game": "royalturtle", "games": 6, "seed": 7, "shares": expected}
    mean, low, high = list(expected[0].values())[1:]
    [row] = [row for row in rows(paddock(*QUICK, "--games", 6)) if row.startswith("normal")]
    assert row.startswith(f"normal {mean:.1%}") and row.endswith(f"{low:.1%} to {high:.1%}")


def test_the_default_is_hard_against_three_normals_at_camel_up(paddock, monkeypatch):
    monkeypatch.setattr("bot.cli.arena._play_all", lambda *_: [(1, 0, 0, 0)])
    [report] = json_lines(paddock("arena", "--games", 1, "--json"))
    assert report["game"] == "camelup"
    assert [share["level"] for share in report["shares"]] == ["hard", "normal", "normal", "normal"]


def test_ctrl_c_ends_the_workers_and_reports_the_games_played(paddock, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Progress, "advance", interrupt)
    others = set(active_children())
    result = paddock(*QUICK, "--games", 100_000, "--json")
    assert (result.exit_code, result.stderr) == (130, "Stopped after 1 of 100,000.\n")
    assert json_lines(result)[0]["games"] == 1
    assert set(active_children()) <= others


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["chess"], "camelup, royalturtle"),
        (["camelup", "hard", "brutal"], "easy, normal, hard"),
        (["camelup", "hard"], "seats 2 to 8"),
        (["royalturtle", *["easy"] * 5], "seats 2 to 4"),
        (["--games", "0"], "games"),
    ],
)
def test_a_bad_line_up_is_refused_with_what_would_work(paddock, words, why):
    result = paddock("arena", *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert why in result.stderr
