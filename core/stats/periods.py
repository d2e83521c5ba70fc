"""The stretches of time that a board can cover. An evening runs from noon to noon."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum, auto
from zoneinfo import ZoneInfo

NOON = time(12)
SHORTEST_EVENING = 6 * 3600


class Span(StrEnum):
    TONIGHT = auto()
    MONTH = auto()
    SEASON = auto()
    ALL = auto()


@dataclass(frozen=True, slots=True)
class Season:
    number: int = 1
    began_at: float = 0
    ended_at: float | None = None


@dataclass(frozen=True, slots=True)
class Period:
    span: Span
    key: str
    """The key under which the period's totals are stored."""
    began_at: float = 0
    day: date | None = None
    """An evening's date, or the first of a month."""
    season: Season | None = None

    def seconds_of(self, since: float, now: float) -> int:
        """How much of the time between these moments falls in this period."""
        until = self.season.ended_at if self.season and self.season.ended_at else now
        return max(0, int(until) - int(max(since, self.began_at)))

    @classmethod
    def evening(cls, day: date, zone: str) -> "Period":
        return cls(Span.TONIGHT, f"evening:{day}", evening_span(day, zone)[0], day)

    @classmethod
    def month(cls, day: date, zone: str) -> "Period":
        """A month is its evenings, so the small hours of the first belong to the month before."""
        first = day.replace(day=1)
        return cls(Span.MONTH, f"month:{first:%Y-%m}", evening_span(first, zone)[0], first)

    @classmethod
    def of_season(cls, season: Season) -> "Period":
        return cls(Span.SEASON, f"season:{season.number}", season.began_at, season=season)


ALL_TIME = Period(Span.ALL, "all")


def evening_of(moment: float, zone: str) -> date:
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    return local.date() - timedelta(days=local.time() < NOON)


def evening_span(day: date, zone: str) -> tuple[float, float]:
    """An evening's start and end. It follows the wall clock, so it lasts 23 or 25 hours when the clocks change."""
    noon = datetime.combine(day, NOON, ZoneInfo(zone))
    return noon.timestamp(), (noon + timedelta(days=1)).timestamp()


def end_of_evening(moment: float, zone: str) -> float:
    """When something expires that lasts an evening. If it begins in the morning, it lasts through the next one."""
    return evening_span(evening_of(moment + SHORTEST_EVENING, zone), zone)[1]
