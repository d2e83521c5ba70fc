"""An evening as people type it: 2026-03-06, 6/3, 6 maart, March 6th, last friday, gisteren om 21.10."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from itertools import combinations, pairwise
from zoneinfo import ZoneInfo

from core.stats.periods import evening_of
from render.text.typed.vocabulary import LONGEST_TYPED, bare, read_number, vocabulary
from render.words import Words, languages

FIRST_YEAR = 2000
SHORTEST_NAME = 3
"""Letters of a month or a weekday that are enough."""

_DATE_OR_TIME = re.compile(r"(?<![\d./-])\d{1,2}\.\d\d(?![./-]?\d)")
"""21.10 is a date, unless the rest of the text says which day it is."""


def read_evening(typed: str, now: float, zone: str) -> date | None:
    """Without a year, or as a weekday, it is the latest such day. Numbers are read day first."""
    tonight, today = evening_of(now, zone), datetime.fromtimestamp(now, ZoneInfo(zone)).date()
    text = _time_of_day().sub(" ", typed[:LONGEST_TYPED].casefold())
    said = [bare(word) for word in re.findall(r"[^\W\d]+|\d{1,4}", text)]
    month, weekday = _named(_names("months"), said), _named(_weekdays(), said)
    if day := _counted_back(said, weekday, tonight, today):
        return day if day.year >= FIRST_YEAR else None
    numbers = re.findall(r"\d{1,4}", _DATE_OR_TIME.sub(" ", text) if month else text)
    day = _by_numbers(list(map(int, numbers)), month, today) if numbers else None
    only_a_time = not month and not re.search(r"\d", _DATE_OR_TIME.sub("", text))
    if weekday is None or not only_a_time or (day and day.weekday() == weekday):
        return day
    latest = tonight - timedelta(days=_says("last", said))
    return latest - timedelta(days=(latest.weekday() - weekday) % 7)


def _counted_back(said: list[str], weekday: int | None, tonight: date, today: date) -> date | None:
    """Yesterday, three days ago, last week, or the Saturday of last week."""
    days, weeks = _ago("days", said), _ago("weeks", said)
    if _says("day_before_yesterday", said):
        day = today - timedelta(days=2)
    elif _says("yesterday", said):
        day = today - timedelta(days=1)
    elif days:
        day = today - timedelta(days=days)
    elif weeks and weekday is not None:
        day = today + timedelta(days=weekday - today.weekday())
    elif weeks or _says("tonight", said):
        day = tonight
    else:
        return None
    return day - timedelta(weeks=weeks)


def _ago(unit: str, said: list[str]) -> int:
    known = vocabulary()
    for count, name in pairwise(said):
        if name in known.units[unit]:
            if _says("ago", said):
                return read_number(count) or int(count in known.articles)
            return int(count in known.dates["last"])
    return 0


def _says(key: str, said: list[str]) -> bool:
    phrases = ("".join(said[start:end]) for start, end in combinations(range(len(said) + 1), 2))
    return not vocabulary().dates[key].isdisjoint(phrases)


def _named(names: dict[str, int], said: list[str]) -> int | None:
    return next((names[word] for word in said if word in names), None)


def _by_numbers(numbers: list[int], month: int | None, today: date) -> date | None:
    """The latest such day up to today, or else one that is to come this year or the next."""
    if len(numbers) == 2 and numbers[0] >= FIRST_YEAR and numbers[1] > 100:  # 20260306
        numbers[1:] = divmod(numbers[1], 100)
    if numbers[0] >= FIRST_YEAR:
        numbers.reverse()
    if month:
        numbers.insert(1, month)
    if len(numbers) not in (2, 3):
        return None
    years = [year + FIRST_YEAR * (year < 100) for year in numbers[2:]] or [today.year, today.year - 1]
    days = [day for year in years for day in _days(year, *numbers[:2]) if day.year >= FIRST_YEAR]
    past = [day for day in days if day <= today]
    coming = [day for day in days if day.year <= today.year + 1]
    return next(iter(past or coming), None)


def _days(year: int, first: int, second: int) -> Iterator[date]:
    day, month = (first, second) if second <= 12 else (second, first)
    with suppress(ValueError):
        yield date(year, month, day)


@cache
def _time_of_day() -> re.Pattern[str]:
    at, hour = ("|".join(map(re.escape, vocabulary().dates[key])) for key in ("at", "hour"))
    return re.compile(
        rf"""(?<![\d./-]) \d\d? ([.:]\d\d)? \s* ({hour}) (\d\d)? \b  # 21u10, 9.30 pm
        | \d\d? (:\d\d)+                                           # 21:10
        | \b ({at}) \s* \d\d? (\.\d\d (?![./-]?\d) | \W*$)         # om 21.10, at 9""",
        re.VERBOSE,
    )


@cache
def _weekdays() -> dict[str, int]:
    endings = ("", *vocabulary().dates["evening"])
    return {name + ending: day for name, day in _names("days").items() for ending in endings}


@cache
def _names(calendar: str) -> dict[str, int]:
    """In full, as the language abbreviates them, and cut short anywhere: sep, sept, septem."""
    return {
        bare(name)[:letters]: number
        for language in languages()
        for width in ("wide", "abbreviated")
        for number, name in getattr(Words(language).locale, calendar)["format"][width].items()
        for letters in range(SHORTEST_NAME, max(SHORTEST_NAME, len(name)) + 1)
    }
