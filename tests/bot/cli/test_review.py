import re

import pytest

from bot.games.registry import GAMES
from games.record import read_record
from tests.bot.cli.reading import json_lines, rows
from tests.games.coach import fakes
from tests.games.examples import CAMEL_RACE, TURTLE_RACE, example


@pytest.mark.parametrize(("name", "steps"), [(CAMEL_RACE, 20), (TURTLE_RACE, 14)])
def test_all_prices_every_legal_move_best_first(paddock, save, name, steps):
    document = example(name, steps)
    record = read_record(document, GAMES)
    state = record.last_state()
    legal = [move.model_dump() for move in record.game.moves(state.view(state.public.due[0]))]

    [line] = json_lines(paddock("advise", "--all", "--json", save(document)))
    listed, chances = ([move[key] for move in line["moves"]] for key in ("step", "chance"))
    assert line["step"] == listed[0] and len(listed) == len(legal)
    assert all(step in listed for step in legal)
    assert chances == sorted(chances, reverse=True) and 0 < chances[-1] < chances[0] < 1
    page = rows(paddock("advise", "--all", save(document)))
    assert sum(bool(re.match(r"\d+\.\d% ", row)) for row in page) == len(legal)


def test_a_review_covers_every_seat_or_the_one_asked_for(paddock, save, monkeypatch):
    fakes.install(monkeypatch)
    document = example(TURTLE_RACE)
    [line] = json_lines(paddock("review", "--json", save(document)))
    assert [(seat["seat"], seat["result"]) for seat in line["seats"]] == [(0, 0), (1, 1), (2, 0)]
    for seat in line["seats"]:
        parts = sum(seat[name] for name in ("start", "skill", "luck"))
        assert (
            parts == pytest.approx(seat["result"], abs=0.001) and seat["mistakes"] and seat["habit"]
        )
        assert all(m["played"]["step"] == document["steps"][m["index"]] for m in seat["mistakes"])

    page = rows(paddock("review", "--seat", 1, save(document)))
    assert [row for row in page if row.endswith("chance to win")] == ["Bo: chance to win"]
    assert any(row.startswith(f"Bo {line['seats'][1]['accuracy']:.0%} 33%") for row in page)


@pytest.mark.parametrize(
    ("steps", "options", "why"), [(20, (), "not over"), (None, ("--seat", 4), "seats 0 to 3")]
)
def test_a_review_needs_a_finished_game_and_a_seat_in_it(paddock, save, steps, options, why):
    result = paddock("review", "--json", *options, save(example(CAMEL_RACE, steps)))
    assert result.exit_code == 1 and why in json_lines(result)[0]["error"]
