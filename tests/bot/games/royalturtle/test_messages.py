"""What Royal Turtle's lobbies, hands and runs say."""

from random import Random

from bot.games.royalturtle.pieces import strides_line
from bot.tables.notation import read_move
from bot.tables.table import Seat
from bot.ui.scene import scene_of
from games.royalturtle.run import run
from tests.bot.ui.played import (
    EN,
    LOOKS,
    board_of,
    buttons,
    lobby_of,
    played,
    view_due,
)

CAMEL_UP, ROYAL_TURTLE = LOOKS.values()


def test_a_full_royal_turtle_lobby_points_to_camel_up():
    lobby = lobby_of("royalturtle")
    assert "Camel Up" not in board_of(lobby).body
    assert "Camel Up seats eight" in board_of(lobby.but(seats=(*lobby.seats, Seat()))).body


def test_a_play_says_whether_it_starts_the_run_and_who_would_then_move_where():
    tables, runs = played("royalturtle"), 0
    for table in tables[3:-1]:
        view = view_due(table)
        hand = ROYAL_TURTLE.hand(scene_of(table, EN), view)
        for button in buttons(hand):
            move = read_move(table.game, view.seat, button.control.words)
            _, _, events = table.game.advance(table.play, move, Random(0))
            ran = [event for event in events if event.type == "ran"]
            assert ("run!" in button.label) == bool(ran)
            for event in ran:
                runs += 1
                assert f"starts the run: {strides_line(event.strides, EN)}" in hand.body
    assert runs


def test_a_rabbit_that_sleeps_and_a_sheep_that_stops_say_why():
    line = strides_line(run((0, 5, 0, 1), (0, 4, 0, 3), (3, 8)), EN)
    assert "🐰 sleeps (4 cards while in front)" in line
    assert "🐑 1→3 (stops to graze at a meadow)" in line
