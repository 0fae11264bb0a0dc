import pytest

from bot.ui.drawing import chart
from tests.bot.ui.drawing.positions import all_told_apart, changed, opened


def drawn(chances, payouts=(), mistakes=()):
    return chart.chance_chart(chances, payouts, mistakes, seat=0)


def test_lines_and_stages_show_without_colour():
    up, down = (0, 0.5, 1), (1, 0.5, 0)
    assert all_told_apart([drawn(up), drawn(down), drawn(up, payouts=[1, 2])])


def test_each_mistake_has_its_own_pin_even_where_they_crowd():
    flat = [0.98] * 100
    marked = ([], [50], [50, 51], [50, 51, 52], [52, 51, 50])
    assert len({drawn(flat, mistakes=each) for each in marked}) == len(marked)
    _, top, _, bottom = changed(drawn(flat), drawn(flat, mistakes=[50, 51, 52]))
    assert top > 0 and bottom - top > 3 * 44


@pytest.mark.parametrize("result", [0, 1])
def test_a_line_that_ends_at_the_top_or_the_bottom_stays_in_the_picture(result):
    picture = drawn((0.5, result))
    _, top, right, bottom = changed(drawn((0.5, 0.5)), picture)
    assert top > 0 and right < opened(picture).width and bottom < opened(picture).height


def test_only_the_impossible_and_the_certain_read_as_such():
    chances = (0, 0.001, 0.5, 0.999, 1)
    assert [chart.percent(chance) for chance in chances] == ["0%", "<1%", "50%", ">99%", "100%"]
