"""A month of the daily board."""

import re
from typing import NamedTuple

from lusoria.core import streaks
from lusoria.core.streaks import day_number
from lusoria.games.mines.daily import date_from
from lusoria.games.mines.page.play import daily
from lusoria.ui.context import Context

NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_CLEARED_IN = re.compile(r"Cleared in ([0-9]{1,9}\.[0-9]+) s")
_MEAN_MONTH = 365.2425 / 12


class Day(NamedTuple):
    date: str
    is_tried: bool
    seconds: float | None
    """Those of its first win."""


class Month(NamedTuple):
    number: int
    """The months since the year 0 began."""
    days: tuple[Day, ...]
    today: str
    streak: int

    @property
    def title(self) -> str:
        return f"{NAMES[self.number % 12]} {self.number // 12}"

    @property
    def blanks(self) -> int:
        """The days of its first week, from Monday, that belong to the month before."""
        return (_first_day(self.number) - 1) % 7


def month(context: Context, number: int | None = None) -> Month:
    """This month, or that of `number` if it is earlier."""
    latest = int(context.today[:4]) * 12 + int(context.today[5:7]) - 1
    number = latest if number is None else max(12, min(number, latest))
    dates = filter(day_number, (_date(number, day) for day in range(1, 32)))
    streak = streaks.length(context.stored(streaks.KEY), context.today)
    return Month(number, tuple(_day(context, date) for date in dates), context.today, streak)


def days_before(date: str, days: int) -> str:
    """
    >>> days_before("2028-03-01", 1), days_before("2027-01-01", 365)
    ('2028-02-29', '2026-01-01')
    """
    wanted = (day_number(date) or 0) - max(days, 0)
    number = 13 + int(wanted / _MEAN_MONTH)
    while _first_day(number) > wanted:
        number -= 1
    return _date(number, wanted - _first_day(number) + 1)


def _day(context: Context, date: str) -> Day:
    progress = daily.progress(context, date_from(date))
    if (old := daily.parse(context.stored(daily.FIRST_RELEASES_KEY))) and old.date == progress.date:
        progress = progress.merged(old)
    cleared = _CLEARED_IN.search(progress.result)
    return Day(date, progress.tries > 0, float(cleared[1]) if cleared else None)


def _date(number: int, day: int) -> str:
    return f"{number // 12:04}-{number % 12 + 1:02}-{day:02}"


def _first_day(number: int) -> int:
    return day_number(_date(number, 1)) or 0
