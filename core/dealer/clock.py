"""Time, behind a protocol so that tests can set it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the Unix epoch."""

    def call_later(self, delay: float, callback: Callable[[], object]) -> Alarm: ...


class SystemClock:
    def __init__(self, source: Callable[[], float] = time.time) -> None:
        self._source = source

    def now(self) -> float:
        return self._source()

    def call_later(self, delay: float, callback: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(delay, callback)
