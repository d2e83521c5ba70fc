"""Drawing, off the event loop.

A thread would take turns with the loop at Python's interpreter lock, and on a busy bot both would fall behind.
So the first picture starts a painter: a child process that holds no tables, and ends when the bot does.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import ParamSpec

from core.refusal import Reason, Refused
from render.pictures.picture import Picture

log = logging.getLogger(__name__)

P = ParamSpec("P")

MOST_WAITING = 300
"""Several seconds of drawing. Past that, pictures would only get later and fill the memory."""


class PainterProcess:
    def __init__(self) -> None:
        self.painter: subprocess.Popen[bytes] | None = None
        self._courier = ThreadPoolExecutor(1, "pictures")
        self._waiting = 0

    async def draw(self, artist: Callable[P, Picture], *arguments: P.args, **options: P.kwargs) -> Picture:
        if self._waiting >= MOST_WAITING:
            raise Refused(Reason.TOO_BUSY)
        commission = partial(artist, *arguments, **options)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._courier, self._fetch, commission)
        finally:
            self._waiting -= 1

    def _fetch(self, commission: Callable[[], Picture]) -> Picture:
        """What the painter cannot deliver is drawn here, which also gives a fault its traceback."""
        order = pickle.dumps(commission)
        try:
            self.painter = self.painter or _start_painter()
            assert self.painter.stdin and self.painter.stdout
            self.painter.stdin.write(order)
            self.painter.stdin.flush()
            picture: Picture | None = pickle.load(self.painter.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            log.warning("The process that draws pictures failed, and will be started again: %r", error)
            self.dismiss_painter()
            picture = None
        return picture or commission()

    def dismiss_painter(self) -> None:
        if painter := self.painter:
            self.painter = None
            with suppress(OSError), painter:
                painter.kill()


def _start_painter() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "render.painter"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )


draw = PainterProcess().draw
