import subprocess
import sys

import pytest
import resvg_py

from bot.games.camelup import pictures as camelup
from bot.games.royalturtle import pictures as royalturtle
from bot.ui.drawing import canvas
from bot.ui.drawing.svg import INK, box, figures, use
from tests.bot.ui.drawing.positions import opened, random_game

LOOKS = {"camelup": camelup, "royalturtle": royalturtle}
ART = camelup.pieces.ART


def test_a_png_decodes_to_the_pixels_that_were_drawn():
    drawn = ART.paint(use("desert") + figures(123, 50, 30), (101, 67))
    opened(drawn.png()).verify()
    assert opened(drawn.png()).convert("RGB").tobytes() == drawn.image.convert("RGB").tobytes()


def test_a_stamp_lands_on_its_point_and_spares_the_original():
    blank = ART.paint("", (40, 40))
    stamped = blank.copy()
    stamped.stamp(box(-2, -3, 4, 6, INK, 0), (10, 20))
    ground = blank.image.getpixel((0, 0))
    assert stamped.image.point(lambda index: index != ground).getbbox() == (8, 17, 12, 23)
    assert len(blank.image.getcolors()) == 1


@pytest.mark.parametrize("sign", "0123456789+−%<>?")
def test_every_sign_has_a_glyph(sign):
    assert ART.sprite(figures(sign)).mask.getbbox()


@pytest.mark.parametrize("look", LOOKS.values())
def test_a_palette_leaves_the_last_index_for_transparency(look):
    assert len(look.pieces.ART.palette) // 3 < 256


@pytest.mark.parametrize("look", LOOKS.values())
def test_every_piece_is_drawn_whole(look):
    (width, height), (x, y) = canvas._CELL, canvas._ORIGIN
    for piece in (*look.scene.sprites(), *look.cards.SPRITES):
        image, mask, left, top = look.pieces.ART.sprite(piece)
        assert mask.getbbox(), piece
        assert 0 < x + left < width - image.width, piece
        assert 0 < y + top < height - image.height, piece


@pytest.mark.parametrize(("name", "players"), [("camelup", 8), ("royalturtle", 3)])
def test_once_warm_boards_are_small_and_render_nothing(name, players, monkeypatch):
    look = LOOKS[name]
    monkeypatch.setattr(look.pieces.ART, "_sprites", {})
    look.warm()
    monkeypatch.delattr(resvg_py, "svg_to_bytes")
    for seed in range(2):
        for state, events in random_game(name, players, seed)[1]:
            assert len(look.board(state.public, events)) <= 60_000


@pytest.mark.parametrize("look", LOOKS.values())
def test_each_lesson_is_a_small_picture_of_its_own(look):
    pictures = {look.lesson(name) for name in look.LESSONS}
    assert len(pictures) == len(look.LESSONS)
    assert all(opened(picture).width == 800 and len(picture) <= 60_000 for picture in pictures)


def test_drawing_does_not_load_numpy():
    program = (
        "import sys; from bot.games.camelup import pictures as camelup;"
        "from bot.games.royalturtle import pictures as royalturtle;"
        "camelup.lesson('race'); royalturtle.lesson('race'); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
