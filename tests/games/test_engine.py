import pytest
from pydantic import ValidationError

from games.engine import Frozen, Level


class Sample(Frozen):
    count: int = 0
    seats: tuple[int, ...] = ()
    level: Level = Level.EASY


def test_but_changes_a_copy():
    sample = Sample(count=1)
    assert sample.but(seats=(2,), level=Level.HARD) == Sample(count=1, seats=(2,), level=Level.HARD)
    assert sample == Sample(count=1)


@pytest.mark.parametrize(
    "changes", [{"cuont": 1}, {"count": "1"}, {"count": None}, {"seats": [1]}, {"level": "hard"}]
)
def test_but_refuses_a_misspelt_field_or_a_wrong_type(changes):
    with pytest.raises(ValidationError):
        Sample().but(**changes)
