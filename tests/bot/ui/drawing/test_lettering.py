import pytest
from PIL import ImageChops

from bot.ui.drawing.canvas import PLAIN
from bot.ui.drawing.lettering import drawable, write_name
from bot.ui.drawing.svg import PAPER, box


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        *((name, name) for name in ("Zoë Nguyễn", "Дмитрий", "김민수", "さくらサクラ", "龍马")),
        ("Łukasz", "Lukasz"),
        ("𝓑𝓸", "Bo"),
        ("🌸 Mina 🌸", "Mina"),
        ("🎉🐢", "tada turtle"),
        ("محمد", "mhmd"),
    ],
)
def test_a_name_is_drawn_in_letters_that_the_font_has(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize("centred", [False, True])
@pytest.mark.parametrize("name", ["Ann", "W" * 32, "김" * 32])
def test_a_name_ends_inside_its_room(name, centred):
    blank = PLAIN.paint(box(0, 0, 400, 100, PAPER, 0), (400, 100))
    write_name(canvas := blank.copy(), name, (200 if centred else 100, 50), 200, centred)
    left, _, right, _ = ImageChops.difference(blank.image, canvas.image).getbbox()
    assert 100 <= left < right < 300 and right - left > 50
