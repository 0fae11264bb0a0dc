import subprocess
import sys
import weakref
import zlib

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


@pytest.mark.parametrize("name", LOOKS)
def test_a_png_from_bands_of_earlier_boards_has_the_pixels_of_its_own(name):
    for state, events in random_game(name, 4, seed=5)[1][:25]:
        drawn = LOOKS[name].scene.draw(state.public, events)
        assert opened(drawn.png()).tobytes() == drawn.image.tobytes()


def test_stamps_may_cross_any_edge():
    drawn = ART.paint("", (90, 130))
    for point in ((0, 0), (90, 130), (45, 60), (45, -90), (45, 400)):
        drawn.stamp(use("trophy"), point)
    assert opened(drawn.png()).tobytes() == drawn.image.tobytes()


def test_joined_canvases_make_one_stream_that_zlib_accepts():
    upper, lower = ART.paint(use("desert"), (101, 67)), ART.paint(figures(7, 20, 20), (101, 45))
    joined = upper.png(lower)
    assert opened(joined).tobytes() == upper.image.tobytes() + lower.image.tobytes()
    # Pillow stops reading at the last pixel; a browser checks the end of the stream too.
    stream = joined[joined.index(b"IDAT") + 4 : joined.index(b"IEND") - 8]
    assert len(zlib.decompress(stream)) == (101 + 1) * (67 + 45)


def test_only_the_bands_that_changed_are_encoded_again(monkeypatch):
    encoded, band = [], canvas.band
    monkeypatch.setattr(canvas, "band", lambda image: encoded.append(image) or band(image))
    drawn = ART.paint("", (40, 400))
    drawn.png()
    encoded.clear()
    drawn.stamp(box(-2, -2, 4, 4, INK), (20, 100))
    assert drawn.png() == drawn.copy().png()
    assert len(encoded) == 1


def test_a_picture_that_is_painted_once_is_not_kept():
    drawn = ART.paint("", (40, 40))
    drawn.png()
    pixels = weakref.ref(drawn._backdrop.image)
    del drawn
    assert pixels() is None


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
    (width, height), (x, y) = canvas._CELL, canvas._ORIGIN
    for piece in (*look.scene.sprites(), *look.cards.SPRITES):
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
