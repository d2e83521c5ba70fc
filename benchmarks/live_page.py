"""The live table in Chromium: the size of its first load, and the frames of each effect on a slow phone.

Run it with `python -m benchmarks.live_page`.
"""

import argparse
import asyncio
import re
import sys
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from playwright.async_api import Browser, async_playwright

from activity.frames.frame import Reaction
from activity.sdk import find_sdk
from activity.server import LiveServer
from activity.watchers import Watchers
from benchmarks.verdict import verdict
from core.aapje.actions import Point, Skip, Stop, Throw
from core.commands.at_table.lobby import OpenTable, PickOpener, Start
from core.commands.at_table.moves import Play
from core.commands.at_table.seating import SitDown
from core.commands.at_table.votes import End
from core.dealer.dealer import Dealer
from core.moves import Action
from core.perudo.bid import Bid, Dudo
from core.table.actor import Actor
from core.table.table import Table
from dobbeltafel.config import Config
from dobbeltafel.practice.hosting import hosting, listen, practice_bot
from dobbeltafel.practice.simulation.guild import MadeUpServer, make_up_server
from tests.dice import LoadedDice
from tests.practice.browser import QUIET, find_browser

MOST_KB, SLOWDOWN, FRAME_MS, SMOOTH, REPEATS = 300, 4, 20, 0.95, 2
TIME_FRAMES = """([selector, milliseconds]) => new Promise((done) => {
  const times = [];
  let seen = false;
  requestAnimationFrame(function frame(now) {
    times.push(now);
    seen ||= Boolean(document.querySelector(selector));
    if (now - times[0] < milliseconds) requestAnimationFrame(frame);
    else done([times.slice(1).map((time, place) => time - times[place]), seen]);
  });
})"""


async def first_load(browser: Browser, address: str) -> tuple[Any, float]:
    """Kilobytes on the wire, headers included, apart from avatars and sounds."""
    phone: Any = {"viewport": {"width": 390, "height": 720}, "device_scale_factor": 2, "is_mobile": True}
    page, requests = await (await browser.new_context(**phone)).new_page(), []
    page.on("requestfinished", lambda request: requests.append(request))
    await page.goto(address)
    await page.wait_for_load_state("networkidle")
    await page.frames[-1].locator("#tray .die").first.wait_for()
    counted = (
        each for each in requests if "/live/" in each.url and not re.search("/(avatars|sounds)/", each.url)
    )
    sizes = [await request.sizes() for request in counted]
    return page, sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000


class Effects:
    """Plays at a table of twelve, and times the frames of the host's page."""

    def __init__(self, dealer: Dealer, server: MadeUpServer, dice: LoadedDice) -> None:
        self.dealer, self.server, self.dice, self.channel = dealer, server, dice, server.voice_channel
        self.host, *self.others = (Actor(user, server.name_of(user), moderator=True) for user in server.seats)
        self.frames = defaultdict[str, list[float]](list)
        self.page: Any = None

    async def open(self, game: str) -> Table:
        await self.dealer.submit_to_server(
            self.server.guild.id, OpenTable(self.channel, game, "en"), self.host
        )
        for actor in self.others:
            table = (await self.dealer.submit(self.channel, SitDown(), actor)).view.table
        await self.dealer.submit(self.channel, PickOpener(table.host), self.host)
        return (await self.dealer.submit(self.channel, Start(), self.host)).view.table

    async def play(self, action: Action, dice: str = "") -> None:
        view = self.dealer.view(self.channel)
        assert view and view.on_turn and view.on_turn.user
        self.dice.load(dice)
        await self.dealer.submit(self.channel, Play(action), Actor(view.on_turn.user, view.on_turn.name))

    async def time(self, effect: str, selector: str, milliseconds: int, cause: Awaitable[object]) -> None:
        """Only for as long as the effect moves, so that still frames do not flatter it."""
        timing = asyncio.create_task(self.page.evaluate(TIME_FRAMES, [selector, milliseconds]))
        await asyncio.sleep(0.1)
        await cause
        frames, seen = await timing
        assert seen, f"{effect} was not shown"
        self.frames[effect] += frames
        await asyncio.sleep(1)

    async def perudo(self, table: Table, watchers: Watchers) -> None:
        async def all_react() -> None:
            for seat in table.seats:
                watchers.react(self.channel, Reaction(seat.player, "😂"))
                await asyncio.sleep(0.1)

        for _ in range(REPEATS):
            await self.play(Bid(30, 4))
            await self.time("twelve reactions", ".reaction", 3500, all_react())
            await self.time("a reveal of twelve cups", ".lifted", 6500, self.play(Dudo()))

    async def aapje(self) -> None:
        table = await self.open("aapje")
        await self.page.wait_for_selector('[data-key="throw"]')
        for _ in range(REPEATS):
            await self.time("a crowning", ".crowning", 2000, self.play(Throw(), "11"))
            await asyncio.sleep(2)
            if self._may(Stop()):
                await self.play(Stop())
            await self.time("a 31", ".thirty_one", 2000, self.play(Throw(), "31"))
            await self.time("a drink", ".drinks", 600, self.play(Point(table.host)))
            await asyncio.sleep(4)
            await self.time("an aapje", ".aapje", 2000, self.play(Throw(), "21"))
            await self.time("a throw", ".landing", 900, self.play(Throw(), "65"))
        while not ((view := self.dealer.view(self.channel)) and view.game and view.game.round > 1):
            await self.play(Throw(), "64" if self._may(Skip()) else "32")
        await asyncio.sleep(8)
        await self.time("the finale", ".podium", 3700, self.dealer.submit(self.channel, End(), self.host))

    def _may(self, action: Action) -> bool:
        view = self.dealer.view(self.channel)
        assert view and view.game and view.game.turn
        return action in view.game.legal(view.game.turn)


async def measure(folder: Path) -> tuple[dict[str, float], dict[str, list[float]]]:
    server, listener, dice = make_up_server(12), listen(0), LoadedDice()
    bot = practice_bot(Config({"table.sound": "off"}, folder / "live.sqlite3"), server, listener, roll=dice)
    async with hosting(bot, server, listener) as address, async_playwright() as playwright:
        effects, loads = Effects(bot.dealer, server, dice), {}
        table, user = await effects.open("perudo"), effects.host.user
        browser = await playwright.chromium.launch(executable_path=find_browser(playwright), args=QUIET)
        if find_sdk():
            page, loads["in an Activity"] = await first_load(
                browser, f"{address}live-table?seat={user}&channel={table.channel}"
            )
            await page.close()
        assert bot.live
        effects.page, loads["by link"] = await first_load(browser, bot.live.link(table, user, "en"))
        session = await effects.page.context.new_cdp_session(effects.page)
        await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        await effects.perudo(table, cast(LiveServer, bot.live).services.watchers)
        await bot.dealer.submit(table.channel, End(), effects.host)
        await effects.aapje()
        await browser.close()
    return loads, effects.frames


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with TemporaryDirectory() as folder:
        loads, effects = asyncio.run(measure(Path(folder)))
    for way, size in loads.items():
        print(f"The first load {way}: {size:.0f} KB")
    targets = {f"under {MOST_KB} KB": max(loads.values()) < MOST_KB}
    for effect, frames in effects.items():
        smooth = sum(frame < FRAME_MS for frame in frames) / len(frames)
        print(
            f"{effect}: {smooth:.1%} of {len(frames)} frames under {FRAME_MS} ms, slowest {max(frames):.0f} ms"
        )
        targets[f"{SMOOTH:.0%} of the frames of {effect}"] = smooth >= SMOOTH
    return verdict(targets)


if __name__ == "__main__":
    sys.exit(main())
