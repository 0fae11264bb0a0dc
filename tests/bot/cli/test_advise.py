import pytest

from bot.games.registry import GAMES, TERMINAL_VIEWS
from games.engine import Level
from games.record import read_record
from tests.bot.cli.reading import json_lines, rows
from tests.games.examples import CAMEL_RACE, TURTLE_RACE, example


@pytest.mark.parametrize(
    ("name", "steps", "seat"), [(CAMEL_RACE, 20, 1), (TURTLE_RACE, 14, 2), (TURTLE_RACE, 2, 1)]
)
def test_the_advice_is_a_legal_step_for_the_lowest_seat_to_move(paddock, save, name, steps, seat):
    document = example(name, steps)
    [line] = json_lines(paddock("advise", "--json", save(document)))
    assert line["step"]["seat"] == seat
    document["steps"].append(line["step"])
    assert paddock("replay", "--json", save(document)).exit_code == 0


def test_the_hard_computer_is_asked_with_the_same_luck_each_time(paddock, save, monkeypatch):
    game, asked = GAMES["camelup"], []

    def choose(_, view, history, level, rng):
        asked.append((level, rng.random()))
        return game.moves(view)[0]

    monkeypatch.setattr(type(game), "choose", choose)
    file = save(example(CAMEL_RACE, 20))
    assert rows(paddock("advise", file, file)).count("Bo should roll.") == 2
    assert asked == [(Level.HARD, asked[0][1])] * 2


@pytest.mark.parametrize(("name", "steps"), [(CAMEL_RACE, 1), (TURTLE_RACE, 1), (TURTLE_RACE, 4)])
def test_every_move_has_words_of_its_own(name, steps):
    record = read_record(example(name, steps), GAMES)
    state = record.last_state()
    moves = record.game.moves(state.view(0))
    words = {TERMINAL_VIEWS[record.game.name].advice(move, state.public).plain for move in moves}
    assert len(words) == len(moves)


@pytest.mark.parametrize(
    ("name", "steps", "why"),
    [
        (CAMEL_RACE, None, "the game is over"),
        (CAMEL_RACE, 0, "chance step is due"),
        (TURTLE_RACE, 5, "chance step is due"),
    ],
)
def test_there_is_no_advice_when_no_seat_is_to_move(paddock, save, name, steps, why):
    result = paddock("advise", "--json", save(example(name, steps)))
    [line] = json_lines(result)
    assert (result.exit_code, line["step"]) == (1, None)
    assert why in line["error"]
