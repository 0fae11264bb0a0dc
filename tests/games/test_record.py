"""Reading records."""

import json

import pytest

from bot.games.registry import GAMES
from games.document import BadDocument
from games.record import read_record
from tests.games.examples import CAMEL_RACE, RESULTS, TURTLE_RACE, example


def last_state(document):
    return read_record(document, GAMES).last_state()


def fault_in(document):
    with pytest.raises(BadDocument) as refusal:
        last_state(document)
    return refusal.value.step, refusal.value.why


@pytest.mark.parametrize("name", RESULTS)
def test_an_example_gives_its_listed_result(name):
    record = read_record(example(name), GAMES)
    public = record.last_state().public
    assert RESULTS[name] == {
        "finished": public.finished,
        "scores": list(public.scores),
        "winners": list(public.winners),
        "positions": record.game.spaces(public),
        "ranking": list(record.game.ranking(public)),
    }


@pytest.mark.parametrize("name", [CAMEL_RACE, TURTLE_RACE])
def test_a_record_may_stop_after_any_step(name):
    whole = read_record(example(name), GAMES)
    states = [whole.start(), *(state for _, state, _ in whole.playback())]
    assert [last_state(example(name, steps)) for steps in range(len(states))] == states


@pytest.mark.parametrize("name", RESULTS)
def test_a_record_is_written_as_it_was_read(name):
    document = example(name)
    assert json.loads(read_record(document, GAMES).to_json())["steps"] == document["steps"]


def test_options_may_be_left_out():
    document = example(CAMEL_RACE)
    del document["options"]
    assert read_record(document, GAMES).options.next_leg == "rotate"


def test_words_are_read_in_any_case_while_names_keep_theirs():
    typed = json.dumps(example(CAMEL_RACE))
    for word in ("blue", "camelup", "mirage", "roll"):
        typed = typed.replace(f'"{word}"', f'" {word.title()}"')
    record = read_record(json.loads(typed), GAMES)
    assert record == read_record(example(CAMEL_RACE), GAMES)
    assert record.players == ("Ann", "Bo", "지민", "Dee")


@pytest.mark.parametrize(
    ("name", "changes", "why"),
    [
        (CAMEL_RACE, {"format": 2}, "format: must be 1"),
        (CAMEL_RACE, {"format": "1"}, "format: must be 1, not the text '1'"),
        (CAMEL_RACE, {"format": True}, "format: must be 1"),
        (CAMEL_RACE, {"seed": 7}, "seed: unknown key"),
        (CAMEL_RACE, {"game": "chess"}, "game: must be one of camelup, royalturtle"),
        (CAMEL_RACE, {"players": ["Ann"]}, "players: camelup seats 2 to 8"),
        (CAMEL_RACE, {"players": ["Ann", 2]}, "players.1: must be a valid string"),
        (CAMEL_RACE, {"players": "Ann, Bo"}, "players: must be a list"),
        (CAMEL_RACE, {"steps": {}}, "steps: must be a list"),
        (CAMEL_RACE, {"options": []}, "options: must be an object"),
        (CAMEL_RACE, {"options": {"rounds": 3}}, "options.rounds: unknown key"),
        (CAMEL_RACE, {"options": {"next_leg": "x"}}, "options.next_leg: must be 'rotate' or"),
        (TURTLE_RACE, {"players": list("ABCDE")}, "players: royalturtle seats 2 to 4"),
        (TURTLE_RACE, {"options": {"rounds": 2}}, "options.rounds: must be 1 or 3"),
        (TURTLE_RACE, {"options": {"rounds": True}}, "options.rounds: must be 1 or 3"),
    ],
)
def test_a_bad_heading_names_the_key_and_no_step(name, changes, why):
    step, given = fault_in(example(name) | changes)
    assert step is None
    assert given.startswith(why)


@pytest.mark.parametrize("key", ["format", "game", "players", "steps"])
def test_a_missing_key_is_named(key):
    document = example(CAMEL_RACE)
    del document[key]
    assert fault_in(document) == (None, f"{key}: is missing")


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("roll", "must be an object"),
        ({"seat": 1}, "type: is missing"),
        ({"type": "play", "seat": 1}, "type: must be one of 'place', 'restack'"),
        ({"type": "roll"}, "roll.seat: is missing"),
        ({"type": "roll", "seat": True}, "roll.seat: must be a whole number"),
        ({"type": "roll", "seat": "1"}, "roll.seat: must be a whole number"),
        ({"type": "roll", "seat": 1.5}, "roll.seat: must be a whole number"),
        ({"type": "bet", "seat": 1, "camle": "blue"}, "bet.camle: unknown key"),
        ({"type": "bet", "seat": 1, "camel": "red"}, "bet.camel: must be 'blue', 'green'"),
        ({"type": "die", "seat": 1, "camel": "blue", "pips": 1}, "die.seat: unknown key"),
        ({"type": "die", "camel": "blue", "pips": 1}, "that chance step is not due here"),
        ({"type": "roll", "seat": 2}, "it is not that seat's turn: seat 1 is to move"),
        ({"type": "tile", "seat": 1, "space": 7, "side": "oasis"}, "a tile may not lie on or next"),
    ],
)
def test_a_bad_step_is_named_with_its_cause(step, why):
    document = example(CAMEL_RACE)
    document["steps"][4] = step
    index, given = fault_in(document)
    assert index == 4
    assert given.startswith(why)


def test_the_first_fault_is_the_one_reported_whatever_its_kind():
    document = example(CAMEL_RACE)
    document["steps"][4]["seat"] = 3
    document["steps"][9] = "nonsense"
    assert fault_in(document)[0] == 4


def test_nothing_may_follow_the_end():
    document = example(TURTLE_RACE)
    steps = document["steps"]
    assert fault_in(document | {"steps": [*steps, steps[0]]}) == (
        len(steps),
        "the game is already over",
    )
