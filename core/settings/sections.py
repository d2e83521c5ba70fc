"""The settings that belong to no one game. Each game declares its own in its `rules.py`."""

import re
from dataclasses import dataclass
from functools import cache
from zoneinfo import available_timezones

from core.settings.declaration import Layer, choice, number, switch, text

_OFFSET = re.compile(r"(?:utc|gmt)?([-+−–])([0-9]{1,2})(?:[:.]?00)?")
_WEB_ADDRESS = re.compile(
    r"(?i)(?P<scheme>https?://)?(?P<host>(?:[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(?::(?P<port>[0-9]{1,5}))?)"
    r"(?P<path>(?:/[a-z0-9._~-]+)*?)(?:/live)?/?"
)
USUAL_LIVE_PORT = 8422


def _language_code(typed: str) -> str | None:
    """Only the shape is checked here. The dealer is told which languages the catalogues have."""
    code = re.fullmatch(r"(auto|[a-z]{2})(?:[-_]([a-z]{2}))?", typed.casefold())
    return code and (f"{code[1]}-{code[2].upper()}" if code[2] else code[1])


def _time_zone(typed: str) -> str | None:
    """The zone database counts the other way round: UTC+1 is `Etc/GMT-1`. A full name keeps that meaning."""
    if offset := _OFFSET.fullmatch("".join(typed.casefold().split())):
        typed = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    return _time_zones().get(typed.casefold().replace(" ", "_"))


@cache
def _time_zones() -> dict[str, str]:
    """Each zone under its full name and under its city."""
    zones = sorted(available_timezones())
    return {zone.rpartition("/")[2].casefold(): zone for zone in zones} | {z.casefold(): z for z in zones}


def _web_address(typed: str) -> str | None:
    """The address without the page's own path, which people copy along. One without a scheme means HTTPS."""
    found = _WEB_ADDRESS.fullmatch(typed)
    if not found or int(found["port"] or 0) > 65535:
        return None if typed else ""
    return f"{(found['scheme'] or 'https://').lower()}{found['host'].lower()}{found['path']}"


@dataclass(frozen=True, slots=True)
class LiveSettings:
    url: str = text("", _web_address, reach=Layer.CONFIG)
    port: int = number(0, 0, 65535, reach=Layer.CONFIG, unit="port")
    host: str = text("127.0.0.1", lambda host: host or None, reach=Layer.CONFIG)
    tunnel: bool = switch(False, reach=Layer.CONFIG)
    activity: bool = switch(False, reach=Layer.CONFIG)

    @property
    def enabled(self) -> bool:
        return bool(self.url or self.port or self.tunnel or self.activity)

    @property
    def listens_on(self) -> int:
        return self.port or USUAL_LIVE_PORT

    @property
    def address(self) -> str:
        return self.url or f"http://127.0.0.1:{self.listens_on}"


@dataclass(frozen=True, slots=True)
class BotSettings:
    language: str = text("auto", _language_code, reach=Layer.TABLE)
    database: str = text("dobbeltafel.sqlite3", lambda path: path or None, reach=Layer.CONFIG)
    age_restricted: bool = switch(False, reach=Layer.CONFIG)
    keep_days: int = number(30, 0, 365, reach=Layer.CONFIG, unit="days")
    backups: int = number(7, 0, 365, reach=Layer.CONFIG, unit="days")
    voices: str = text("", str, reach=Layer.CONFIG)


@dataclass(frozen=True, slots=True)
class TableSettings:
    unit: str = choice("sips", "points", reach=Layer.SERVER)
    sound: str = choice("sounds", "off", "speech", reach=Layer.SERVER)
    volume: int = number(100, 0, 200, reach=Layer.SERVER, unit="percent")
    time_zone: str = text("Europe/Amsterdam", _time_zone, reach=Layer.SERVER)
    overrides: bool = switch(True, reach=Layer.SERVER)
    visitors: bool = switch(True, reach=Layer.SERVER)
    guesses: bool = switch(True, reach=Layer.TABLE)
    odds: bool = switch(False, reach=Layer.TABLE)


@dataclass(frozen=True, slots=True)
class Timers:
    """Zero switches one off."""

    turn: int = number(90, 0, 600, reach=Layer.TABLE, unit="seconds")
    reminder: int = number(45, 0, 600, reach=Layer.TABLE, unit="seconds")
    reveal: int = number(6, 0, 30, reach=Layer.TABLE, unit="seconds")
    away: int = number(10, 0, 600, reach=Layer.TABLE, unit="seconds")
    grace: int = number(20, 0, 600, reach=Layer.TABLE, unit="seconds")
    time_outs: int = number(3, 0, 20, reach=Layer.TABLE, unit="turns")
    idle: int = number(30, 0, 720, reach=Layer.SERVER, unit="minutes")

    def for_a_turn(self, *, away: bool) -> int:
        """Seconds; 0 for no limit."""
        return min(filter(None, (self.turn, self.away if away else 0)), default=0)
