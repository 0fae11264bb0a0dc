from pathlib import Path

import pytest
from PIL import Image

from tests.bot.cli.reading import json_lines, rows
from tests.bot.games.camelup import records as second_edition
from tests.games.examples import CAMEL_RACE, RECORDS, RESULTS, TURTLE_RACE, example

HOSTILE = "\x1b]0;x\x07[red]:dog:\u202e\x9b\r\n!"
TAMED = "]0;x[red]:dog: !"


def broken():
    document = example(CAMEL_RACE)
    document["steps"][4]["seat"] = 3
    return document


class TestJson:
    def test_each_example_gives_its_listed_line_in_order(self, paddock):
        result = paddock("replay", "--json", *(RECORDS / name for name in RESULTS))
        assert (result.exit_code, json_lines(result)) == (0, list(RESULTS.values()))

    def test_so_does_each_example_of_the_second_edition(self, paddock):
        result = paddock("replay", "--json", *(RECORDS / name for name in second_edition.RESULTS))
        assert (result.exit_code, json_lines(result)) == (0, list(second_edition.RESULTS.values()))

    def test_before_set_up_there_are_no_camels_and_every_animal_is_on_0(self, paddock, save):
        files = [save(example(name, 0), name) for name in (CAMEL_RACE, TURTLE_RACE)]
        camels, animals = json_lines(paddock("replay", "--json", *files))
        unplayed = {"finished": False, "winners": [], "ranking": []}
        assert camels == unplayed | {"scores": [3, 3, 3, 3], "positions": {}}
        start = {"turtle": 0, "rabbit": 0, "duck": 0, "sheep": 0}
        assert animals == unplayed | {"scores": [0, 0, 0], "positions": start}

    def test_a_bad_file_gets_an_error_line_and_the_others_are_still_handled(self, paddock, save):
        result = paddock("replay", "--json", save(broken()), RECORDS / CAMEL_RACE)
        error = {"error": "it is not that seat's turn: seat 1 is to move", "step": 4}
        assert (result.exit_code, json_lines(result)) == (1, [error, RESULTS[CAMEL_RACE]])

    @pytest.mark.parametrize("command", ["replay", "odds", "advise"])
    @pytest.mark.parametrize(
        ("file", "why"),
        [("missing", "No such file"), (".", "directory"), ("/dev/zero", "larger than 4 MiB")],
    )
    def test_what_is_no_readable_file_is_refused_like_any_other(self, paddock, command, file, why):
        result = paddock(command, "--json", file)
        [line] = json_lines(result)
        assert (result.exit_code, line["step"]) == (1, None)
        assert why in line["error"]

    def test_a_position_is_pointed_to_odds(self, paddock, save):
        [line] = json_lines(paddock("replay", "--json", save({"stacks": {}})))
        assert "paddock odds" in line["error"]


class TestPage:
    def test_a_finished_race_shows_the_track_the_winner_and_the_predictions(self, paddock):
        result = paddock("replay", RECORDS / CAMEL_RACE)
        assert "Camel Up: Bo wins" in rows(result)
        assert "1 Bo 21 winner orange as winner, blue as winner" in rows(result)
        *_, top, middle, bottom, ruler = result.stdout.split("\n\n")[1].splitlines()
        assert [row[ruler.index("17") + 1] for row in (top, middle, bottom)] == ["B", "Y", "W"]

    def test_a_running_race_shows_open_pieces_but_no_secret(self, paddock, save):
        shown = rows(paddock("replay", save(example(CAMEL_RACE, 20))))
        assert "1 Bo 3 to move pyramid x2, winner card" in shown
        assert "In the pyramid: blue" in shown

    def test_royal_turtle_shows_lanes_and_the_bets_once_they_are_open(self, paddock, save):
        running = rows(paddock("replay", save(example(TURTLE_RACE, 14))))
        assert {"rabbit . . R . ~ . . ~ . . . . |", "1 Bo 0"} <= set(running)
        assert "On the table: 3 rabbit cards, 2 sheep cards" in running
        finished = rows(paddock("replay", RECORDS / TURTLE_RACE))
        assert {"sheep . . . . ~ . . ~ . . . . | 1st", "1 Bo 7 winner sheep, duck"} <= set(finished)

    @pytest.mark.parametrize("name", [CAMEL_RACE, TURTLE_RACE])
    def test_every_stage_of_a_game_can_be_shown(self, paddock, save, name):
        result = paddock("replay", *(save(example(name, n), f"{n}.json") for n in range(8)))
        assert (result.exit_code, result.stdout.count("Ann")) == (0, 8)

    def test_an_error_names_the_file_the_step_and_the_cause(self, paddock, save):
        result = paddock("replay", save(broken(), "friday.json"))
        assert (result.exit_code, result.stdout) == (1, "")
        assert result.stderr.startswith("Error: friday.json: step 4 (counting from 0): it is not")

    def test_names_and_file_names_are_only_text(self, paddock, save):
        names = ["[/bold]", HOSTILE, "x" * 100_000, "\u200b"]
        result = paddock("replay", save(example(CAMEL_RACE) | {"players": names}, HOSTILE))
        assert rows(result)[:2] == [TAMED, f"Camel Up: {TAMED} wins"]
        assert all(name in result.stdout for name in ("[/bold]", "Seat 3", "xxxxx"))
        assert result.stdout.replace("\n", "").isprintable()
        assert len(result.stdout) < 5000

    def test_a_lone_surrogate_in_a_name_is_dropped(self, paddock, save):
        names = ["Ann", "B\ud800o", "Cy", "Dee"]
        assert "Bo wins" in paddock("replay", save(example(CAMEL_RACE) | {"players": names})).stdout

    def test_a_key_quoted_in_an_error_is_only_text(self, paddock, save):
        file = save(example(CAMEL_RACE) | {HOSTILE: 1}, HOSTILE)
        assert paddock("replay", file).stderr == f"Error: {TAMED}: {TAMED}: unknown key\n"
        [line] = json_lines(paddock("replay", "--json", file))
        assert line["error"] == f"{TAMED}: unknown key"


class TestAnimation:
    @pytest.mark.parametrize("name", [CAMEL_RACE, TURTLE_RACE])
    def test_a_record_is_drawn_as_a_gif_beside_its_usual_answer(self, paddock, save, name):
        result = paddock("replay", "--json", save(example(name, 10)), "--animation", "out.gif")
        assert (result.exit_code, len(json_lines(result))) == (0, 1)
        with Image.open("out.gif") as gif:
            assert gif.format == "GIF" and gif.is_animated

    @pytest.mark.parametrize(
        ("words", "why"),
        [
            (["game.json", "game.json", "--animation", "out.gif"], "one record"),
            (["game.json", "--animation", "./game.json"], "replace its own record"),
            (["game.json", "--animation", "link.gif"], "replace its own record"),
            (["--animation", "game.json", "broken.json"], "must end in .gif"),
            (["broken.json", "--animation", "out.gif"], "step 4"),
            (["game.json", "--animation", "nowhere/out.gif"], "cannot be written: No such file"),
        ],
    )
    def test_a_refusal_says_why_and_changes_no_file(self, paddock, save, words, why):
        save(broken(), "broken.json")
        Path("link.gif").symlink_to(save(example(CAMEL_RACE, 1)))
        before = {file: file.read_bytes() for file in Path().iterdir()}
        result = paddock("replay", *words)
        assert result.exit_code != 0
        assert why in result.stderr
        assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_the_page_shows_the_tickets_on_offer_and_the_spaces_behind_the_start(paddock, save):
    document = example(second_edition.PARTNERS, 1)
    document["steps"].append({"type": "bet", "seat": 0, "camel": "red"})
    offers = "Tickets on offer: blue 5, green 5, red 3, yellow 5, purple 5"
    assert offers in rows(paddock("replay", save(document)))
    shown = rows(paddock("replay", RECORDS / second_edition.BACKWARD_FINISH))
    assert [row for row in shown if row.startswith("-1 0 | 1 2")]
    assert [row for row in shown if row.startswith("<K |")]
