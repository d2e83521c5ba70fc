"""A clock whose hands the test turns."""

import heapq
import itertools
from datetime import UTC, datetime

FRIDAY_EVENING = datetime(2026, 3, 6, 20, tzinfo=UTC).timestamp()


class Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock:
    def __init__(self, now=FRIDAY_EVENING):
        self.time = now
        self._alarms = []
        self._order = itertools.count()

    def now(self):
        return self.time

    def call_later(self, delay, callback):
        alarm = Alarm(callback)
        heapq.heappush(self._alarms, (self.time + delay, next(self._order), alarm))
        return alarm

    @property
    def pending(self):
        return sum(alarm.callback is not None for *_, alarm in self._alarms)

    def sleep(self, seconds):
        """As a laptop does: the time of day moves on, and the alarms do not."""
        self.time += seconds
        self._alarms = [(moment + seconds, order, alarm) for moment, order, alarm in self._alarms]

    def ring_next(self, until):
        """Go to the next alarm and ring it. False if there is none up to that time."""
        while self._alarms and self._alarms[0][0] <= until:
            moment, _, alarm = heapq.heappop(self._alarms)
            if callback := alarm.callback:
                self.time = max(self.time, moment)
                alarm.cancel()
                callback()
                return True
        return False

    async def advance(self, seconds, settle):
        """Let time pass, awaiting `settle()` after each alarm."""
        until = self.time + seconds
        while self.ring_next(until):
            await settle()
        self.time = until
