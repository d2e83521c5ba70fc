"""Records the animation in the README: a party of seven, played by the real rules and seen on one phone.

Run it with `python -m docs.images.animate`. It needs Chromium, and a font with emoji.
"""

import asyncio
import time
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.async_api import async_playwright

from tests.activity.page import LivePage
from tests.party.evening import party_in
from tests.practice.browser import QUIET, find_browser

FRIENDS = ("Joris", "Zoë", "Noor", "Bram", "Lotte", "Sem")
SETTINGS = {"perudo.dice": 3, "perudo.sips_per_die": 2, "timers.turn": 0}
FRAME_SECONDS = 0.08
NO_HINTS = "localStorage['live.hints'] = 'perudo-opening perudo-claims perudo-held perudo-dudo aapje-lowest aapje-hold'"


class Film:
    def __init__(self) -> None:
        self.frames: list[Image.Image] = []
        self._newest = b""

    async def watch(self, page: Any) -> None:
        session = await page.context.new_cdp_session(page)

        async def keep(frame: dict[str, Any]) -> None:
            self._newest = b64decode(frame["data"])
            await session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        session.on("Page.screencastFrame", keep)
        await session.send("Page.startScreencast", {"format": "png"})

    async def roll(self, seconds: float) -> None:
        start = time.monotonic()
        for frame in range(1, round(seconds / FRAME_SECONDS) + 1):
            await asyncio.sleep(start + frame * FRAME_SECONDS - time.monotonic())
            self.frames.append(Image.open(BytesIO(self._newest)))


async def play(party: Any, sanne: Any, film: Film) -> None:
    friends = dict(zip(FRIENDS, await party.gather(*FRIENDS), strict=True))

    async def move(key: str, dice: str = "", seconds: float = 0) -> None:
        await party.wait(1.5)
        party.dice.load(dice)
        if friend := friends.get(party.view.on_turn.name):
            assert await friend.tap(key) == ""
        else:
            await sanne.tap(key)
        await (film.roll(seconds) if seconds else asyncio.sleep(0.05))

    await party.start_game("perudo", "425 146 443 261 354 416 233")
    for face in (2, 3, 4, 5, 4, 5):
        await move(f"bid-{face}")
    await move("bid-4", seconds=0.6)
    await friends["Zoë"].give({"do": "react", "reaction": "doubt"})
    await film.roll(1.2)
    await move("dudo", seconds=7)

    await party.wait(15)
    await (await party.admin()).give({"do": "end"})
    await sanne.tap("open-aapje")
    await sanne.sees("Aapje", "#title")
    for friend in friends.values():
        await friend.tap("join")
    await party.start_game("aapje", "")
    await move("throw", "64")
    await move("stop")
    await asyncio.sleep(2)
    await move("throw", "21", 2.2)
    await move("throw", "11", 2.2)
    await party.wait(15)
    for dice in ("65", "43", "52", "32"):
        await move("throw", dice)
    # Off camera, so that the podium has an order.
    for loser in ("Noor", *["Zoë"] * 2, *["Joris", "Bram", "Lotte", "Sem"] * 3):
        await party.wait(15)
        for seat in range(len(FRIENDS) + 1):
            await move("throw", "32" if party.view.on_turn.name == loser else "65")
            if not seat:
                await move("stop")
    await party.wait(15)
    await asyncio.sleep(7)
    await (await party.admin()).give({"do": "end"})
    await film.roll(4)


async def main() -> None:
    film = Film()
    with TemporaryDirectory() as folder:
        async with party_in(Path(folder), SETTINGS) as party, async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=find_browser(playwright), args=QUIET)
            page = await browser.new_page(viewport={"width": 360, "height": 640}, locale="en")
            await page.add_init_script(NO_HINTS)
            await page.goto(await party.invitation())
            await page.get_by_role("textbox").fill("Sanne")
            sanne: Any = LivePage(page, page)
            await sanne.tap("sit")
            await sanne.sees("Sanne", "#seats")
            await film.watch(page)
            await play(party, sanne, film)
            await browser.close()
    first, *others = film.frames
    file = Path(__file__).with_name("live.webp")
    first.save(file, save_all=True, append_images=others, duration=int(FRAME_SECONDS * 1000), quality=55)


if __name__ == "__main__":
    asyncio.run(main())
