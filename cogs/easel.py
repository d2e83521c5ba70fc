"""Drawing, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# One thread: each more would keep a heap of its own, and they would only take turns at the interpreter.
_thread = ThreadPoolExecutor(1, "pictures")


async def draw(artist: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(_thread, partial(artist, *arguments, **options))
