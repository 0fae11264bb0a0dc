import pytest

from bot.games.camelup.pictures import odds_chart
from bot.ui.drawing.chart import percent
from games.camelup.edition import EDITIONS
from tests.bot.ui.drawing.positions import changed


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.0001, "<1%"), (0.339, "34%"), (0.9999, ">99%"), (1 - 1e-12, "100%")],
)
def test_rounding_never_makes_a_chance_look_certain(chance, text):
    assert percent(chance) == text


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=list(EDITIONS))
def test_each_kind_of_odds_has_a_column_and_each_racer_a_row(edition):
    even = dict.fromkeys(edition.racers, (0.2,) * 4)

    def bounds(camel, column):
        row = tuple(1 if each == column else 0.2 for each in range(4))
        return changed(odds_chart(even), odds_chart(even | {camel: row}))

    across = [edge for column in range(4) for edge in bounds(edition.racers[0], column)[::2]]
    down = [edge for camel in edition.racers for edge in bounds(camel, 0)[1::2]]
    assert across == sorted(across) and down == sorted(down)
