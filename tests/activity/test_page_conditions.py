"""The page in Chromium when it is zoomed in, out of date or unable to work."""

import shutil

import pytest
from playwright.async_api import expect

from activity import assets
from tests.activity.page import open_live
from tests.practice.browser import PATIENCE_MS
from tests.wire.processes import eventually

ZOOMED = ((240, 427), (546, 260))
"""A phone at 150%, and a laptop at 250%."""
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Refused"); } });"""
LAYOUT = """(layout_mode) => frames[0].postMessage(
  [1, { cmd: "DISPATCH", evt: "ACTIVITY_LAYOUT_MODE_UPDATE", nonce: null, data: { layout_mode } }])"""
OLD_VERSION = """(stays) => document.addEventListener("readystatechange", () => {
  const { dataset } = document.body;
  if (dataset.start && (stays || performance.getEntriesByType("navigation")[0].type !== "reload"))
    dataset.start = JSON.stringify({ ...JSON.parse(dataset.start), version: "old" });
})"""


class OldPage:
    """A page from before an update, in a browser without storage. If it `stays` old, a reload does not help."""

    def __init__(self, stays=False):
        self.stays, self.loads = stays, 0

    async def prepare(self, page):
        await page.add_init_script(f"{NO_STORAGE} ({OLD_VERSION})({int(self.stays)})")
        page.on("request", self.count)

    def count(self, request):
        self.loads += request.is_navigation_request() and "/live/" in request.url


@pytest.mark.parametrize(("game", "move"), [("perudo", "bid-4"), ("aapje", "throw")])
async def test_a_zoomed_screen_can_be_played(evening, browser, game, move):
    await evening.play(game, *list(evening.users)[:6])
    link = await evening.link("Ann")
    async with open_live(browser, evening.client.origin, link, reduced_motion="reduce") as page:
        await page.sees("You open")
        for width, height in ZOOMED:
            await page.page.set_viewport_size({"width": width, "height": height})
            await page.assert_all_in_view()
            await expect(page.control(move)).to_be_in_viewport(ratio=1)
            await expect(page.frame.locator("#more")).to_be_in_viewport(ratio=1)
        await page.page.set_viewport_size({"width": 320, "height": 180})
        await expect(page.control(move)).to_have_count(0)


def test_the_version_follows_the_pages_files(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "PAGE", shutil.copytree(assets.PAGE, tmp_path / "page"))
    before = assets.Assets(with_sdk=False).version
    assert assets.Assets(with_sdk=False).version == before
    (assets.PAGE / "index.html").write_text("Another page")
    assert assets.Assets(with_sdk=False).version != before


async def test_after_an_update_the_page_reloads_once_and_keeps_its_session(evening, browser):
    await evening.gather("perudo", "Ann")
    for stays, text, where in ((False, "who is in?", "#table"), (True, "play in Discord's chat", "#why")):
        old, link = OldPage(stays), await evening.link("Ann")
        async with open_live(browser, evening.client.origin, link, prepare=old.prepare) as page:
            await page.sees(text, where)
        assert old.loads == 2


@pytest.mark.sdk
async def test_an_activity_reloads_too_and_discord_says_when_it_is_picture_in_picture(evening, browser):
    await evening.gather("perudo", "Ann")
    origin, old = evening.client.origin, OldPage()
    frame = f"{origin}/page/activity.html?seat={evening.users['Ann']}&channel={evening.server.voice_channel}"
    async with open_live(browser, origin, frame, prepare=old.prepare) as page:
        await page.sees("who is in?")
        assert old.loads == 2
        assert len(await evening.pacing.bot.database.read("SELECT * FROM live_sessions")) == 1
        for layout, buttons in ((1, 0), (0, 1)):
            # Until the SDK has loaded, nobody listens.
            repeating = await page.page.evaluate(f"setInterval({LAYOUT}, 50, {layout})")
            await expect(page.control("start")).to_have_count(buttons, timeout=PATIENCE_MS)
            await page.page.evaluate(f"clearInterval({repeating})")


async def test_a_page_that_cannot_work_says_so_and_leaves_the_player_to_the_chat(evening, browser):
    await evening.gather("perudo", "Ann")

    async def is_left_to_the_chat():
        return not evening.pacing.bot.live.is_watching(evening.view.table, evening.users["Ann"])

    def refusing(address):
        return lambda page: page.route(address, lambda route: route.abort())

    def running(script):
        return lambda page: page.add_init_script(script)

    causes = {
        "no JavaScript": None,
        "a missing script": refusing("**/felt.js"),
        "a missing style sheet": refusing("**/hand.css"),
        "an old browser": running("CSS.supports = () => false"),
        "an error while signing in": running("delete AbortSignal.timeout"),
        "an error while drawing": running("delete Element.prototype.replaceChildren"),
        "a socket that never opens": lambda page: page.route_web_socket(
            "**/socket", lambda each: each.close()
        ),
    }
    for cause, prepare in causes.items():
        async with await browser.new_context(locale="nl", java_script_enabled=bool(prepare)) as context:
            page = await context.new_page()
            if prepare:
                await prepare(page)
            await page.goto(await evening.link("Ann"))
            told = page.get_by_text("in de chat van Discord" if "drawing" not in cause else "Discord's chat")
            await expect(told, cause).to_be_attached(timeout=PATIENCE_MS)
            await page.evaluate("document.getAnimations().forEach((each) => each.finish())")
            await expect(told, cause).to_be_in_viewport()
            await expect(told, cause).to_be_visible()
            await eventually(is_left_to_the_chat)
