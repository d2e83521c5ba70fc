"""Work other than answering a press. It is let in one piece at a time, so that a new press never queues behind much."""

import asyncio
from time import perf_counter

from core.dealer.tasks import BackgroundTasks

IDLE_PASS = 0.0003
"""Seconds. A pass of the event loop that is this short ran next to nothing."""
LONGEST_GAP = 0.05
"""Seconds. However busy the loop is, one piece that is not urgent goes this often."""


class SpareTime:
    """Urgent work goes at one piece for each pass of the event loop. The rest waits for a pass with nothing to do."""

    def __init__(self, tasks: BackgroundTasks) -> None:
        self._tasks = tasks
        self._urgent: dict[object, asyncio.Event] = {}
        self._others: dict[object, asyncio.Event] = {}
        self._releasing = False

    async def wait(self, waiter: object, *, urgent: bool) -> None:
        released = (self._urgent if urgent else self._others)[waiter] = asyncio.Event()
        if not self._releasing:
            self._releasing = True
            self._tasks.run(self._release_in_order())
        await released.wait()

    def hurry(self, waiter: object) -> None:
        if released := self._others.pop(waiter, None):
            self._urgent[waiter] = released

    def release(self, waiter: object) -> None:
        """Also for a waiter that now has a press to answer."""
        if released := self._urgent.pop(waiter, None) or self._others.pop(waiter, None):
            released.set()

    async def _release_in_order(self) -> None:
        try:
            last_other = perf_counter()
            while self._urgent or self._others:
                began = perf_counter()
                await asyncio.sleep(0)
                now = perf_counter()
                if now - last_other > LONGEST_GAP or (not self._urgent and now - began < IDLE_PASS):
                    last_other = now
                    self.release(next(iter(self._others), None))
                self.release(next(iter(self._urgent), None))
        finally:
            self._releasing = False
