"""What boards, hands and results say."""

import re
from random import Random

import pytest

from bot.games.camelup.pieces import EMOJI
from bot.games.royalturtle.pieces import strides_line
from bot.tables.notation import read_move
from bot.tables.table import Seat
from bot.ui import guide
from bot.ui.message import Select
from bot.ui.scene import scene_of
from bot.ui.standings import standings
from games.camelup.events import LegPaid
from games.camelup.track import CAMELS, ranking
from games.royalturtle.run import run
from tests.bot.ui.played import (
    EN,
    KO,
    LOOKS,
    board_of,
    buttons,
    finished,
    lobby_of,
    played,
    view_due,
)

CAMEL_UP, ROYAL_TURTLE = LOOKS.values()


def offered(table, message):
    """The moves on a message, and on each private panel that it opens."""
    view, scene, look = view_due(table), scene_of(table, EN), LOOKS[table.game.name]
    for row in message.rows:
        if isinstance(row, Select):
            yield from ((*row.control.words, option.value) for option in row.options)
    for control in (button.control for button in buttons(message) if not button.disabled):
        if control.verb == "move":
            yield control.words
        elif control.verb in ("panel", "hand"):
            yield from offered(table, look.panel(scene, view, control.word(0)))


def total(text):
    return sum(int(number.replace("−", "-")) for number in re.findall(r"[+−]\d+", text))


@pytest.mark.parametrize("game", LOOKS)
def test_the_board_and_its_panels_offer_every_legal_move_and_no_other(game):
    for table in played(game)[:-1]:
        view = view_due(table)
        moves = {read_move(table.game, view.seat, w) for w in offered(table, board_of(table))}
        assert moves == set(table.game.moves(view))


@pytest.mark.parametrize("game", LOOKS)
def test_changing_the_secrets_changes_nothing_on_the_board(game):
    tables = played(game)[:-1]
    for table in tables[len(tables) // 2 :: 4]:
        secrets = table.play.secrets
        other = table.but(state=table.play.but(secrets=secrets[1:] + secrets[:1]))
        assert other.play != table.play
        assert board_of(other) == board_of(table)
        assert board_of(other).picture.draw() == board_of(table).picture.draw()


@pytest.mark.parametrize("words", [EN, KO], ids=["en", "ko"])
@pytest.mark.parametrize("game", LOOKS)
def test_a_lobby_says_in_two_lines_what_the_game_is(game, words):
    assert len(board_of(lobby_of(game), words).body.split("\n\n")[0].splitlines()) == 2


def test_a_full_royal_turtle_lobby_points_to_camel_up():
    lobby = lobby_of("royalturtle")
    assert "Camel Up" not in board_of(lobby).body
    assert "Camel Up seats eight" in board_of(lobby.but(seats=(*lobby.seats, Seat()))).body


def test_a_tickets_button_shows_what_it_pays():
    seen = set()
    for table in played("camelup", seed=1, choose=lambda moves, rng: rng.choice(moves[:2]))[:-1]:
        for camel, button in zip(CAMELS, board_of(table).rows[1], strict=True):
            value = table.play.public.top_ticket(camel)
            assert (button.emoji, button.disabled) == (EMOJI[camel], not value)
            assert button.label == (f"Pays {value}" if value else "Gone")
            seen.add(value)
    assert seen == {5, 3, 2, None}


def test_the_emoji_track_lists_the_camels_from_first_to_last():
    for table in played("camelup"):
        message = board_of(table, lacks=("attach_files",))
        track = message.body.split("Still to roll")[0]
        assert message.picture is None
        in_order = sorted(CAMELS, key=lambda camel: track.index(EMOJI[camel]))
        assert in_order == list(ranking(table.play.public.track))


def test_a_pictures_alt_text_gives_the_position():
    table = played("camelup")[20]
    alt = board_of(table).picture.alt
    for camel, space in table.play.public.track:
        assert re.search(rf"Space {space}: [\w, ]*{camel.title()}", alt)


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


@pytest.mark.parametrize("seed", range(3))
def test_a_legs_payout_adds_up_for_each_player(seed):
    last = played("camelup", seed=seed)[-1]
    for paid in (e for e in last.record().replay()[1] if isinstance(e, LegPaid)):
        accounts = CAMEL_UP.payout(scene_of(last, EN), paid).body.splitlines()[2:]
        for line, purse in zip(accounts, paid.purses, strict=True):
            assert f"{purse.before} → **{purse.after}**" in line
            assert max(0, purse.before + total(line)) == purse.after
            assert ("stops at 0" in line) == (purse.before + total(line) < 0)


@pytest.mark.parametrize(
    ("game", "start", "options"), [("camelup", 3, {}), ("royalturtle", 0, {"rounds": 3})]
)
@pytest.mark.parametrize("seed", range(3))
def test_the_standings_explain_every_coin_and_point(game, start, options, seed):
    last = played(game, seed=seed, **options)[-1]
    body = standings(finished(last), LOOKS[game], EN).body
    for name, score in zip(last.names, last.play.public.scores, strict=True):
        [account] = re.findall(rf"\*\*{name}\*\* · \*\*{score}\*\* .*\n(.*)", body)
        assert max(0, start + total(account)) == score


def test_the_standings_reveal_every_prediction():
    last = played("camelup")[-1]
    body = standings(finished(last), CAMEL_UP, EN).body
    for name, secret in zip(last.names, last.play.secrets, strict=True):
        [account] = re.findall(rf"\*\*{name}\*\* · .*\n(.*)", body)
        assert secret.predicted
        assert {camel for camel in CAMELS if EMOJI[camel] in account} == set(secret.predicted)


@pytest.mark.parametrize(
    ("game", "rulings"),
    [
        ("camelup", ["random order", "debt", "spaces 2 to 16", "change the space or the side"]),
        (
            "royalturtle",
            [
                "same time",
                "no passing",
                "count towards",
                "shared lead",
                "share the win",
                "next seat",
            ],
        ),
    ],
)
def test_the_rules_state_each_ruling(game, rulings):
    look = LOOKS[game]
    pages = (guide.rules_page(look, n, EN, False).body for n in range(len(look.rules_pages)))
    stated = " ".join(page.partition("⚖️")[2] for page in pages)
    assert not [ruling for ruling in rulings if ruling not in stated]
