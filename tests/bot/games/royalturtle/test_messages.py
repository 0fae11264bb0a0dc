"""What Royal Turtle's lobbies, hands and runs say."""

import re
from random import Random

import pytest

from bot.games.royalturtle.pieces import strides_text
from bot.tables.notation import read_move
from bot.tables.table import Seat
from bot.ui.message import height
from bot.ui.scene import scene_of
from games.royalturtle.run import ANIMALS, run
from games.royalturtle.steps import Ran
from tests.bot.ui.played import (
    EN,
    KO,
    LOOKS,
    board_of,
    buttons,
    lobby_of,
    played,
    view_due,
)

ROYAL_TURTLE = LOOKS["royalturtle"]
TURTLE, RABBIT, DUCK, SHEEP = ANIMALS
NAMES = ("Dominika", "Hyun-woo", "남궁민수", "Bo")
LANGUAGES = pytest.mark.parametrize("words", [EN, KO], ids=["en", "ko"])


def match():
    return played("royalturtle", NAMES, rounds=3)


def first_payout():
    return next((t, event) for t in match() for event in t.recent[-1] if event.is_payout)


def test_a_full_lobby_points_to_larger_games():
    lobby = lobby_of("royalturtle")
    assert "more seats" not in board_of(lobby).body
    assert "more seats" in board_of(lobby.but(seats=(*lobby.seats, Seat()))).body


def test_a_play_says_whether_it_starts_the_run_and_who_would_then_move_where():
    tables, runs = played("royalturtle"), 0
    for table in tables[3:-1]:
        view = view_due(table)
        hand = ROYAL_TURTLE.hand(scene_of(table, EN), view)
        for button in buttons(hand):
            move = read_move(table.game, view.seat, button.control.args)
            _, _, events = table.game.advance(table.play, move, Random(0))
            ran = [event for event in events if event.type == "ran"]
            assert ("run!" in button.label) == bool(ran)
            for event in ran:
                runs += 1
                moves = strides_text(event.strides, EN).replace("\n", "\n> ")
                assert (
                    f"{move.animal.title()} ×{move.count} starts the run:\n> {moves}" in hand.body
                )
    assert runs


def test_a_rabbit_that_sleeps_and_a_sheep_that_stops_say_why():
    line = strides_text(run((0, 5, 0, 1), (0, 4, 0, 3), (3, 8)), EN)
    assert "🐰 sleeps (4 cards while in front)" in line
    assert "🐑 1→3 (stops to graze at a meadow)" in line


@LANGUAGES
def test_no_line_of_a_board_a_move_or_a_payout_wraps_on_a_phone(words):
    for table in match():
        scene, events = scene_of(table, words), table.recent[-1]
        texts = [ROYAL_TURTLE.board(scene).body, *(ROYAL_TURTLE.tell(scene, e) for e in events)]
        texts += [ROYAL_TURTLE.payout(scene, event).body for event in events if event.is_payout]
        assert not [line for text in texts for line in text.splitlines() if height(line) > 1]


def test_without_a_picture_the_text_holds_the_position():
    table = match()[30]
    public, view = table.play.public, view_due(table)
    for pictures in (True, False):
        scene = scene_of(table, EN, pictures)
        board, hand = ROYAL_TURTLE.board(scene), ROYAL_TURTLE.hand(scene, view)
        facts = (
            rf"`{public.spaces[0]:2}` \S*🐢",
            *(rf"`{space:2}` 🌿\S* meadow" for space in public.meadows),
            rf"\({sum(public.table)}/7\)",
        )
        for message in (board, hand):
            assert bool(message.picture) == pictures
            assert {bool(re.search(fact, message.body)) for fact in facts} == {not pictures}
        assert ("Your cards" in hand.body) != pictures


def test_alt_text_changes_whenever_a_hands_picture_does():
    drawn = {}
    for table in match()[:-1]:
        picture = ROYAL_TURTLE.hand(scene_of(table, EN), table.play.view(0)).picture
        assert drawn.setdefault(picture.alt, picture.draw()) == picture.draw()


def test_a_payout_says_what_each_bet_scored_and_so_does_the_next_hand():
    table, race = first_payout()
    race = race.but(podium=(DUCK, TURTLE, SHEEP), bets=((DUCK, RABBIT),) * 4)
    payout = ROYAL_TURTLE.payout(scene_of(table, EN), race)
    assert f"Ⓐ **{table.names[0]}** · {race.scores[0]} so far" in payout.body
    assert f"{table.names[0]} bet on Duck, Rabbit and scored 5." in payout.picture.alt
    plain = ROYAL_TURTLE.payout(scene_of(table, EN, pictures=False), race)
    assert not plain.picture and plain.body.startswith("🥇🦆+5 🥈🐢+3 🥉🐑+2")
    scene = scene_of(table, EN)
    real = ROYAL_TURTLE.payout(scene_of(table, EN, pictures=False), first_payout()[1])
    assert real.body.partition("\n")[2] in ROYAL_TURTLE.hand(scene, table.play.view(2)).body


@LANGUAGES
def test_the_final_reveal_is_a_picture_whose_alt_text_has_every_point(words):
    table = match()[-1]
    ending = ROYAL_TURTLE.ending(scene_of(table, words), *table.record().replay())
    assert ending.picture.draw().startswith(b"\x89PNG") and len(ending.picture.alt) <= 1024
    for name, score in zip(table.names, table.play.public.scores, strict=True):
        assert sum(map(int, re.findall(rf"{name}\D+(\d+)", ending.picture.alt))) == score


@LANGUAGES
def test_a_long_run_is_told_in_one_line(words):
    strides = run((9, 9, 8, 9), (4, 1, 1, 1), (3, 5))
    table = match()[0]
    assert height(ROYAL_TURTLE.tell(scene_of(table, words), Ran(table=(), strides=strides))) == 1
