import re
from random import Random
from types import SimpleNamespace

import pytest

from bot.ui.names import SEAT_MARKS


@pytest.fixture(autouse=True)
def quick_and_seeded(monkeypatch):
    monkeypatch.setattr("bot.cli.demo.SystemRandom", lambda: Random(1))
    monkeypatch.setattr("bot.cli.demo.PAUSE", 0)


@pytest.fixture
def person(paddock, monkeypatch):
    """Plays the demo at a terminal. Each entry is a line to type, or what a key raises."""

    def play(game, entries, *options):
        entries = iter(entries)

        def keyboard(prompt):
            entry = next(entries)
            if not isinstance(entry, str):
                raise entry
            return entry

        terminal = SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: True))
        monkeypatch.setattr("bot.cli.demo.sys", terminal)
        monkeypatch.setattr("builtins.input", keyboard)
        result = paddock("demo", game, *options)
        assert result.exit_code == 0
        return " ".join(result.output.split())

    return play


@pytest.mark.parametrize("game", ["camelup", "royalturtle"])
def test_with_no_terminal_computers_play_a_game_out(paddock, game, tmp_path):
    result = paddock("demo", game)
    assert result.exit_code == 0 and "🎉" in result.output
    assert "Your move" not in result.output and not list(tmp_path.iterdir())


def test_a_person_plays_to_the_end(person):
    output = person("camelup", ["Predict BLUE winner", *[" roll "] * 40])
    assert "You predicted that 🔵 Blue wins" in output
    assert "Leg 1 payout" in output and "🎉" in output


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("dance [red]", "not a move you can make now. Try roll, bet, tile, predict"),
        ("bet", "like this, with one choice from each list: bet blue/green"),
        ("bet pink", "like this, with one choice from each list: bet blue/green"),
        ("bet purple", "Choose one of this race’s camels:"),
        ("tile 1 oasis", "Tiles go on spaces 2 to 16. Free spaces:"),
        ("rules", "Desert tiles"),
    ],
)
def test_what_is_not_a_legal_move_gets_an_answer_and_costs_no_turn(person, typed, reason):
    output = person("camelup", [typed, "quit"])
    assert reason in output and output.count("Camel Up · Leg 1 ") == 1


@pytest.mark.parametrize("key", [KeyboardInterrupt, EOFError, "quit"])
def test_ctrl_c_ctrl_d_and_quit_end_it_cleanly(person, key):
    output = person("royalturtle", [key])
    assert "Your cards" in output and "Aborted" not in output


@pytest.mark.parametrize("edition", ["1", "2"])
def test_odds_are_shown_on_request_and_cost_no_turn(person, edition):
    asked = person("camelup", ["odds", "quit"], "--edition", edition)
    unasked = person("camelup", ["quit"], "--edition", edition)
    assert "type odds" in unasked and "%" not in unasked
    assert "Expected coins" in asked and asked.count("Your move") == 1
    assert not re.search(r"[-−]0\.0+\b", asked)


@pytest.mark.parametrize("game", ["camelup", "royalturtle"])
def test_a_hint_is_shown_on_request_and_costs_no_turn(person, game):
    asked, unasked = person(game, ["HINT", "quit"]), person(game, ["quit"])
    assert "Type hint" in unasked and "👉" not in unasked
    assert re.search(r"👉 \d+% · ", asked) and asked.count("Your move") == 1


def test_a_game_without_odds_does_not_offer_them(person):
    output = person("royalturtle", ["odds", "quit"])
    assert "odds" not in output and "not a move you can make now" in output


def test_a_partner_is_chosen_by_the_number_on_the_board(person):
    options = ("--edition", "2", "--computers", "5")
    offered = re.search(r"• partner (\d)", person("camelup", ["quit"], *options))[1]
    output = person("camelup", [f"partner {offered}", "quit"], *options)
    name = re.search(rf"{SEAT_MARKS[int(offered) - 1]} (Computer \d)", output)[1]
    assert re.search(rf"Player[^.]* {name}\b", output.partition("Your move")[2])


def test_too_many_computers_are_refused(paddock):
    result = paddock("demo", "royalturtle", "--computers", "4")
    assert result.exit_code == 2 and "1 to 3 computers" in result.output
