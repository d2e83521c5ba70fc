"""Drawing, off the event loop.

A thread would take turns with the loop at Python's interpreter lock, and on a busy bot both would fall behind.
So the first game starts a painter: a child process that holds no tables, and ends when the bot does.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import ParamSpec

from core.refusal import Reason, Refused
from render.painter.process import TIME_LIMIT
from render.pictures.picture import Picture

P = ParamSpec("P")

MOST_WAITING = 300
"""Several seconds of drawing. Past that, pictures would only get later and fill the memory."""
LONGEST_WAIT = 2 * TIME_LIMIT
"""Seconds in the queue. If every picture hangs, the last one must not wait for all their time limits."""


class DrawingError(Exception):
    """The job raised an exception, hung or ended the process. It is not run again, least of all in the bot."""


class PainterProcess:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._waiting = 0
        self._busy = False
        self._stopped_at = 0.0

    async def draw(self, artist: Callable[P, Picture], *arguments: P.args, **options: P.kwargs) -> Picture:
        if self._waiting >= MOST_WAITING:
            raise Refused(Reason.TOO_BUSY)
        job = partial(artist, *arguments, **options)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, self._run, job, perf_counter()
            )
        finally:
            self._waiting -= 1

    def draw_unseen(self, job: Callable[[], Picture]) -> None:
        """Nobody waits for it. If it fails, the first real picture will too, and that reports the cause."""
        self._thread.submit(self._run, job, perf_counter())

    def stop(self) -> None:
        """Give up the pictures under way, because Python waits for their thread before it exits."""
        self._stopped_at = perf_counter()
        if self._busy and (process := self.process):
            process.kill()

    def _run(self, job: Callable[[], Picture], asked_at: float) -> Picture:
        if asked_at < max(self._stopped_at, perf_counter() - LONGEST_WAIT):
            raise Refused(Reason.TOO_BUSY)
        order = pickle.dumps(job)
        if self.process is None or self.process.poll() is not None:
            self.discard_process()
            self.process = _start_painter()
        assert self.process.stdin and self.process.stdout
        # Killing the process is what ends a blocked read or write, on every system.
        watchdog = threading.Timer(TIME_LIMIT, self.process.kill)
        watchdog.start()
        self._busy = True
        try:
            self.process.stdin.write(order)
            self.process.stdin.flush()
            answer: tuple[Picture, str] = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.discard_process()
            raise DrawingError(f"The process that draws died, or took more than {TIME_LIMIT} s") from error
        finally:
            self._busy = False
            watchdog.cancel()
        picture, fault = answer
        if fault:
            raise DrawingError(fault)
        return picture

    def discard_process(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:
                process.kill()


def _start_painter() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "render.painter.process"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # No picture needs the threads that numpy would start for its algebra.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
    )


PAINTER = PainterProcess()
draw = PAINTER.draw
