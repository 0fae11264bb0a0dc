"""A board on a phone."""

import pytest

from bot.ui.board import MOST_LINES
from bot.ui.log import told
from bot.ui.message import height
from bot.ui.scene import scene_of
from tests.bot.ui.played import EN, KO, LOOKS, board_of, played

NAMES = ("Annabel", "Bo", "Cyprian", "Dominika", "김민준", "이서연", "Gus", "Hyun-woo")
TABLES = [
    *(("camelup", players, {"edition": edition}) for players in (4, 8) for edition in (1, 2)),
    ("royalturtle", 4, {"rounds": 3}),
]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("x" * 40, 1),
        (f"-# **{'x' * 19}** {'x' * 20}", 1),
        (f"{'x' * 20} {'x' * 20}", 2),
        (f"{'가' * 10} {'🐪' * 10}", 2),
        ("one\n\nthree", 3),
    ],
)
def test_lines_are_counted_as_they_wrap(text, lines):
    assert height(text) == lines


@pytest.mark.parametrize("words", [EN, KO], ids=["en", "ko"])
@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_a_board_fits_says_whose_turn_first_and_ends_with_the_last_move(
    game, players, options, words
):
    for table in played(game, NAMES[:players], **options)[:-1]:
        board, due = board_of(table, words), table.play.public.due
        assert board.text.startswith(
            ("▶️ **" + table.names[due[0]], "▶️ Waiting", "▶️ Everyone", "▶️ 모두")
        )
        assert board.body.endswith(told(LOOKS[game], scene_of(table, words), table.recent[-1]))
        assert sum(map(height, (board.text, board.title, board.body, board.footer))) <= MOST_LINES
