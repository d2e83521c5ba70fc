"""An evening as people type it: 2026-03-06, 6/3, 6 maart, March 6th, friday, gisteren."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from core.stats.periods import evening_of
from render.words import Words, languages

FIRST_YEAR = 2000


def read_evening(typed: str, now: float, zone: str) -> date | None:
    """Without a year, or as a weekday, it is the latest such day. Numbers are read day first."""
    tonight, today = evening_of(now, zone), datetime.fromtimestamp(now, ZoneInfo(zone)).date()
    said = re.findall(r"[^\W\d]+", typed.casefold())
    numbers = [int(digits) for digits in re.findall(r"\d{1,4}", typed)]
    if numbers:
        months = [month for word in said if (month := _months().get(word))]
        return _by_numbers(numbers, months[0] if months else None, today)
    if " ".join(said) in _phrases("tonight"):
        return tonight
    if " ".join(said) in _phrases("yesterday"):
        return today - timedelta(days=1)
    weekdays = (_weekdays()[word] for word in said if word in _weekdays())
    return next((tonight - timedelta(days=(tonight.weekday() - weekday) % 7) for weekday in weekdays), None)


def _by_numbers(numbers: list[int], month: int | None, today: date) -> date | None:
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
    return next(
        (day for day in days if day <= today), days[0] if days and days[0].year <= today.year + 1 else None
    )


def _days(year: int, first: int, second: int) -> Iterator[date]:
    day, month = (first, second) if second <= 12 else (second, first)
    with suppress(ValueError):
        yield date(year, month, day)


@cache
def _phrases(key: str) -> frozenset[str]:
    return frozenset(
        phrase for language in languages() for phrase in Words(language)(f"stats.reading.{key}").split(", ")
    )


@cache
def _months() -> dict[str, int]:
    return _names("months")


@cache
def _weekdays() -> dict[str, int]:
    named = _names("days")
    return named | {name + ending: day for name, day in named.items() for ending in ("avond", "nacht")}


def _names(calendar: str) -> dict[str, int]:
    return {
        name.casefold().rstrip("."): number
        for language in languages()
        for width in ("wide", "abbreviated")
        for number, name in getattr(Words(language).locale, calendar)["format"][width].items()
    }
