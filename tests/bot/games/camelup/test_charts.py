import pytest

from bot.games.camelup.pictures.charts import odds_chart, percent
from games.camelup.track import CAMELS
from tests.bot.ui.drawing.positions import changed

EVEN = dict.fromkeys(CAMELS, 0.2)


def sure(winner):
    return {camel: float(camel is winner) for camel in CAMELS}


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.0001, "<1%"), (0.339, "34%"), (0.9999, ">99%"), (1 - 1e-12, "100%")],
)
def test_rounding_never_makes_a_chance_look_certain(chance, text):
    assert percent(chance) == text


def test_each_kind_of_odds_has_a_column_in_order():
    even = odds_chart(*[EVEN] * 4)
    edges = []
    for column in range(4):
        odds = [sure(CAMELS[0]) if each == column else EVEN for each in range(4)]
        edges += changed(even, odds_chart(*odds))[::2]
    assert edges == sorted(edges)
