"""What boards, hands and results say."""

import re

import pytest

from bot.tables.notation import read_move
from bot.ui.message import Select
from bot.ui.result import standings
from bot.ui.rules import rules_page
from bot.ui.scene import scene_of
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


def offered(table, message):
    """The moves on a message, and on each private panel that it opens."""
    view, scene, look = view_due(table), scene_of(table, EN), LOOKS[table.game.name]
    for row in message.rows:
        if isinstance(row, Select):
            yield from ((*row.control.args, option.value) for option in row.options)
    for control in (button.control for button in buttons(message) if not button.disabled):
        if control.verb == "move":
            yield control.args
        elif control.verb in ("panel", "hand"):
            yield from offered(table, look.panel(scene, view, control.arg(0)))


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


@pytest.mark.parametrize(
    ("game", "start", "options"), [("camelup", 3, {}), ("royalturtle", 0, {"rounds": 3})]
)
@pytest.mark.parametrize("seed", range(3))
def test_the_standings_explain_every_coin_and_point(game, start, options, seed):
    last = played(game, seed=seed, **options)[-1]
    body = standings(finished(last), LOOKS[game], EN, pictures=game == "camelup").body
    for name, score in zip(last.names, last.play.public.scores, strict=True):
        [account] = re.findall(rf"\*\*{name}\*\* · \*\*{score}\*\* .*\n(.*)", body)
        assert max(0, start + total(account)) == score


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
    pages = (rules_page(look, n, EN, False).body for n in range(len(look.rules_pages)))
    stated = " ".join(page.partition("⚖️")[2] for page in pages)
    assert not [ruling for ruling in rulings if ruling not in stated]
