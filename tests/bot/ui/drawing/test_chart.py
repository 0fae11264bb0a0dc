import pytest

from bot.ui.drawing import chart, marks
from bot.ui.drawing.canvas import PLAIN
from tests.bot.ui.drawing.positions import all_told_apart, changed


def drawn(*series, **axes):
    lines = [
        chart.Line(values, colour, marks.seat(seat, colour))
        for seat, (values, colour) in enumerate(zip(series, marks.SEAT_COLOURS, strict=False))
    ]
    return PLAIN.paint(chart.line_chart(lines, **axes), chart.SIZE).png()


def test_lines_and_stages_show_without_colour():
    up, down = (0, 0.5, 1), (1, 0.5, 0)
    assert all_told_apart([drawn(up, down), drawn(down, up), drawn(up, down, stage_ends=[1])])


@pytest.mark.parametrize("value", [0, 1])
def test_eight_lines_that_end_together_keep_their_emblems_in_the_picture(value):
    _, top, right, bottom = changed(drawn(), drawn(*[(0.5, value)] * 8))
    assert top > 0 and right < chart.SIZE[0] and bottom < chart.SIZE[1]


def test_only_the_impossible_and_the_certain_read_as_such():
    chances = (0, 0.001, 0.5, 0.999, 1)
    assert [chart.percent(chance) for chance in chances] == ["0%", "<1%", "50%", ">99%", "100%"]
