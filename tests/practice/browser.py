"""Drives the practice table in a real browser, the way a player does.

async with open_page(address, width=390, locale="nl") as page:
    await page.send("/perudo")
    await page.sit("Bo")
    await page.press("Join")
    await page.sees("Bo")
    await page.screenshot("lobby.png")
"""

import os
import shutil
import sys
from contextlib import asynccontextmanager
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.async_api import Playwright, async_playwright, expect

from render.pictures.text.fonts import installed

BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP party.test 127.0.0.1",
]
PATIENCE_MS = 20_000


class TablePage:
    """Each action returns once the bot has answered it. `page` is Playwright's own, for anything else."""

    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#chat .message")
        self.public = page.locator("#chat .message:not(.ephemeral)")
        self.private = page.locator("#chat .message.ephemeral")

    async def sit(self, name):
        await self.click(self.page.locator("#seats").get_by_role("button", name=name, exact=True))

    async def send(self, line):
        """Chat, or a command such as `/bid 3 4` or `/table kick player:Bo`."""
        await self.page.locator("#line").fill(line)
        await self.click(self.page.locator("#send"))

    def button(self, label):
        """The newest button that can be pressed with this label: all of a string, or a compiled pattern."""
        return self.messages.get_by_role("button", name=label, exact=True, disabled=False).last

    async def press(self, label):
        await self.click(self.button(label))

    async def choose(self, menu, option):
        """Open the menu with this placeholder, and pick the option that has this text."""
        await self.page.locator(".menu").and_(self.page.get_by_label(menu)).last.click()
        await self.click(self.page.locator(".sheet").get_by_role("option").filter(has_text=option).first)

    async def submit(self, answers):
        """Fill in the open form's text fields by label, and send it."""
        for label, answer in answers.items():
            await self.page.locator("#form").get_by_label(label).fill(answer)
        await self.click(self.page.locator("#form .primary"))

    async def sees(self, text, where=None):
        await expect(where or self.page.locator("#chat")).to_contain_text(text, timeout=PATIENCE_MS)

    async def screenshot(self, path):
        await self.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        await self.page.screenshot(path=path)

    async def click(self, target):
        await target.click()
        await self.page.locator("body[aria-busy=false]").wait_for()


@asynccontextmanager
async def open_browser():
    async with async_playwright() as playwright:
        with TemporaryDirectory() as folder:
            browser = await playwright.chromium.launch(
                executable_path=find_browser(playwright), args=QUIET, env=only_our_fonts(Path(folder))
            )
            try:
                yield browser
            finally:
                await browser.close()


def only_our_fonts(folder):
    """The pages bring their lettering. On Linux, this also keeps the machine's fonts from filling in the rest."""
    fonts, cache = installed("manimgx_fonts/."), Path(sys.prefix, "font-cache")
    file = folder / "fonts.conf"
    file.write_text(
        f"<fontconfig><dir>{escape(str(fonts))}</dir><cachedir>{escape(str(cache))}</cachedir></fontconfig>",
        encoding="utf-8",
    )
    return os.environ | {"FONTCONFIG_FILE": str(file)}


@asynccontextmanager
async def open_context(browser, address, *, width, height, **options):
    """Fails afterwards if one of its pages threw an error or asked any other host for anything."""
    context = await browser.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(PATIENCE_MS)
    errors, requests = [], []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: requests.append(request.url.removeprefix("blob:")))
    try:
        yield context
    finally:
        await context.close()
    assert errors == []
    assert [url for url in requests if not url.startswith((address, "data:"))] == []


@asynccontextmanager
async def open_page(address, *, width=390, height=844, locale="en-US"):
    async with (
        open_browser() as browser,
        open_context(browser, address, width=width, height=height, locale=locale) as context,
    ):
        page = await context.new_page()
        await page.goto(address)
        await page.locator("#seats button").first.wait_for()
        yield TablePage(page)


def find_browser(playwright: Playwright) -> str:
    for found in (*map(shutil.which, BROWSERS), playwright.chromium.executable_path):
        if found and Path(found).exists():
            return found
    pytest.skip("No browser is installed: put Chromium on PATH, or run `playwright install chromium`.")
