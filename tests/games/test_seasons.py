from datetime import datetime

import pytest

from games.seasons import Season


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("time", "year", "quarter", "end"),
    [
        ("2027-01-01T00:00:00Z", 2027, 1, "2027-04-01"),
        ("2027-03-31T23:59:59.999Z", 2027, 1, "2027-04-01"),
        ("2027-04-01T08:59:59+09:00", 2027, 1, "2027-04-01"),
        ("2027-04-01T00:00:00Z", 2027, 2, "2027-07-01"),
        ("2028-09-30T12:00:00Z", 2028, 3, "2028-10-01"),
        ("2028-12-31T23:59:59Z", 2028, 4, "2029-01-01"),
    ],
)
def test_a_season_is_a_quarter_in_utc(time, year, quarter, end):
    season = Season.at(at(time))
    assert (season.year, season.quarter, season.ends_at) == (year, quarter, at(f"{end}T00:00Z"))
    assert Season.at(season.ends_at) == season + 1
