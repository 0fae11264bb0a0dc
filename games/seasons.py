"""Seasons: the quarters of the year, in UTC."""

from datetime import UTC, datetime
from typing import Self


class Season(int):
    """Counts quarters from the year 0, so that seasons sort, and can be stored, as numbers."""

    @classmethod
    def at(cls, time: float) -> Self:
        day = datetime.fromtimestamp(time, UTC)
        return cls(day.year * 4 + (day.month - 1) // 3)

    @property
    def year(self) -> int:
        return self // 4

    @property
    def quarter(self) -> int:
        """From 1."""
        return self % 4 + 1

    @property
    def ends_at(self) -> int:
        """The first moment of the next season."""
        year, quarter = divmod(self + 1, 4)
        return int(datetime(year, 3 * quarter + 1, 1, tzinfo=UTC).timestamp())
