"""A Discord that refuses requests, lets them hang, or loses the connection before or after they take effect."""

import asyncio
import random
import re
from collections import Counter, defaultdict
from contextlib import ExitStack, asynccontextmanager, contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import aiohttp
import discord
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

REFUSALS = ("400", "403", "404", "429", "500")
LOSSES = ("drop before", "hang before", "drop after", "hang after", "502 after")


class Unreliable:
    def __init__(self, seed=0):
        self.chance, self.rate = random.Random(seed), 0
        self.planned = []
        """Pairs of a pattern for a request, and the fault that the next such request gets."""
        self.struck = Counter()
        self.untold = set()
        """The follow-ups that were made, but whose id the bot never learnt."""
        self._limits = defaultdict(list)

    @contextmanager
    def between_bot_and_discord(self):
        with ExitStack() as patches:
            for transport in (FakeHTTPClient, FakeWebhookAdapter):
                patches.enter_context(patch.object(transport, "request", self._around(transport.request)))
            patches.enter_context(patch.object(asyncio, "timeout", self._noted(asyncio.timeout)))
            yield self

    def _around(self, request):
        async def unreliably(transport, route, *arguments, **options):
            fault = self._fault(f"{route.method} {route.path}")
            if fault and not fault.endswith("after"):
                await self._fail(fault)
            answer = await request(transport, route, *arguments, **options)
            if fault:
                if route.method == "POST" and route.path.startswith("/webhooks"):
                    self.untold.add(int(answer["id"]))
                await self._fail(fault)
            return answer

        return unreliably

    def _fault(self, request):
        planned = next((each for each in self.planned if re.search(each[0], request)), None)
        if planned:
            self.planned.remove(planned)
        elif self.chance.random() >= self.rate:
            return None
        fault = planned[1] if planned else self.chance.choice(REFUSALS + LOSSES)
        self.struck[fault] += 1
        return fault

    def _noted(self, timeout):
        @asynccontextmanager
        async def noted(seconds):
            async with timeout(seconds) as limit:
                self._limits[asyncio.current_task()].append(limit)
                try:
                    yield limit
                finally:
                    self._limits[asyncio.current_task()].pop()

        return noted

    async def _fail(self, fault):
        kind = fault.split()[0]
        if kind == "hang":
            await self._hang()
        if kind == "drop":
            raise aiohttp.ServerDisconnectedError
        error = {"403": discord.Forbidden, "404": discord.NotFound}.get(kind, discord.HTTPException)
        raise error(SimpleNamespace(status=int(kind), reason="Refused"), {"code": 0, "message": "Refused"})

    async def _hang(self):
        """Until the bot's own time limit, which is brought forward: simcord cannot wait one out."""
        limits = self._limits[asyncio.current_task()]
        assert limits, "This request has no time limit"
        for _ in range(20):
            await asyncio.sleep(0)
        limits[0].reschedule(float("-inf"))
        await asyncio.Future()
