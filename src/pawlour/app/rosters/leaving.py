"""Whether a leaving date has passed, where 01/02 may be either month."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from pawlour.app.rosters.words import fold

_MONTHS = "jan|ene feb mar apr|abr may jun jul aug|ago sep oct nov dec|dic"
_YES = ("y", "yes", "true", "x", "1", "s", "si", "verdadero", "left", "baja")
_EXCELS_DAY_ZERO = date(1899, 12, 30)


def have_left(cells: Sequence[str], today: date) -> list[bool | None]:
    """For each cell of a column. None if it depends on which way round its date is."""
    both = [_readings(cell) for cell in cells]
    # A date that can be read only one way shows how they all are written.
    ways = {days.index(day) for days in both if None in days for day in days if day} or {0, 1}
    dates = [{day for way in ways if (day := days[way])} for days in both]
    # Some systems give everyone who stays the last day of the year.
    last = max(map(max, dates)) if dates and all(dates) else None
    end = last if sum(last in days for days in dates) > 1 else None
    answers: list[bool | None] = []
    for cell, days in zip(cells, dates, strict=True):
        passed = {day < today and end not in days for day in days} or {fold(cell) in _YES}
        answers.append(passed.pop() if len(passed) == 1 else None)
    return answers


def _readings(cell: str) -> tuple[date | None, date | None]:
    """With the day first, and with the month first."""
    text = fold(cell)
    day: date | None
    if re.fullmatch(r"[3-6]\d{4}( \d+)?", text):
        return (day := _EXCELS_DAY_ZERO + timedelta(int(text[:5]))), day
    if found := re.match(r"((?:19|20)\d\d) ?(\d\d?) ?(\d\d?)(?!\d)", text):
        return (day := _date(*map(int, found.groups()))), day
    numbers = [int(each) for each in re.findall(r"\d{1,4}", text)]
    for month, name in enumerate(_MONTHS.split(), 1):
        if numbers and re.search(rf"(?<![a-z])({name})", text):
            of_month, year = numbers[:2] if len(numbers) > 1 else (28, numbers[0])
            return (day := _date(year, month, of_month)), day
    if len(numbers) < 3:
        return None, None
    first, second, year = numbers[:3]
    return _date(year, second, first), _date(year, first, second)


def _date(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        found = date(year + 2000 if year < 100 else year, month, day)
        return found if found.year > 1970 else None  # Earlier ones stand for "none".
    return None
