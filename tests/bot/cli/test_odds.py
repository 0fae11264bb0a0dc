import re

import pytest

from tests.bot.cli.reading import json_lines, rows
from tests.bot.games.camelup.records import BACKWARD_FINISH, PARTNERS
from tests.games.examples import CAMEL_RACE, RECORDS, TURTLE_RACE, example

OPENING = {
    "stacks": {"1": ["blue", "green"], "2": ["orange"], "3": ["yellow", "white"]},
    "tiles": {"4": "mirage", "6": "oasis"},
}
AFTER_20_STEPS = {
    "stacks": {"3": ["white", "blue"], "5": ["green", "yellow", "orange"]},
    "tiles": {"6": "mirage", "10": "mirage", "12": "oasis"},
    "dice": ["blue"],
}


def test_a_bare_position_gives_the_known_odds(paddock, save):
    [line] = json_lines(paddock("odds", "--json", save(OPENING)))
    assert list(line) == ["first", "second", "winner", "loser", "margin"]
    assert line["margin"] == 0
    white = [line[outcome]["white"] for outcome in ("first", "winner", "loser")]
    assert white == pytest.approx([0.339335, 0.240169, 0.123231], abs=1e-6)


def test_a_second_edition_position_gives_the_known_odds_and_their_margin(paddock, save):
    stacks = {"2": ["purple", "red", "blue"], "3": ["yellow", "green"], "14": ["black"]}
    file = save({"edition": 2, "stacks": stacks | {"16": ["white"]}})
    line, again = json_lines(paddock("odds", "--json", file, file))
    first = [line["first"][camel] for camel in ("blue", "purple")]
    assert first == pytest.approx([0.359819, 0.085317], abs=1e-6)
    assert 0 < line["margin"] <= 0.01 and line == again
    assert list(line["winner"]) == ["blue", "green", "red", "yellow", "purple"]
    assert "The leg is exact, and the race is within ±" in " ".join(rows(paddock("odds", file)))


def test_after_a_backward_finish_the_leading_racer_has_won(paddock):
    [line] = json_lines(paddock("odds", "--json", RECORDS / BACKWARD_FINISH))
    assert (line["winner"]["purple"], line["loser"]["green"], line["margin"]) == (1, 1, 0)


def test_of_two_tickets_for_2_one_can_be_taken(paddock, save):
    document = example(PARTNERS, 1)
    document["steps"] += [{"type": "bet", "seat": seat, "camel": "red"} for seat in range(3)]
    shown = rows(paddock("odds", save(document)))
    assert [row for row in shown if re.fullmatch(r"red taken taken taken [+-][\d.]+", row)]


def test_a_record_gives_the_odds_of_its_position(paddock, save):
    files = save(example(CAMEL_RACE, 20)), save(AFTER_20_STEPS, "table.json")
    of_record, of_position = json_lines(paddock("odds", "--json", *files))
    assert of_record == of_position
    assert of_record["first"]["blue"] == pytest.approx(1 / 3)


def test_a_finished_race_gives_certainties(paddock):
    [line] = json_lines(paddock("odds", "--json", RECORDS / CAMEL_RACE))
    assert line["winner"]["blue"] == line["second"]["yellow"] == line["loser"]["orange"] == 1
    assert "The race is over." in rows(paddock("odds", RECORDS / CAMEL_RACE))


def test_the_page_shows_bars_and_what_the_tickets_on_offer_are_worth(paddock, save):
    shown = rows(paddock("odds", save(example(CAMEL_RACE, 20))))
    assert f"blue 33.3% {'━' * 7} 0.0%" in shown
    assert {"orange +3.67 +2.33 +1.67", "blue taken +0.33 +0.00"} <= set(shown)


def test_a_narrow_terminal_shortens_the_bars_and_keeps_the_numbers(paddock, save, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    assert "orange 66.7% ━━━━ 33.3% ━━" in rows(paddock("odds", save(AFTER_20_STEPS)))


@pytest.mark.parametrize(
    ("document", "why"),
    [
        (example(TURTLE_RACE), "odds are for Camel Up"),
        (example(CAMEL_RACE, 0), "before set-up"),
        (example(CAMEL_RACE, 5), "needs its die"),
        ({"stacks": {"1": ["blue"]}}, "green"),
        ({"stack": {}}, "stack: unknown key"),
    ],
)
def test_what_has_no_odds_is_refused_with_the_reason(paddock, save, document, why):
    result = paddock("odds", "--json", save(document))
    [line] = json_lines(result)
    assert (result.exit_code, line["step"]) == (1, None)
    assert why in line["error"]


def test_a_typed_position_gives_the_same_odds_quoted_or_not(paddock, save):
    text = "1 blue green, 2 orange, 3 노랑 하양, 4 mirage, 6 oasis"
    asked = ([save(OPENING)], [text], text.split())
    of_file, quoted, bare = (json_lines(paddock("odds", "--json", *words)) for words in asked)
    assert of_file == quoted == bare
    assert "Expected coins" in paddock("odds", text).output


@pytest.mark.parametrize(
    ("argument", "why"),
    [("1 blue gren", "Error: “gren”"), ("1 lost.json", "cannot be read"), ("1", "cannot be read")],
)
def test_a_slip_is_named_and_a_missing_file_is_not_taken_for_a_position(paddock, argument, why):
    result = paddock("odds", argument)
    assert result.exit_code == 1 and why in result.output
