from dataclasses import replace

import pytest

from bot.games.registry import LOOKS
from bot.ui.message import height
from bot.ui.result import standings, with_recap
from tests.bot.ui.played import EN, KO, finished, played


@pytest.mark.parametrize("game", ["camelup", "royalturtle"])
def test_the_reveal_and_the_recap_each_have_a_picture(game):
    result = finished(played(game)[-1])
    message = with_recap(standings(result, LOOKS[game], EN), b"GIF", EN)
    assert message.picture.alt and message.animation.draw() == b"GIF"
    assert standings(result, LOOKS[game], EN, pictures=False).picture is None


@pytest.mark.parametrize("words", [EN, KO], ids=["en", "ko"])
@pytest.mark.parametrize("name", ["Al", "Maximilian"])
def test_no_players_line_wraps_on_a_phone(name, words):
    table = played("royalturtle", (name, "Bo", "Cy"))[-1]
    body = standings(finished(table), LOOKS["royalturtle"], words).body
    entries = body.split("\n\n")[-1]
    assert entries.count("1111?") == 3 and height(entries) == len(entries.splitlines()) == 3


def test_in_korean_a_winner_has_a_title_only_if_they_are_a_person():
    game = finished(played("royalturtle")[-1])
    assert " 님 " in standings(game, LOOKS["royalturtle"], KO).body
    computers = tuple(replace(seat, person=None, name="") for seat in game.result.seats)
    game = replace(game, result=replace(game.result, seats=computers))
    assert "님" not in standings(game, LOOKS["royalturtle"], KO).body


@pytest.mark.parametrize("game", ["camelup", "royalturtle"])
def test_the_picture_names_the_players_and_puts_whoever_gave_up_last(game):
    won = finished(played(game, ("Ann", "Bo", "Cy"))[-1])
    best = max(won.result.seats, key=lambda seat: seat.score)
    seats = tuple(replace(seat, quit=seat is best) for seat in won.result.seats)
    gave_up = replace(won, result=replace(won.result, seats=seats))
    pictures = [standings(each, LOOKS[game], EN).picture for each in (won, gave_up)]
    assert all(name in pictures[0].alt for name in ("Ann", "Bo", "Cy"))
    assert pictures[0].draw() != pictures[1].draw()
