"""Days in a row. They are stored as dates with spaces between, such as "2026-12-24 2026-12-25"."""

import re

KEY = "streak"
"""Where a game with a daily puzzle stores the days on which it was solved."""
_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")


def day_number(date: str) -> int | None:
    """A number that rises by one each day, or None for what is no date.

    `datetime` would do it, but reads the clock and is not among the modules that the page loads.

    >>> day_number("2028-03-01") - day_number("2028-02-28"), day_number("2027-02-29")
    (2, None)
    """
    found = _DATE.fullmatch(date)
    if found is None:
        return None
    year, month, day = map(int, found.groups())
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    lengths = (31, 28 + is_leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    if not (year and 1 <= month <= 12 and 1 <= day <= lengths[month - 1]):
        return None
    past = year - 1
    return past * 365 + past // 4 - past // 100 + past // 400 + sum(lengths[: month - 1]) + day


def length(days: str | None, today: str) -> int:
    """The days in a row up to today, or up to yesterday while today is still to be played.

    >>> length("2026-12-29 2026-12-31 2027-01-01", today="2027-01-02")
    2
    """
    solved, last = set(map(day_number, (days or "").split())), day_number(today) or 0
    last -= last not in solved
    return next(count for count in range(len(solved) + 1) if last - count not in solved)


def merged(days: str | None, more: str | None) -> str:
    return " ".join(sorted(filter(day_number, {*f"{days or ''} {more or ''}".split()})))
