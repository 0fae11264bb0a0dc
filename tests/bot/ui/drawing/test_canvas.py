import subprocess
import sys

import pytest
import resvg_py

from bot.games.camelup import pictures as camelup
from bot.games.royalturtle import pictures as royalturtle
from bot.ui.drawing import canvas
from bot.ui.drawing.svg import INK, box, figures, use
from tests.bot.ui.drawing.positions import changed, opened, random_game

LOOKS = {"camelup": camelup, "royalturtle": royalturtle}
ART = camelup.pieces.ART


def test_a_png_decodes_to_the_pixels_that_were_drawn():
    drawn = ART.paint(use("desert") + figures(123, 50, 30), (101, 67))
    opened(drawn.png()).verify()
    assert opened(drawn.png()).convert("RGB").tobytes() == drawn.image.convert("RGB").tobytes()


def test_stamps_may_cross_any_edge():
    drawn = ART.paint("", (90, 130))
    for point in ((0, 0), (90, 130), (45, 60), (45, -90), (45, 400)):
        drawn.stamp(use("trophy"), point)
    assert opened(drawn.png()).tobytes() == drawn.image.tobytes()


def test_canvases_are_joined_from_top_to_bottom():
    upper, lower = ART.paint(use("desert"), (101, 67)), ART.paint(figures(7, 20, 20), (101, 45))
    joined = upper.png(lower)
    assert opened(joined).tobytes() == upper.image.tobytes() + lower.image.tobytes()


def test_written_signs_stand_where_figures_would():
    written = ART.paint("", (120, 40))
    written.write("−1 7%", (60, 20), 30)
    painted, blank = (ART.paint(m, (120, 40)).png() for m in (figures("−1 7%", 60, 20, 30), ""))
    assert changed(written.png(), blank) == pytest.approx(changed(painted, blank), abs=1.5)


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
    (width, height), (x, y) = canvas.CELL, canvas.ORIGIN
    panels = camelup.panels.SPRITES if look is camelup else ()
    for piece in (*look.board_picture.sprites(), *panels):
        sprite = look.pieces.ART.sprite(piece)
        assert sprite.mask.getbbox(), piece
        assert 0 < x + sprite.left < width - sprite.image.width, piece
        assert 0 < y + sprite.top < height - sprite.image.height, piece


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
